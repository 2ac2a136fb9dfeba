package picture

import "math/bits"

// littleEndian returns the value of up to eight bytes.
func littleEndian(b []byte) uint64 {
	var v uint64
	for i, c := range b {
		v |= uint64(c) << (8 * i)
	}
	return v
}

// channel returns the bits of v under a mask that is not zero, stretched to run from 0 to 255.
func channel(v, mask uint64) byte {
	shift := bits.TrailingZeros64(mask)
	full := mask >> shift
	if full == 255 {
		return byte(v >> shift)
	}
	return byte((((v&mask)>>shift)*255 + full/2) / full)
}
