package asset

import "diorama/internal/texel"

// Linear converts one sRGB channel to linear light.
func Linear(c float64) float32 { return texel.Linear(c) }

// SRGB converts one channel of linear light to sRGB.
func SRGB(c float32) float64 { return texel.SRGB(c) }
