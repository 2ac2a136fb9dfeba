package overlay

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/memo"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// guide is the [scene.Guides] of one component.
type guide struct {
	canvas *Canvas
	// doc and component are nil unless the node is selected.
	doc       *document.Document
	component scene.Component
	world     *engine.World
	object    engine.Object
	colour    themes.Colour
	// strength is under 1 for a node that is not selected.
	strength float64
	// collectTags is set when the tags of the active node must be worked out anew.
	collectTags bool
}

const guideWidth = 1.5

func (g *guide) Matrix() mgl64.Mat4 { return g.object.Matrix() }
func (g *guide) Bounds() geom.Box   { return g.world.Bounds(g.object.Node()) }
func (g *guide) View() *geom.View   { return &g.canvas.View }
func (g *guide) origin() mgl64.Vec3 { return g.Matrix().Col(3).Vec3() }

func (g *guide) Unit() float64 {
	depth := max(g.View().Depth(g.origin()), 0)
	return 100 * g.canvas.Scale * g.View().PixelSize(depth)
}

func (g *guide) Line(from, to mgl64.Vec3) { g.canvas.Segment(from, to, g.colour, guideWidth) }

func (g *guide) Circle(centre, normal mgl64.Vec3, radius, strength float64) {
	if strength < 1 {
		g.canvas.Circle(centre, normal, radius, g.colour.Fade(strength), 1)
		return
	}
	g.canvas.Circle(centre, normal, radius, g.colour, guideWidth)
}

func (g *guide) Link(to scene.ID) {
	if g.doc == nil {
		return
	}
	if other, ok := g.doc.Scene.ByID(to); ok {
		c, end := g.canvas, g.doc.Scene.World(other).Col(3).Vec3()
		c.Segment(g.origin(), end, c.Theme.Accent, guideWidth)
		c.Point(end, c.Theme.Accent)
	}
}

func (g *guide) Collider() {
	c := g.canvas
	for _, line := range c.colliders.of(g.world, g.object) {
		c.Segment(line[0], line[1], c.Theme.Success.Fade(0.9), 1)
	}
}

func (g *guide) Streaming(load, unload float64) {
	c, state, up := g.canvas, g.object.SectionState(), mgl64.Vec3{0, 1, 0}
	colour := StateColour(state, c.Theme)
	c.Circle(g.origin(), up, load, colour.Fade(g.strength), 2)
	c.Circle(g.origin(), up, unload, colour.Fade(g.strength/2), 1)
	if at, ok := c.View.Project(g.origin()); ok {
		besideIcon := mgl64.Vec2{MarkerRadius + 5, -MarkerRadius + 2}.Mul(c.Scale)
		c.Label(at.Add(besideIcon), memo.Join(g.object.Name(), ": ", state.String()), colour)
	}
}

// colliders keeps the outlines of bodies until their world changes.
type colliders struct {
	lines    map[engine.Object][][2]mgl64.Vec3
	revision int
}

func (c *colliders) of(w *engine.World, object engine.Object) [][2]mgl64.Vec3 {
	if c.lines == nil || c.revision != w.Revision() {
		c.lines, c.revision = map[engine.Object][][2]mgl64.Vec3{}, w.Revision()
	}
	lines, known := c.lines[object]
	if !known {
		lines = engine.ColliderLines(object)
		c.lines[object] = lines
	}
	return lines
}
