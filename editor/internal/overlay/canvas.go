// Package overlay draws over the viewport's picture: icons, guide lines and tags.
//
// It paints through a [Painter], so it knows no UI toolkit. Each component says what its
// guides are, as a [scene.Guided]; this package gives them their place, colour and size.
package overlay

import (
	"math"

	"diorama/editor/internal/direction"
	"diorama/geom"
	"diorama/icons"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// Painter draws flat shapes over a pane, in its pixels.
type Painter interface {
	Line(points []mgl64.Vec2, colour themes.Colour, width float64)
	// Fill fills a convex polygon.
	Fill(points []mgl64.Vec2, colour themes.Colour)
	Disc(centre mgl64.Vec2, radius float64, colour themes.Colour)
	Icon(centre mgl64.Vec2, icon icons.Icon, colour themes.Colour)
	// Label writes text on a backing, with its top left corner at a point.
	Label(at mgl64.Vec2, text string, colour themes.Colour)
}

// Overlays say what is painted besides the tools.
type Overlays struct {
	// Icons shows the markers of all that has no geometry, such as lights, triggers and empty nodes.
	Icons bool `json:"icons"`
	// Radii shows every section's distances and state, and Colliders every body's shape, not only the selection's.
	Radii     bool `json:"radii"`
	Colliders bool `json:"colliders"`
}

// Canvas is a painter that can also draw what lies in the world. Keep one from frame to frame.
type Canvas struct {
	Painter
	View  geom.View
	Theme *themes.Theme
	// Scale is the size of the UI.
	Scale float64

	// points is lent to the painter. What is passed to an interface would otherwise be allocated each time.
	points    []mgl64.Vec2
	guide     guide
	colliders colliders
	tags      tags
	markers   markerLayout
	// routeLegs counts those that this picture has drawn.
	routeLegs int
}

// Begin starts a picture.
func (c *Canvas) Begin(painter Painter, view geom.View, theme *themes.Theme, scale float64) {
	c.Painter, c.View, c.Theme, c.Scale = painter, view, theme, scale
	c.routeLegs = 0
}

// Line joins points of the picture.
func (c *Canvas) Line(points []mgl64.Vec2, colour themes.Colour, width float64) {
	c.points = append(c.points[:0], points...)
	c.Painter.Line(c.points, colour, width)
}

// Fill fills a convex polygon of the picture.
func (c *Canvas) Fill(points []mgl64.Vec2, colour themes.Colour) {
	c.points = append(c.points[:0], points...)
	c.Painter.Fill(c.points, colour)
}

// Axis returns the colour of X, Y or Z.
func (c *Canvas) Axis(i int) themes.Colour {
	return [...]themes.Colour{c.Theme.AxisX, c.Theme.AxisY, c.Theme.AxisZ}[i]
}

// Segment draws a line between two points of the world. Its width is in pixels at a UI scale of 1.
func (c *Canvas) Segment(a, b mgl64.Vec3, colour themes.Colour, width float64) {
	from, to, ok := c.View.ProjectLine(a, b)
	if !ok {
		return
	}
	// Cutting the line near the picture's edge keeps it straight in float32.
	low, high, along := 0.0, 1.0, to.Sub(from)
	for i, size := range [2]float64{c.View.Width, c.View.Height} {
		enter, leave := (-50-from[i])/along[i], (size+50-from[i])/along[i]
		low, high = max(low, min(enter, leave)), min(high, max(enter, leave))
	}
	if low < high {
		c.Line([]mgl64.Vec2{from.Add(along.Mul(low)), from.Add(along.Mul(high))}, colour, width*c.Scale)
	}
}

// Box draws the edges of a box that is given in the space of a matrix.
func (c *Canvas) Box(box geom.Box, space mgl64.Mat4, colour themes.Colour, width float64) {
	for corner := range 8 {
		for axis := range 3 {
			if other := corner | 1<<axis; other != corner {
				c.Segment(geom.Point(&space, box.Corner(corner)), geom.Point(&space, box.Corner(other)), colour, width)
			}
		}
	}
}

// Point marks a point of the world.
func (c *Canvas) Point(p mgl64.Vec3, colour themes.Colour) {
	if at, ok := c.View.Project(p); ok {
		c.Disc(at, 5*c.Scale, c.Theme.Backdrop)
		c.Disc(at, 3.5*c.Scale, colour)
	}
}

// Circle draws a circle that lies in the world.
func (c *Canvas) Circle(centre, normal mgl64.Vec3, radius float64, colour themes.Colour, width float64) {
	u := direction.Perpendicular(normal).Mul(radius)
	c.ellipse(centre, u, normal.Cross(u), 64, colour, width)
}

// ellipse draws the ellipse whose half axes are u and v.
func (c *Canvas) ellipse(centre, u, v mgl64.Vec3, segments int, colour themes.Colour, width float64) {
	last := centre.Add(u)
	for i := 1; i <= segments; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(segments))
		next := centre.Add(u.Mul(cos)).Add(v.Mul(sin))
		c.Segment(last, next, colour, width)
		last = next
	}
}
