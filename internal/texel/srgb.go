package texel

import "math"

// Linear converts one sRGB channel to linear light.
func Linear(c float64) float32 {
	if c <= 0.04045 {
		return float32(c / 12.92)
	}
	return float32(math.Pow((c+0.055)/1.055, 2.4))
}

// SRGB converts one channel of linear light to sRGB.
func SRGB(c float32) float64 {
	if c <= 0.0031308 {
		return float64(c) * 12.92
	}
	return 1.055*math.Pow(float64(c), 1/2.4) - 0.055
}
