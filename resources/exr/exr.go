//go:build cgo && !noexr

package exr

/*
#cgo LDFLAGS: -ltinyexr
#cgo windows LDFLAGS: -lz -lstdc++
#include <stdlib.h>

// TinyEXR's header is C++, though these functions have C's linkage.
int LoadEXRFromMemory(float **rgba, int *width, int *height, const unsigned char *data, size_t size, const char **why);
void FreeEXRErrorMessage(const char *why);
*/
import "C"

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"diorama/resources/internal/native"
)

func init() { native.EXR.Provide(decode) }

func decode(data []byte) ([]byte, error) {
	var rgba *C.float
	var width, height C.int
	var why *C.char
	if C.LoadEXRFromMemory(&rgba, &width, &height, (*C.uchar)(&data[0]), C.size_t(len(data)), &why) != 0 {
		defer C.FreeEXRErrorMessage(why)
		cause := strings.Join(strings.Fields(C.GoString(why)), " ")
		return nil, fmt.Errorf("it is damaged, or is neither grey nor RGB (%.200s)", cause)
	}
	defer C.free(unsafe.Pointer(rgba))
	const rgbaSize, rgbSize = 16, 12
	texels := int(width) * int(height)
	rgb := make([]byte, 0, rgbSize*texels)
	for texel := range slices.Chunk(unsafe.Slice((*byte)(unsafe.Pointer(rgba)), rgbaSize*texels), rgbaSize) {
		rgb = append(rgb, texel[:rgbSize]...)
	}
	return rgb, nil
}
