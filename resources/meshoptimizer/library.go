//go:build cgo && !nomeshoptimizer

package meshoptimizer

/*
#cgo LDFLAGS: -lmeshoptimizer
#cgo windows LDFLAGS: -lstdc++
#include <meshoptimizer.h>
*/
import "C"

import (
	"runtime"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
)

// This file has the calls into C. Each needs at least one triangle, and indices that are all in range.

func first(indices []uint32) *C.uint { return (*C.uint)(unsafe.SliceData(indices)) }

// stream is one attribute of every vertex. It has no data if the mesh lacks that attribute.
type stream = C.struct_meshopt_Stream

func streamOf[T any](values []T) stream {
	var one T
	size := C.size_t(unsafe.Sizeof(one))
	if len(values) == 0 {
		return stream{}
	}
	return stream{data: unsafe.Pointer(&values[0]), size: size, stride: size}
}

// weld returns the same triangles, with one vertex in place of all those that are equal in every stream.
func weld(indices []uint32, vertices int, streams ...stream) []uint32 {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	var present []stream
	for _, s := range streams {
		if s.data != nil {
			pinner.Pin(s.data)
			present = append(present, s)
		}
	}
	welded := make([]uint32, len(indices))
	C.meshopt_generateShadowIndexBufferMulti(first(welded), first(indices), C.size_t(len(indices)),
		C.size_t(vertices), &present[0], C.size_t(len(present)))
	return welded
}

// collapse returns about as many triangles as are wanted, or as few more as it can. Where two vertices
// share a position, they stay on their seam. The triangles come in an order that reuses vertices soon.
func collapse(indices []uint32, positions []mgl32.Vec3, wanted int, lockBorder bool) []uint32 {
	// As a share of the mesh's size, this is no limit.
	const anyError = 1
	var options C.uint
	if lockBorder {
		options = C.meshopt_SimplifyLockBorder
	}
	out, vertices := make([]uint32, len(indices)), C.size_t(len(positions))
	count := C.meshopt_simplify(first(out), first(indices), C.size_t(len(indices)),
		(*C.float)(&positions[0][0]), vertices, C.size_t(unsafe.Sizeof(positions[0])),
		C.size_t(3*wanted), anyError, options, nil)
	ordered := make([]uint32, count)
	if count > 0 {
		C.meshopt_optimizeVertexCache(first(ordered), first(out), count, vertices)
	}
	return ordered
}
