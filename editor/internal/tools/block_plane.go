package tools

import (
	"math"
	"slices"

	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// walkable is the least Y of the normal of a surface that counts as a floor: a slope of 45°.
	walkable = 0.7
	// endOn is the cosine at which a line points too nearly along the line of sight to be dragged along.
	endOn = 0.995
)

// workplane is the surface on which a footprint is dragged, with axes in which that is a rectangle.
type workplane struct {
	origin mgl64.Vec3
	axes   mgl64.Mat3
	// The surface faces along one of the axes, or with a sign of -1 against it.
	axis int
	sign float64
	// start is where the drag begins, in the plane's space.
	start mgl64.Vec3
	// block is the node whose block the surface belongs to, or the root. A cut stays within its limits.
	block  scene.Node
	limits geom.Box
}

// workplaneAt returns the plane of what is under the cursor. It has the world's axes and grid if it can,
// and else those of the block that is there.
func workplaneAt(c *Context, in Input) workplane {
	d := c.doc
	hit := d.Views.Surface(c.pane, in.Cursor, nil)
	w := workplane{axes: mgl64.Ident3()}
	var block scene.Block
	isBlock := false
	if hit.Object.Valid() && !hit.Object.Expanded() {
		block, isBlock = scene.First[scene.Block](hit.Object.Entries())
	}
	switch {
	case !hit.Object.Valid():
		hit.Normal = mgl64.Vec3{}
		hit.Normal[c.pane.GridAxis()] = 1
	case isBlock:
		w.block = hit.Object.Node()
		w.followBlock(block, hit.Object.Matrix(), in.Shift)
	case math.Abs(hit.Normal[1]) < walkable:
		// A block stands upright against a wall that faces any way.
		turn := mgl64.Rotate3DY(math.Atan2(hit.Normal[0], hit.Normal[2]))
		if !alongWorld(turn) {
			w.origin, w.axes = mgl64.Vec3{hit.Point[0], 0, hit.Point[2]}, turn
		}
	}
	w.axis, w.sign = nearestAxisOf(w.axes, hit.Normal)
	w.start = w.toPlane(hit.Point)
	// Meshes are only as exact as float32.
	w.start[w.axis] = round.Multiple(w.start[w.axis], 1e-4)
	w.start = w.snapped(w.start, c.Blocks.step(in))
	return w
}

// followBlock takes the axes of a block that is turned, with the grid counted from its corner. To cut, it
// also takes the block's limits.
func (w *workplane) followBlock(block scene.Block, world mgl64.Mat4, cutting bool) {
	if turn := geom.Rigid(&world).Mat3(); !alongWorld(turn) {
		w.origin, w.axes = geom.Point(&world, block.Bounds().Min), turn
	}
	if cutting {
		w.limits = geom.EmptyBox()
		for i := range 8 {
			w.limits = w.limits.Extend(round.Micrometres(w.toPlane(geom.Point(&world, block.Bounds().Corner(i)))))
		}
	}
}

// alongWorld reports whether each of some unit axes lies along one of the world's.
func alongWorld(axes mgl64.Mat3) bool {
	isOblique := func(n float64) bool { return math.Abs(n-math.Round(n)) > 1e-6 }
	return !slices.ContainsFunc(axes[:], isOblique)
}

func (w *workplane) toPlane(p mgl64.Vec3) mgl64.Vec3 {
	return w.axes.Transpose().Mul3x1(p.Sub(w.origin))
}
func (w *workplane) toWorld(p mgl64.Vec3) mgl64.Vec3 { return w.origin.Add(w.axes.Mul3x1(p)) }
func (w *workplane) normal() mgl64.Vec3              { return w.axes.Col(w.axis).Mul(w.sign) }

// sides returns the two axes that lie in the plane: on a floor X and Z, and on a wall the level one and then Y.
func (w *workplane) sides() [2]int { return [...][2]int{{2, 1}, {0, 2}, {0, 1}}[w.axis] }

// snapped returns the point of the plane's grid that is nearest to one in the plane, within any limits.
func (w *workplane) snapped(p mgl64.Vec3, step float64) mgl64.Vec3 {
	for _, side := range w.sides() {
		p[side] = round.Multiple(p[side], step)
		if w.limits != (geom.Box{}) {
			p[side] = mgl64.Clamp(p[side], w.limits.Min[side], w.limits.Max[side])
		}
	}
	return p
}

// matrix returns the world matrix of a node at a point of the plane's space, which is turned within that space.
func (w *workplane) matrix(centre mgl64.Vec3, turn mgl64.Mat3) mgl64.Mat4 {
	m := w.axes.Mul3(turn).Mat4()
	m.SetCol(3, round.Micrometres(w.toWorld(centre)).Vec4(1))
	return m
}

// sketch is a rectangle that is being dragged, from its workplane's start to end.
type sketch struct {
	workplane
	end mgl64.Vec3
}

func newSketch(w workplane) sketch { return sketch{w, w.start} }

// follow moves the end under the cursor, unless that is off the plane.
func (s *sketch) follow(c *Context, in Input) {
	ray, length := c.view().Ray(in.Cursor)
	if t, ok := geom.PlaneThrough(s.toWorld(s.start), s.normal()).Meet(ray); ok && t <= length {
		s.end = s.snapped(s.toPlane(ray.At(t)), c.Blocks.step(in))
		s.end[s.axis] = s.start[s.axis]
	}
}

// span returns the way from the start to the end. Typed lengths replace those of the sides, in the drag's direction.
func (s *sketch) span(typed []float64) mgl64.Vec3 {
	span := round.Micrometres(s.end.Sub(s.start))
	for i, side := range s.sides() {
		if i < len(typed) {
			span[side] = typed[i] * math.Copysign(1, span[side])
		}
	}
	return span
}

func absolute(v mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{math.Abs(v[0]), math.Abs(v[1]), math.Abs(v[2])}
}
