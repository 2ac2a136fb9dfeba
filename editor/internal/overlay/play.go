package overlay

import (
	"diorama/engine"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// paintTriggers draws the volumes of the triggers that appear large in the view, up to a limit.
func (c *Canvas) paintTriggers(w *engine.World) {
	const leastPixels = 30
	painted := 0
	for o, trigger := range engine.Each[scene.Trigger](w) {
		matrix := o.Matrix()
		size := trigger.Size.Len() * mgl64.ExtractMaxScale(matrix)
		depth := c.View.Depth(matrix.Col(3).Vec3())
		distance := matrix.Col(3).Vec3().Sub(c.View.Eye()).Len()
		if !o.Shown() || depth < -size || size < leastPixels*c.View.PixelSize(distance) {
			continue
		}
		c.paintExtents(o.Entries(), matrix, unselectedStrength)
		painted++
		if painted == maxDetailed {
			return
		}
	}
}
