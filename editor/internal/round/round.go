// Package round shortens the numbers that edits work out, so that files stay easy to read.
package round

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Millimetres rounds a place that came from the cursor, whose further digits would only clutter the file.
func Millimetres(p mgl64.Vec3) mgl64.Vec3 { return rounded(p, 1e3) }

// Micrometres rounds a place that came from a mesh, whose further digits are only float32's noise.
func Micrometres(p mgl64.Vec3) mgl64.Vec3 { return rounded(p, 1e6) }

// Billionths rounds away the noise of adding or multiplying numbers that a user has typed.
func Billionths(value float64) float64 { return rounded(mgl64.Vec3{value}, 1e9)[0] }

// Angle returns the same direction as an angle in degrees, from -180 to 180.
func Angle(degrees float64) float64 {
	if math.Abs(degrees) <= 180 {
		return degrees
	}
	return Billionths(math.Remainder(degrees, 360))
}

func rounded(p mgl64.Vec3, perMetre float64) mgl64.Vec3 {
	for i := range p {
		p[i] = math.Round(p[i]*perMetre)/perMetre + 0 // Adding 0 turns -0 into 0.
	}
	return p
}

// Multiple returns the multiple of step that is nearest to value.
func Multiple(value, step float64) float64 {
	if step <= 0 {
		return value
	}
	if step < 1 && 1/step == math.Round(1/step) {
		return math.Round(value/step)/math.Round(1/step) + 0 // 3/10 is 0.3, and 3*0.1 is not.
	}
	return math.Round(value/step)*step + 0 // Adding 0 turns -0 into 0.
}
