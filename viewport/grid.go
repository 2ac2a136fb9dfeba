package viewport

import (
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl64"
)

// drawGrid draws lines at three spacings, each ten times the last, chosen by how far away the grid is.
func (r *Renderer) drawGrid() {
	grid, view := r.list.Grid, &r.list.View
	if grid == nil {
		return
	}
	p := r.use(&r.grid, 0)
	if p == nil {
		return
	}
	right, up := (grid.Normal+2)%3, (grid.Normal+1)%3
	// The square lies around what the view looks at, or under the eye when that is too far off.
	centre := view.Eye()
	height := math.Abs(centre[grid.Normal])
	scale := max(height/max(0.35, math.Abs(view.Forward()[grid.Normal])), 0.3)
	if view.FOV == 0 {
		scale = view.Span
		if slope := view.Forward()[grid.Normal]; math.Abs(slope) > 0.05 {
			centre = centre.Sub(view.Forward().Mul(centre[grid.Normal] / slope))
		}
	}
	centre[grid.Normal] = 0
	level := math.Log10(scale / 12)
	spacing := math.Pow(10, math.Floor(level))
	var axes [3]mgl64.Vec3
	axes[right][right], axes[up][up] = 1, 1
	p.mat4("dClip", &r.clip)
	p.direction("dRight", axes[right])
	p.direction("dUp", axes[up])
	p.direction("dCentre", centre.Sub(view.Eye()))
	p.float("dReach", float32(scale*12))
	p.vec2("dSpacing", float32(spacing), float32(level-math.Floor(level)))
	p.vec2("dPhase", float32(math.Mod(centre[right], 100*spacing)), float32(math.Mod(centre[up], 100*spacing)))
	p.vec2("dOrigin", float32(-centre[right]), float32(-centre[up]))
	p.vec3("dColour", grid.Colour)
	p.vec3("dRightColour", grid.Axes[right])
	p.vec3("dUpColour", grid.Axes[up])
	// Push the grid back, so that a floor which lies exactly on it hides it.
	gl.Enable(gl.POLYGON_OFFSET_FILL)
	gl.PolygonOffset(2, 64)
	gl.BindVertexArray(r.cornerArray)
	gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
	gl.Disable(gl.POLYGON_OFFSET_FILL)
}
