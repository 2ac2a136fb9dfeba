//go:build cgo && !nodraco

package draco

/*
#cgo pkg-config: draco
#cgo CXXFLAGS: -std=c++17
#include <stdlib.h>
#include "draco.h"
*/
import "C"

import (
	"bytes"
	"fmt"
	"unsafe"

	"diorama/resources/internal/native"
)

func init() { native.Draco.Provide(decode) }

func decode(data []byte) ([]byte, error) {
	var size C.size_t
	var failed C.int
	block := C.diorama_draco_decode((*C.char)(unsafe.Pointer(&data[0])), C.size_t(len(data)), &size, &failed)
	defer C.free(unsafe.Pointer(block))
	decoded := unsafe.Slice((*byte)(unsafe.Pointer(block)), size)
	if failed != 0 {
		return nil, fmt.Errorf("it is damaged (%.200s)", decoded)
	}
	return bytes.Clone(decoded), nil
}
