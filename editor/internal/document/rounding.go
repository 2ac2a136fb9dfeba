package document

import (
	"fmt"
	"math"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// millimetres rounds a place that came from the cursor, whose further digits would only clutter the file.
func millimetres(p mgl64.Vec3) mgl64.Vec3 { return rounded(p, 1e3) }

// micrometres rounds a place that came from a mesh, whose further digits are only float32's noise.
func micrometres(p mgl64.Vec3) mgl64.Vec3 { return rounded(p, 1e6) }

func rounded(p mgl64.Vec3, perMetre float64) mgl64.Vec3 {
	for i := range p {
		p[i] = math.Round(p[i]*perMetre)/perMetre + 0 // Adding 0 turns -0 into 0.
	}
	return p
}

func multiple(value, step float64) float64 {
	if step <= 0 {
		return value
	}
	if step < 1 && 1/step == math.Round(1/step) {
		return math.Round(value/step)/math.Round(1/step) + 0 // 3/10 is 0.3, and 3*0.1 is not.
	}
	return math.Round(value/step)*step + 0 // not -0
}

func formatVector(v mgl64.Vec3) string {
	v = millimetres(v)
	return fmt.Sprintf("X %s  Y %s  Z %s", scene.FormatNumbers(v[0]), scene.FormatNumbers(v[1]), scene.FormatNumbers(v[2]))
}
