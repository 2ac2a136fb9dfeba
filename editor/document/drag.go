package document

import (
	"fmt"
	"math"
	"strings"

	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// drag is a press on a handle. It changes nothing until the cursor has moved or a value is typed.
type drag struct {
	tools  *Tools
	doc    *Document
	gizmo  gizmo
	handle handle
	from   mgl64.Vec2
	cursor mgl64.Vec2
	typed  string

	tx     *scene.Transaction
	nodes  []scene.Node
	starts []mgl64.Mat4
	motion motion
	// turned is the angle swept so far, which may pass a full turn, and clearance the pivot's height over the selection's underside.
	turned, clearance float64
}

func (t *Tools) newDrag(in Input) gesture {
	g, _ := t.gizmoIn(t.target.doc, t.target.view())
	return &drag{tools: t, doc: t.target.doc, gizmo: g, handle: t.hot, from: in.Cursor, cursor: in.Cursor, motion: motion{duplicate: in.Alt}}
}

func (g *drag) name() string {
	name := [...]string{MoveTool: "Move", RotateTool: "Rotate", ScaleTool: "Scale"}[g.tools.Tool]
	if g.motion.duplicate {
		return "Duplicate and " + strings.ToLower(name)
	}
	return name
}

func (g *drag) start() {
	d := g.doc
	if g.tools.Snap.Surface {
		g.clearance = g.gizmo.origin[1] - d.SelectionBounds().Min[1]
	}
	g.nodes, _ = d.movable()
	if g.tx = d.Begin(g.name()); g.motion.duplicate {
		g.nodes = d.duplicate(g.tx, g.nodes, g.nodes)
		d.Selection.Set(g.nodes...)
	}
	for _, n := range g.nodes {
		g.starts = append(g.starts, d.Scene.World(n))
	}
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
	var typed *float64
	if entry, err := ParseEntry(g.typed); err == nil {
		typed = new(entry(0))
	}
	last := g.motion
	g.motion = motion{linear: mgl64.Ident3(), each: t.Each, duplicate: last.duplicate}
	if t.Local {
		g.motion.frame = g.gizmo.axes
	}
	switch snap := t.Snap.Steps != in.Ctrl; t.Tool {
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
		g.tx.SetWorld(g.nodes[i], g.motion.of(g.starts[i], g.gizmo.origin))
	}
}

func (g *drag) end(in Input) error {
	if g.tx == nil {
		in.Cursor = g.from
		g.tools.click(in, true)
		return nil
	}
	name, done := g.name(), g.motion
	g.doc.again = func() error { return g.doc.apply(name, done) }
	return g.doc.Commit(g.tx)
}

func (g *drag) cancel() {
	if g.tx != nil {
		g.doc.Cancel(g.tx)
	}
}

func multiple(value, step float64) float64 {
	if step <= 0 {
		return value
	}
	if step < 1 && 1/step == math.Round(1/step) {
		return math.Round(value/step) / math.Round(1/step) // 3/10 is 0.3, and 3*0.1 is not.
	}
	return math.Round(value/step) * step
}

// onPlane returns where a pixel's ray meets the plane through the gizmo with some normal.
func (g *drag) onPlane(pixel mgl64.Vec2, normal mgl64.Vec3) (mgl64.Vec3, bool) {
	ray, length := g.gizmo.view.Ray(pixel)
	t, ok := geom.PlaneThrough(g.gizmo.origin, normal).Meet(ray)
	return ray.At(t), ok && t <= length
}

// travel returns how far the cursor has gone across the handle's plane, or along a plane that holds its axis.
func (g *drag) travel(cursor mgl64.Vec2) (mgl64.Vec3, bool) {
	normal, axis := g.gizmo.toEye(), g.gizmo.axes.Col(g.handle.axis)
	switch g.handle.kind {
	case axisHandle:
		normal = normal.Sub(axis.Mul(axis.Dot(normal)))
	case planeHandle:
		normal = axis
	default:
		normal = g.gizmo.view.Forward()
	}
	from, okFrom := g.onPlane(g.from, normal)
	to, okTo := g.onPlane(cursor, normal)
	return to.Sub(from), okFrom && okTo
}

func (g *drag) move(cursor mgl64.Vec2, snap bool, typed *float64, last motion) {
	t, axes := g.tools, g.gizmo.axes
	others := func(n scene.Node) bool { return !g.doc.Selection.Covers(n) }
	travel, ok := g.travel(cursor)
	amounts := axes.Transpose().Mul3x1(travel)
	// Unsnapped, a drag is rounded to what a pixel can tell apart, so that files hold short numbers.
	step := math.Pow(10, math.Floor(math.Log10(g.gizmo.size/gizmoLength/t.Scale)))
	if snap {
		step = t.Snap.Move
	}
	for i := range amounts {
		switch {
		case g.handle.kind == axisHandle && i != g.handle.axis, g.handle.kind == planeHandle && i == g.handle.axis, amounts[i] == 0:
			amounts[i] = 0
		case snap && axes == mgl64.Ident3():
			amounts[i] = multiple(g.gizmo.origin[i]+amounts[i], step) - g.gizmo.origin[i]
		default:
			amounts[i] = multiple(amounts[i], step)
		}
	}
	switch g.motion.shift = axes.Mul3x1(amounts); {
	case typed != nil && g.handle.kind == axisHandle:
		g.motion.shift = axes.Col(g.handle.axis).Mul(*typed)
	case typed != nil && travel.Len() > 0:
		g.motion.shift = travel.Normalize().Mul(*typed)
	case g.handle.kind == vertexHandle:
		if hit, found := g.doc.World.Pick(picking.Under(g.gizmo.view, cursor), others); found {
			g.motion.shift = nearestCorner(g.gizmo.view, cursor, hit.Corners).Sub(g.handle.vertex)
		}
	case t.Snap.Surface && g.handle.kind != axisHandle:
		g.land(cursor, snap, others)
	case !ok:
		g.motion.shift = last.shift
	}
	t.Status = fmt.Sprintf("Move  %s m", formatVector(g.motion.shift))
}

// land stands the selection on the surface under the cursor.
func (g *drag) land(cursor mgl64.Vec2, snap bool, others func(scene.Node) bool) {
	hit := g.doc.Surface(g.tools.target.pane, cursor, others)
	up, at := mgl64.Vec3{0, 1, 0}, millimetres(hit.Point)
	if at[1] = hit.Point[1]; snap && hit.Normal[1] > 0.999 {
		at[0], at[2] = multiple(at[0], g.tools.Snap.Move), multiple(at[2], g.tools.Snap.Move)
	}
	if g.tools.Snap.Normal {
		up = hit.Normal
		g.motion.linear, g.motion.each = rotationBetween(geom.Rigid(&g.starts[len(g.starts)-1]).Col(1).Vec3(), up), false
	}
	g.motion.shift = at.Add(up.Mul(g.clearance)).Sub(g.gizmo.origin)
}

// rotationBetween returns the shortest turn from one unit vector to another.
func rotationBetween(from, to mgl64.Vec3) mgl64.Mat3 {
	axis, cos := from.Cross(to), from.Dot(to)
	if axis.Len() < 1e-9 && cos > 0 {
		return mgl64.Ident3()
	} else if axis.Len() < 1e-9 {
		return mgl64.HomogRotate3D(math.Pi, perpendicular(from)).Mat3()
	}
	return mgl64.HomogRotate3D(math.Atan2(axis.Len(), cos), axis.Normalize()).Mat3()
}

func (g *drag) rotate(cursor mgl64.Vec2, snap bool, typed *float64) {
	axis := g.gizmo.toEye()
	if g.handle.kind == axisHandle {
		axis = g.gizmo.axes.Col(g.handle.axis)
	}
	from, okFrom := g.onPlane(g.cursor, axis)
	to, okTo := g.onPlane(cursor, axis)
	if from, to = from.Sub(g.gizmo.origin), to.Sub(g.gizmo.origin); okFrom && okTo && math.Abs(axis.Dot(g.gizmo.toEye())) > 0.25 {
		g.turned += mgl64.RadToDeg(math.Atan2(axis.Dot(from.Cross(to)), from.Dot(to)))
	} else if tangent := g.gizmo.at(axis.Cross(g.gizmo.toEye())).Sub(g.gizmo.pixel); tangent.Len() > 0 {
		// Seen edge on, a ring is rolled like a wheel.
		g.turned += mgl64.RadToDeg(cursor.Sub(g.cursor).Dot(tangent) / tangent.Dot(tangent))
	}
	degrees := multiple(g.turned, 0.1)
	if typed != nil {
		degrees = *typed
	} else if snap {
		degrees = multiple(g.turned, g.tools.Snap.Angle)
	}
	if degrees != 0 {
		g.motion.linear = mgl64.HomogRotate3D(mgl64.DegToRad(degrees), axis).Mat3()
	}
	g.tools.Status = fmt.Sprintf("Rotate  %s°", scene.FormatNumbers(degrees))
}

func (g *drag) scale(cursor mgl64.Vec2, snap bool, typed *float64) {
	moved := cursor.Sub(g.from)
	factor := math.Exp2((moved[0] - moved[1]) / (gizmoLength * g.tools.Scale))
	if g.handle.kind == axisHandle {
		along := g.gizmo.at(g.gizmo.axes.Col(g.handle.axis)).Sub(g.gizmo.pixel)
		factor = 1 + moved.Dot(along)/along.Dot(along)
	}
	step := 0.01
	if snap {
		step = g.tools.Snap.Scale
	}
	// Scaled to nothing, a node would lose its rotation.
	if factor = multiple(factor, step); factor == 0 {
		factor = step
	}
	if typed != nil && *typed != 0 {
		factor = *typed
	}
	factors := mgl64.Vec3{factor, factor, factor}
	if g.handle.kind == axisHandle {
		factors = mgl64.Vec3{1, 1, 1}
		factors[g.handle.axis] = factor
	}
	if factor != 1 {
		g.motion.linear = g.gizmo.axes.Mul3(mgl64.Diag3(factors)).Mul3(g.gizmo.axes.Transpose())
	}
	g.tools.Status = fmt.Sprintf("Scale  ×%s", scene.FormatNumbers(factor))
}

func (g *drag) paint(c *canvas) {
	origin := g.gizmo.origin
	if g.handle.kind == axisHandle && g.tools.Tool != RotateTool {
		reach := g.gizmo.axes.Col(g.handle.axis).Mul(50 * g.gizmo.size)
		c.segment(origin.Sub(reach), origin.Add(reach), c.axis(g.handle.axis).Fade(0.6), 1)
	}
	if g.tools.Tool == RotateTool {
		c.Line([]mgl64.Vec2{g.from, g.gizmo.pixel, g.cursor}, c.theme.Text.Fade(0.6), g.tools.Scale)
	}
	if g.handle.kind == vertexHandle {
		c.point(g.handle.vertex.Add(g.motion.shift), hotInk)
	}
	c.Label(g.cursor.Add(mgl64.Vec2{20, 20}.Mul(g.tools.Scale)), g.tools.Status, c.theme.Text)
}

func formatVector(v mgl64.Vec3) string {
	v = millimetres(v)
	return fmt.Sprintf("X %s  Y %s  Z %s", scene.FormatNumbers(v[0]), scene.FormatNumbers(v[1]), scene.FormatNumbers(v[2]))
}
