package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"diorama/resources/internal/native"
)

// exrCompressions are the names of OpenEXR's methods, by their numbers. The library reads those up to PIZ.
var exrCompressions = []string{"none", "RLE", "ZIPS", "ZIP", "PIZ", "PXR24", "B44", "B44A", "DWAA", "DWAB"}

const exrPIZ = 4

// openEXR reads the attributes that say whether the library should be given the file at all.
func openEXR(data []byte) (header, error) {
	const headSize, deepOrMultipart = 8, 0x18
	if len(data) < headSize {
		return header{}, errCut
	}
	if data[5]&deepOrMultipart != 0 {
		return header{}, errors.New("deep and multi-part images are not supported; save it as one RGB layer")
	}
	var h header
	for rest := data[headSize:]; len(rest) == 0 || rest[0] != 0; {
		name, value, after, err := cutEXRAttribute(rest)
		if err != nil {
			return header{}, err
		}
		rest = after
		switch {
		case name == "dataWindow" && len(value) == 16:
			edge := func(i int) int { return int(int32(binary.LittleEndian.Uint32(value[4*i:]))) }
			h.width, h.height = edge(2)-edge(0)+1, edge(3)-edge(1)+1
		case name == "compression" && len(value) == 1 && value[0] > exrPIZ:
			method := fmt.Sprint("number ", value[0])
			if int(value[0]) < len(exrCompressions) {
				method = exrCompressions[value[0]]
			}
			return header{}, fmt.Errorf("the compression %s is not supported; save it with ZIP or PIZ", method)
		}
	}
	// A texel takes at least two bytes, and deflate packs at most 1032 to 1.
	h.leastBytes = h.width * h.height / 1032
	h.decodeFloats = func() ([]float32, error) { return decodeEXR(data, h.width*h.height) }
	return h, nil
}

// cutEXRAttribute splits off a name, a type, a length and a value.
func cutEXRAttribute(data []byte) (name string, value, rest []byte, err error) {
	parts := bytes.SplitN(data, []byte{0}, 3)
	if len(parts) < 3 || len(parts[2]) < 4 {
		return "", nil, nil, errCut
	}
	length, rest := int64(binary.LittleEndian.Uint32(parts[2])), parts[2][4:]
	if length > int64(len(rest)) {
		return "", nil, nil, errCut
	}
	return string(parts[0]), rest[:length], rest[length:], nil
}

func decodeEXR(data []byte, texels int) ([]float32, error) {
	// The library holds every channel as floats, and then a copy of four of them.
	const bytesPerTexel = 96
	decoded, err := native.EXR.Decode(data, bytesPerTexel*int64(texels))
	if err != nil {
		return nil, err
	}
	floats := make([]float32, 3*texels)
	if len(decoded) != 4*len(floats) {
		return nil, errors.New("its headers disagree about its size")
	}
	for i := range floats {
		floats[i] = math.Float32frombits(binary.NativeEndian.Uint32(decoded[4*i:]))
	}
	return floats, nil
}
