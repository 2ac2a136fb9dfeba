package placing

import (
	"diorama/editor/internal/document"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Cursor is a pixel of one of a document's panes.
type Cursor struct {
	Doc   *document.Document
	Pane  *document.Pane
	Pixel mgl64.Vec2
}

// onPlane returns where the cursor meets a plane, unless that is so near the horizon that it is hard to see.
func (c Cursor) onPlane(through, normal mgl64.Vec3) (mgl64.Vec3, bool) {
	const farthest = 1000 // in the camera's distances
	view := c.Doc.Views.View(c.Pane)
	ray, limit := view.Ray(c.Pixel)
	t, ok := geom.PlaneThrough(through, normal).Meet(ray)
	point := ray.At(t)
	return point, ok && t <= limit && view.Depth(point) < farthest*max(c.Pane.Camera.Distance, 1)
}

// Grid is the editor's grid.
type Grid struct {
	Step float64
	// ForProps says that props snap to it. Kit pieces always snap to something.
	ForProps bool
}

// Aim is where one piece would go.
type Aim struct {
	Place scene.Transform

	// point is under the cursor, and normal is that of the plane through it in which a drag is measured.
	point, normal mgl64.Vec3
	// centre is the middle of the piece, and steps lead from it to the next of a run. A step may be zero.
	centre mgl64.Vec3
	steps  [2]mgl64.Vec3
	// wall is set for a kit's wall. standing and hanging are for a prop on the ground and on a wall.
	wall, standing, hanging bool
}

// Aim returns where the piece would go, or false if the cursor is on nothing that can take it.
// [Placer.Load] must have succeeded.
func (p *Placer) Aim(c Cursor, grid Grid) (Aim, bool) {
	if p.Kit {
		return p.aimKitPiece(c, grid)
	}
	return p.aimProp(c, grid), true
}

// shortestStep is the least distance between the pieces of a run. Positions are rounded to it.
const shortestStep = 0.001

// step returns the way to the next piece in a direction, for pieces of some size. It is zero if they have none.
func (p *Placer) step(direction mgl64.Vec3, size float64) mgl64.Vec3 {
	if size+p.Gap < shortestStep {
		return mgl64.Vec3{}
	}
	return direction.Mul(size + p.Gap)
}

// levelSteps returns the steps along a turned piece's own X and Z.
func (p *Placer) levelSteps(size mgl64.Vec3, turn float64) [2]mgl64.Vec3 {
	axes := turning(turn)
	return [2]mgl64.Vec3{p.step(axes.Col(x).Vec3(), size[x]), p.step(axes.Col(z).Vec3(), size[z])}
}
