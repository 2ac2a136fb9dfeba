package document

import (
	"math"

	"diorama/geom"
	"diorama/picking"

	"github.com/go-gl/mathgl/mgl64"
)

// The gizmo is our own, not ImGuizmo, because that works in float32 and only inside
// a frame of the UI: it would shake far from the origin, and could not be tested.

type handleKind uint8

const (
	noHandle handleKind = iota
	// axisHandle is an arrow, or a ring about that axis.
	axisHandle
	// planeHandle moves across the other two axes.
	planeHandle
	// freeHandle moves across the picture, turns about the line of sight, or scales evenly.
	freeHandle
	// vertexHandle is a vertex of the selection, while vertex snapping is on.
	vertexHandle
)

type handle struct {
	kind   handleKind
	axis   int
	vertex mgl64.Vec3
}

// gizmo is where the handles are, for one view.
type gizmo struct {
	view   *geom.View
	origin mgl64.Vec3
	axes   mgl64.Mat3
	// size is an arrow's length in metres, and pixel the origin in the picture.
	size  float64
	pixel mgl64.Vec2
}

// gizmoLength is an arrow's length in pixels.
const gizmoLength = 90

// gizmoCache keeps the gizmo's place, which would otherwise cost a pass over the selection each frame.
type gizmoCache struct {
	doc            *Document
	at             stamp
	movable        bool
	centre, active mgl64.Vec3
	axes           mgl64.Mat3
}

func (t *Tools) gizmoIn(d *Document, view *geom.View) (g gizmo, ok bool) {
	if t.Tool < MoveTool || t.Tool > ScaleTool {
		return g, false
	}
	c := &t.gizmo
	if nodes := d.Selection.Nodes(); c.doc != d || c.at != d.Selection.stamp() {
		movable, err := d.movable()
		if *c = (gizmoCache{doc: d, at: d.Selection.stamp(), movable: err == nil}); c.movable {
			active := d.Scene.World(nodes[len(nodes)-1])
			c.centre, c.active, c.axes = d.centreOf(movable), geom.Origin(&active), geom.Rigid(&active).Mat3()
		}
	}
	g = gizmo{view: view, origin: c.centre, axes: mgl64.Ident3()}
	if t.Each {
		g.origin = c.active
	}
	if t.Local {
		g.axes = c.axes
	}
	g.pixel, ok = view.Project(g.origin)
	g.size = gizmoLength * t.Scale * view.PixelSize(view.Depth(g.origin))
	return g, ok && c.movable && g.size > 0
}

// toEye returns the direction from the gizmo to the viewer.
func (g *gizmo) toEye() mgl64.Vec3 {
	if g.view.FOV == 0 {
		return g.view.Forward().Mul(-1)
	}
	return g.view.Eye().Sub(g.origin).Normalize()
}

func (g *gizmo) at(offset mgl64.Vec3) mgl64.Vec2 {
	pixel, ok := g.view.Project(g.origin.Add(offset.Mul(g.size)))
	if !ok {
		return g.pixel
	}
	return pixel
}

// arrow returns the ends of an axis handle, or false if it points too nearly at the viewer to be dragged.
func (g *gizmo) arrow(axis int) (from, to mgl64.Vec2, ok bool) {
	direction := g.axes.Col(axis)
	return g.at(direction.Mul(0.18)), g.at(direction), math.Abs(direction.Dot(g.toEye())) < 0.985
}

// square returns the corners of a plane handle, or false if it is seen too nearly edge on.
func (g *gizmo) square(axis int) (corners [4]mgl64.Vec2, ok bool) {
	u, v := g.axes.Col((axis+1)%3), g.axes.Col((axis+2)%3)
	for i, c := range [4][2]float64{{0.28, 0.28}, {0.5, 0.28}, {0.5, 0.5}, {0.28, 0.5}} {
		corners[i] = g.at(u.Mul(c[0]).Add(v.Mul(c[1])))
	}
	return corners, math.Abs(g.axes.Col(axis).Dot(g.toEye())) > 0.2
}

const ringSegments = 48

// ring returns the part of a rotation handle that is on the viewer's side.
func (g *gizmo) ring(h handle) (points [ringSegments + 1]mgl64.Vec2) {
	normal, radius := g.toEye(), 1.12
	if h.kind == axisHandle {
		normal, radius = g.axes.Col(h.axis), 0.9
	}
	toward, sweep := g.toEye().Sub(normal.Mul(normal.Dot(g.toEye()))), 0.55*math.Pi
	if toward.Len() < 0.2 {
		toward, sweep = perpendicular(normal), math.Pi
	}
	toward = toward.Normalize()
	for i := range points {
		sin, cos := math.Sincos(sweep * (2*float64(i)/ringSegments - 1))
		points[i] = g.at(toward.Mul(cos * radius).Add(normal.Cross(toward).Mul(sin * radius)))
	}
	return points
}

func distanceToPath(p mgl64.Vec2, path ...mgl64.Vec2) float64 {
	nearest := math.Inf(1)
	for i := 1; i < len(path); i++ {
		along := path[i].Sub(path[i-1])
		t := mgl64.Clamp(p.Sub(path[i-1]).Dot(along)/max(along.Dot(along), 1e-12), 0, 1)
		nearest = min(nearest, p.Sub(path[i-1].Add(along.Mul(t))).Len())
	}
	return nearest
}

func insideConvex(p mgl64.Vec2, corners []mgl64.Vec2) bool {
	turns := 0.0
	for i, a := range corners {
		edge, to := corners[(i+1)%len(corners)].Sub(a), p.Sub(a)
		turns += math.Copysign(1, edge[0]*to[1]-edge[1]*to[0])
	}
	return math.Abs(turns) == float64(len(corners))
}

func (t *Tools) handleAt(pixel mgl64.Vec2) (best handle) {
	g, ok := t.gizmoIn(t.target.doc, t.target.view())
	if !ok {
		return best
	}
	if d := t.target.doc; t.Tool == MoveTool && t.Snap.Vertex {
		if hit, ok := d.World.Pick(picking.Under(g.view, pixel), d.Selection.Covers); ok {
			return handle{kind: vertexHandle, vertex: nearestCorner(g.view, pixel, hit.Corners)}
		}
	}
	reach := 8 * t.Scale
	consider := func(h handle, distance float64) {
		if distance < reach {
			best, reach = h, distance
		}
	}
	if t.Tool == RotateTool {
		for _, h := range []handle{{kind: freeHandle}, {kind: axisHandle}, {kind: axisHandle, axis: 1}, {kind: axisHandle, axis: 2}} {
			consider(h, distanceToPath(pixel, new(g.ring(h))[:]...))
		}
		return best
	}
	if pixel.Sub(g.pixel).Len() < 11*t.Scale {
		return handle{kind: freeHandle}
	}
	for axis := range 3 {
		if from, to, ok := g.arrow(axis); ok {
			consider(handle{kind: axisHandle, axis: axis}, distanceToPath(pixel, from, to))
		}
		if corners, ok := g.square(axis); ok && t.Tool == MoveTool && insideConvex(pixel, corners[:]) {
			consider(handle{kind: planeHandle, axis: axis}, 3*t.Scale)
		}
	}
	return best
}

func nearestCorner(view *geom.View, pixel mgl64.Vec2, corners [3]mgl64.Vec3) (nearest mgl64.Vec3) {
	least := math.Inf(1)
	for _, corner := range corners {
		distance := math.MaxFloat64
		if at, ok := view.Project(corner); ok {
			distance = at.Sub(pixel).Len()
		}
		if distance < least {
			nearest, least = corner, distance
		}
	}
	return nearest
}
