package overlay

import (
	"iter"

	"diorama/editor/internal/document"
	"diorama/geom"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// PointRadius is how near the cursor must come to a path's point, in pixels.
const PointRadius = 9

// ActivePath returns the node with a path that is the active node, or has that as a point.
func ActivePath(d *document.Document) (scene.Node, bool) {
	active, ok := d.Selection.Active()
	if !ok {
		return scene.Node{}, false
	}
	path, ok := document.PathOf(d.Scene, active)
	return path, ok && d.Shown(path)
}

// PathPoints yields the points of a path that are ahead of a view's camera, with their pixels.
func PathPoints(s *scene.Scene, path scene.Node, view *geom.View) iter.Seq2[scene.Node, mgl64.Vec2] {
	return func(yield func(scene.Node, mgl64.Vec2) bool) {
		for point := range s.Children(path) {
			if pixel, ahead := view.Project(s.World(point).Col(3).Vec3()); ahead && !yield(point, pixel) {
				return
			}
		}
	}
}

// PaintPath draws the curve of a path and its points, of which the selected ones stand out.
func (c *Canvas) PaintPath(d *document.Document, path scene.Node, colour themes.Colour) {
	if curve := d.CurveOf(path); curve != nil {
		c.PaintCurve(curve, d.Scene.World(path), colour)
	}
	for point, pixel := range PathPoints(d.Scene, path, &c.View) {
		ink := colour
		if d.Selection.Has(point) {
			ink = c.Theme.Outline
		}
		c.Disc(pixel, 6.5*c.Scale, c.Theme.Backdrop)
		c.Disc(pixel, 4.5*c.Scale, ink)
	}
}

// PaintCurve draws a curve that lies in the space of a matrix.
func (c *Canvas) PaintCurve(curve *scene.Curve, matrix mgl64.Mat4, colour themes.Colour) {
	joints := curve.Joints()
	for i := range len(joints) - 1 {
		c.Segment(geom.Point(&matrix, joints[i]), geom.Point(&matrix, joints[i+1]), colour, 2)
	}
}
