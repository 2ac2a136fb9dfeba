package document

import (
	"errors"
	"slices"
	"strings"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// drag is a press on a handle. It changes nothing until the cursor has moved or a value is typed.
type drag struct {
	tools  *Tools
	doc    *Document
	tool   Tool
	gizmo  gizmo
	handle handle
	from   mgl64.Vec2
	cursor mgl64.Vec2
	typed  string

	tx     *scene.Transaction
	nodes  []scene.Node
	starts []pose
	motion motion
	// turned is the angle swept so far, which may pass a full turn, and clearance the pivot's height over the selection's underside.
	turned, clearance float64
	// anchor is the origin of the node that snaps to the grid, and up its own vertical. The others keep their
	// distance from it: snapping their centre would put two neighbouring tiles half a step off.
	anchor, up mgl64.Vec3
}

func (t *Tools) newDrag(in Input) gesture {
	g, _ := t.gizmoIn(t.target.doc, t.target.view())
	return &drag{tools: t, doc: t.target.doc, tool: t.Tool, gizmo: g, handle: t.hot, from: in.Cursor, cursor: in.Cursor, motion: motion{duplicate: in.Alt}}
}

func (g *drag) name() string {
	name := [...]string{MoveTool: "Move", RotateTool: "Rotate", ScaleTool: "Scale"}[g.tool]
	if g.motion.duplicate {
		return "Duplicate and " + strings.ToLower(name)
	}
	return name
}

func (g *drag) start() {
	d := g.doc
	g.nodes, _ = d.movable()
	lead, _ := d.Selection.Active()
	if len(g.nodes) > 0 && !slices.Contains(g.nodes, lead) {
		lead = g.nodes[len(g.nodes)-1]
	}
	world := d.Scene.World(lead)
	if g.anchor, g.up = geom.Origin(&world), (mgl64.Vec3{0, 1, 0}); g.tools.Snap.Normal {
		g.up = geom.Rigid(&world).Col(1).Vec3()
	}
	if g.tools.Snap.Surface && g.tool == MoveTool {
		g.clearance = d.reach(g.nodes, g.gizmo.origin, g.up.Mul(-1))
	}
	if g.tx = d.Begin(g.name()); g.motion.duplicate {
		g.nodes = d.duplicate(g.tx, g.nodes, g.nodes)
		d.Selection.Set(g.nodes...)
	}
	for _, n := range g.nodes {
		g.starts = append(g.starts, d.poseOf(n))
	}
}

// value returns the number that has been typed, or nil if there is none.
func (g *drag) value() (*float64, error) {
	if g.typed == "" {
		return nil, nil
	}
	entry, err := ParseEntry(g.typed)
	if err != nil {
		return nil, err
	}
	if g.tool == ScaleTool && entry(0) == 0 {
		return nil, errors.New("nothing can be scaled by 0")
	}
	return new(entry(0)), nil
}

func (g *drag) update(in Input) {
	t := g.tools
	for _, r := range in.Typed {
		if strings.ContainsRune("0123456789.,+-*/()", r) {
			g.typed += string(r)
		}
	}
	if in.Backspace && g.typed != "" {
		g.typed = g.typed[:len(g.typed)-1]
	}
	if g.tx == nil {
		if g.typed == "" && !t.dragged(g.from, in.Cursor) {
			return
		}
		g.start()
	}
	typed, _ := g.value() // It may be only half typed.
	last := g.motion
	g.motion = motion{linear: mgl64.Ident3(), each: t.Each, duplicate: last.duplicate}
	if t.Local {
		g.motion.frame = g.gizmo.axes
	}
	switch snap := t.Snap.Steps != in.Ctrl; g.tool {
	case MoveTool:
		g.move(in.Cursor, snap, typed, last)
	case RotateTool:
		g.rotate(in.Cursor, snap, typed)
	case ScaleTool:
		g.scale(in.Cursor, snap, typed)
	}
	if g.cursor = in.Cursor; g.typed != "" {
		t.Status += "   [" + g.typed + "]"
	}
	for i := 0; i < len(g.nodes) && g.motion != last; i++ {
		g.doc.place(g.tx, g.nodes[i], &g.starts[i], g.motion.of(g.starts[i].world, g.gizmo.origin))
	}
}

func (g *drag) end(in Input) error {
	if g.tx == nil {
		in.Cursor = g.from
		g.tools.click(in, true)
		return nil
	}
	name, done, d := g.name(), g.motion, g.doc
	if !g.tx.Open() {
		return nil // Undo, or another command, has ended it.
	}
	_, err := g.value()
	g.tx.Fail(err)
	d.next = func() error { return d.apply(name, done) }
	return g.doc.Commit(g.tx)
}

func (g *drag) cancel() {
	if g.tx != nil {
		g.doc.Cancel(g.tx)
	}
}

// onPlane returns where a pixel's ray meets the plane through the gizmo with some normal.
func (g *drag) onPlane(pixel mgl64.Vec2, normal mgl64.Vec3) (mgl64.Vec3, bool) {
	ray, length := g.gizmo.view.Ray(pixel)
	t, ok := geom.PlaneThrough(g.gizmo.origin, normal).Meet(ray)
	return ray.At(t), ok && t <= length
}

func (g *drag) paint(c *canvas) {
	origin := g.gizmo.origin
	if g.handle.kind == axisHandle && g.tool != RotateTool {
		reach := g.gizmo.axes.Col(g.handle.axis).Mul(50 * g.gizmo.size)
		c.segment(origin.Sub(reach), origin.Add(reach), c.axis(g.handle.axis).Fade(0.6), 1)
	}
	if g.tool == RotateTool {
		c.Line([]mgl64.Vec2{g.from, g.gizmo.pixel, g.cursor}, c.theme.Text.Fade(0.6), g.tools.Scale)
	}
	if g.handle.kind == vertexHandle {
		c.point(g.handle.vertex.Add(g.motion.shift), hotInk)
	}
	c.Label(g.cursor.Add(mgl64.Vec2{20, 20}.Mul(g.tools.Scale)), g.tools.Status, c.theme.Text)
}
