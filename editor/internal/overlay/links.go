package overlay

import (
	"diorama/editor/internal/document"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// maxRouteLegs is how many legs of routes one picture draws for the objects that refer to them.
const maxRouteLegs = 2000

// paintLinks draws an arrow from an object to each node that its declared components refer to.
// If that node is a route, the arrow leads to its first stop, and the route is drawn too.
func (c *Canvas) paintLinks(d *document.Document, o engine.Object, strength float64) {
	for _, e := range o.Entries() {
		if _, isDeclared := e.Component.(scene.Declared); !isDeclared {
			continue
		}
		for _, field := range scene.TypeOf(e.Component).Fields {
			if field.Refers() && field.Applies(e.Component) {
				c.paintLink(d, o, field.Get(e.Component).Target(), Tint(e.Component, c.Theme).Fade(strength))
			}
		}
	}
}

func (c *Canvas) paintLink(d *document.Document, from engine.Object, target scene.Address, colour themes.Colour) {
	if target.IsZero() {
		return
	}
	start := from.Matrix().Col(3).Vec3()
	id, within := target.Split()
	if n, found := d.Scene.ByID(id); found && within.IsZero() && !from.Expanded() {
		if isRoute(d.Scene, n) {
			c.paintRoute(d.Scene, n, colour)
			n = d.Scene.FirstChild(n)
		}
		c.arrow(start, d.Scene.World(n).Col(3).Vec3(), MarkerRadius, colour)
	} else if to, found := from.Resolve(target); found {
		c.arrow(start, to.Matrix().Col(3).Vec3(), MarkerRadius, colour)
	}
}

// isRoute reports whether a node's children are the stops of a route: it shows nothing, and nor does the first.
func isRoute(s *scene.Scene, n scene.Node) bool {
	first := s.FirstChild(n)
	return first.Slot() != 0 && !document.HasGeometry(s.Entries(first)) && s.FirstChild(first).Slot() == 0 &&
		!document.HasGeometry(s.Entries(n))
}

func (c *Canvas) paintRoute(s *scene.Scene, route scene.Node, colour themes.Colour) {
	last := s.World(s.FirstChild(route)).Col(3).Vec3()
	for stop := range s.Children(route) {
		if c.routeLegs == maxRouteLegs {
			return
		}
		c.routeLegs++
		next := s.World(stop).Col(3).Vec3()
		c.arrow(last, next, dotRadius+2, colour)
		last = next
	}
}

// arrow draws a line between two points of the world, with a head that stops some pixels short of its end.
func (c *Canvas) arrow(from, to mgl64.Vec3, short float64, colour themes.Colour) {
	const headLength = 9
	c.Segment(from, to, colour, guideWidth)
	tip, ahead := c.View.Project(to)
	tail, _, _ := c.View.ProjectLine(from, to)
	length := tip.Sub(tail).Len()
	if !ahead || !inPicture(&c.View, tip) || length < (short+2*headLength)*c.Scale {
		return
	}
	along := tip.Sub(tail).Mul(c.Scale / length)
	tip = tip.Sub(along.Mul(short))
	base, aside := tip.Sub(along.Mul(headLength)), mgl64.Vec2{-along[1], along[0]}.Mul(headLength/2)
	c.Fill([]mgl64.Vec2{tip, base.Add(aside), base.Sub(aside)}, colour)
}

// paintFacing draws an arrow along a node's -Z, of one length on screen however far away it is.
func (c *Canvas) paintFacing(matrix mgl64.Mat4, colour themes.Colour) {
	const pixels = 48
	pose := geom.Rigid(&matrix)
	origin := geom.Origin(&pose)
	length := pixels * c.Scale * c.View.PixelSize(c.View.Depth(origin))
	c.arrow(origin, origin.Sub(pose.Col(2).Vec3().Mul(length)), 0, colour)
}
