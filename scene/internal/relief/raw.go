package relief

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"path"
	"strings"
)

// DecoderFor returns the function that reads a height map. A raw one has no header, so its name must tell.
func DecoderFor(name string) func([]byte) (*Picture, error) {
	switch strings.ToLower(path.Ext(name)) {
	case ".r16", ".raw":
		return decodeRaw
	}
	return DecodePicture
}

// decodeRaw reads a square of little-endian 16-bit heights.
func decodeRaw(data []byte) (*Picture, error) {
	side := int(math.Sqrt(float64(len(data) / 2)))
	switch {
	case side == 0 || 2*side*side != len(data):
		return nil, fmt.Errorf("a raw height map must be a square of 16-bit values, and %d bytes are not", len(data))
	case side > maxPictureSide:
		return nil, fmt.Errorf("the height map is %d by %[1]d; the limit is %d on a side", side, maxPictureSide)
	}
	p := &Picture{sha256.Sum256(data), side, side, make([]uint16, side*side)}
	for i := range p.grey {
		p.grey[i] = binary.LittleEndian.Uint16(data[2*i:])
	}
	return p, nil
}
