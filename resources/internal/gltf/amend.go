package gltf

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

// amendedMark ends the generator's name in a file that has been amended, so that none is amended twice.
const amendedMark = ", amended by Diorama"

// IsAsAssimpWroteIt reports whether data is a GLB from assimp that has not been through [Amend].
func IsAsAssimpWroteIt(src *source.Source, data []byte) bool {
	var head struct{ Asset struct{ Generator string } }
	text, err := (&reader{src: src}).splitGLB(data)
	if err != nil || json.Unmarshal(text, &head) != nil {
		return false
	}
	return isByAssimp(head.Asset.Generator) && !strings.HasSuffix(head.Asset.Generator, amendedMark)
}

// Amendments are corrections to what assimp has written.
type Amendments struct {
	// Root, unless it is nil, replaces the transform of the node that holds all others.
	Root *mgl64.Mat4
	// SRGBColours says that the vertex colours are sRGB, where glTF has linear light.
	SRGBColours bool
}

// Amend returns a GLB with amendments made. It may change data.
func Amend(src *source.Source, data []byte, a Amendments) ([]byte, error) {
	r := newReader(src)
	if err := r.parse(data); err != nil {
		return nil, err
	}
	text, err := r.splitGLB(data)
	if err != nil {
		return nil, err
	}
	// Raw values keep whatever this package does not know.
	var doc map[string]json.RawMessage
	if err := json.Unmarshal(text, &doc); err != nil {
		return nil, err
	}
	r.Asset.Generator += amendedMark
	doc["asset"], err = json.Marshal(r.Asset)
	if err == nil && a.Root != nil {
		doc["nodes"], err = r.nodesWithRoot(doc["nodes"], *a.Root)
	}
	if err == nil && a.SRGBColours {
		err = r.lineariseColours()
	}
	if err != nil {
		return nil, err
	}
	text, err = json.Marshal(doc)
	return joinGLB(r.binary, text), err
}

// nodesWithRoot returns the list of nodes with another matrix in those that have no parent.
func (r *reader) nodesWithRoot(list json.RawMessage, matrix mgl64.Mat4) (json.RawMessage, error) {
	roots, err := r.roots()
	if err != nil || len(roots) == 0 {
		return list, err
	}
	var nodes []map[string]json.RawMessage
	if err := json.Unmarshal(list, &nodes); err != nil {
		return nil, err
	}
	for _, i := range roots {
		if nodes[i] == nil {
			continue
		}
		for _, key := range []string{"translation", "rotation", "scale", "matrix"} {
			delete(nodes[i], key)
		}
		if matrix != mgl64.Ident4() {
			nodes[i]["matrix"], _ = json.Marshal(matrix) // Finite numbers always encode.
		}
	}
	return json.Marshal(nodes)
}

// lineariseColours converts vertex colours where they lie in the binary chunk. assimp writes them as floats.
func (r *reader) lineariseColours() error {
	done := map[int]bool{absent: true}
	for i, mesh := range r.Meshes {
		if mesh == nil {
			continue
		}
		for _, p := range mesh.Primitives {
			if p == nil || done[p.accessorOf(gltf.COLOR_0)] {
				continue
			}
			done[p.accessorOf(gltf.COLOR_0)] = true
			if err := r.linearise(item{"meshes", i}, p.accessorOf(gltf.COLOR_0)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) linearise(from item, index int) error {
	a, at, err := r.accessor(from, index, gltf.COLOR_0, gltf.AccessorVec3, gltf.AccessorVec4)
	if err != nil || a.BufferView == nil || a.ComponentType != floatComponent {
		return err
	}
	colours, err := r.elements(at, *a.BufferView, a.ByteOffset, a.Count, 4*a.Type.Components())
	if err != nil {
		return err
	}
	for i := range a.Count {
		for channel := range 3 {
			value := colours.at(i)[4*channel:]
			linear := asset.Linear(float64(floatComponent.float(value, false)))
			binary.LittleEndian.PutUint32(value, math.Float32bits(linear))
		}
	}
	return nil
}
