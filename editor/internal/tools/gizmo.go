package tools

import (
	"math"

	"diorama/editor/internal/direction"
	"diorama/geom"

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
	along := g.axes.Col(axis)
	return g.at(along.Mul(0.18)), g.at(along), math.Abs(along.Dot(g.toEye())) < 0.985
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
		toward, sweep = direction.Perpendicular(normal), math.Pi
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

// nearestHandle finds, of the handles that it is shown, the one nearest to the cursor within a few pixels.
type nearestHandle struct {
	handle
	// reach is how near another must be to take its place.
	reach float64
}

func (n *nearestHandle) consider(h handle, distance float64) {
	if distance < n.reach {
		n.handle, n.reach = h, distance
	}
}

// arrowAt returns the centre or the arrow at a pixel, or, if withSquares is set, the square.
func (g *gizmo) arrowAt(pixel mgl64.Vec2, scale float64, withSquares bool) handle {
	if pixel.Sub(g.pixel).Len() < 11*scale {
		return handle{kind: freeHandle}
	}
	nearest := nearestHandle{reach: handleReach * scale}
	for axis := range 3 {
		if from, to, ok := g.arrow(axis); ok {
			nearest.consider(handle{kind: axisHandle, axis: axis}, distanceToPath(pixel, from, to))
		}
		if corners, ok := g.square(axis); ok && withSquares && insideConvex(pixel, corners[:]) {
			nearest.consider(handle{kind: planeHandle, axis: axis}, 3*scale)
		}
	}
	return nearest.handle
}

// handleReach is how near to a handle the cursor must be, in pixels.
const handleReach = 8
