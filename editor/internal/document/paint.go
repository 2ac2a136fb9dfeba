package document

import (
	"math"

	"diorama/engine"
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
	// Icons shows cameras, lights and the like.
	Icons bool `json:"icons"`
	// Radii shows every section's distances and state, and Colliders every body's shape, not only the selection's.
	Radii     bool `json:"radii"`
	Colliders bool `json:"colliders"`
}

// canvas is a painter that can also draw what lies in the world.
type canvas struct {
	Painter
	view  geom.View
	theme *themes.Theme
	scale float64
	// points is lent to the painter. What is passed to an interface would otherwise be allocated each time.
	points []mgl64.Vec2
	// colliders are the outlines of bodies, as of a revision of their world.
	colliders   map[engine.Object][][2]mgl64.Vec3
	collidersAt int
}

func (c *canvas) line(points []mgl64.Vec2, colour themes.Colour, width float64) {
	c.points = append(c.points[:0], points...)
	c.Line(c.points, colour, width)
}

func (c *canvas) fill(points []mgl64.Vec2, colour themes.Colour) {
	c.points = append(c.points[:0], points...)
	c.Fill(c.points, colour)
}

// Paint draws the icons, components, gizmo and brushes of a pane.
func (t *Tools) Paint(d *Document, p *Pane, painter Painter, theme *themes.Theme, o Overlays) {
	c := &t.canvas
	c.Painter, c.view, c.theme, c.scale = painter, d.View(p), theme, t.Scale
	if c.collidersAt != d.World.Revision() {
		c.colliders, c.collidersAt = nil, d.World.Revision()
	}
	own := t.target == target{d, p}
	d.paintComponents(c, o)
	if t.noIcons = !o.Icons; o.Icons {
		t.paintMarkers(c, d)
	}
	t.paintGizmo(c, d, own)
	if _, _, ok := t.tape(); ok && t.target.doc == d {
		t.measured.paint(c)
	}
	if box, ok := t.gesture.(*boxSelect); ok && own && box.dragging {
		corners := []mgl64.Vec2{box.from, {box.to[0], box.from[1]}, box.to, {box.from[0], box.to[1]}}
		c.fill(corners, theme.Accent.Fade(0.15))
		c.line(append(corners, box.from), theme.Accent, t.Scale)
	}
	if t.cursor != nil && own {
		if radius := map[Tool]float64{ScatterTool: t.Scatter.Radius, TerrainTool: t.Sculpt.Radius}[t.Tool]; radius > 0 {
			c.circle(t.cursor.point, t.cursor.normal, radius, hotInk, 2)
		}
		c.point(t.cursor.point, hotInk)
	}
}

func (c *canvas) axis(i int) themes.Colour {
	return [...]themes.Colour{c.theme.AxisX, c.theme.AxisY, c.theme.AxisZ}[i]
}

func (c *canvas) segment(a, b mgl64.Vec3, colour themes.Colour, width float64) {
	from, to, ok := c.view.ProjectLine(a, b)
	if !ok {
		return
	}
	// Cutting the line near the picture's edge keeps it straight in float32.
	low, high, along := 0.0, 1.0, to.Sub(from)
	for i, size := range [2]float64{c.view.Width, c.view.Height} {
		enter, leave := (-50-from[i])/along[i], (size+50-from[i])/along[i]
		low, high = max(low, min(enter, leave)), min(high, max(enter, leave))
	}
	if low < high {
		c.line([]mgl64.Vec2{from.Add(along.Mul(low)), from.Add(along.Mul(high))}, colour, width*c.scale)
	}
}

func (c *canvas) point(p mgl64.Vec3, colour themes.Colour) {
	if at, ok := c.view.Project(p); ok {
		c.Disc(at, 5*c.scale, c.theme.Backdrop)
		c.Disc(at, 3.5*c.scale, colour)
	}
}

func (c *canvas) circle(centre, normal mgl64.Vec3, radius float64, colour themes.Colour, width float64) {
	const segments = 64
	u := perpendicular(normal).Mul(radius)
	v := normal.Cross(u)
	last := centre.Add(u)
	for i := 1; i <= segments; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / segments)
		next := centre.Add(u.Mul(cos)).Add(v.Mul(sin))
		c.segment(last, next, colour, width)
		last = next
	}
}

// loop joins points, and the last to the first.
func (c *canvas) loop(colour themes.Colour, points ...mgl64.Vec3) {
	for i, p := range points {
		c.segment(p, points[(i+1)%len(points)], colour, 1.5)
	}
}
