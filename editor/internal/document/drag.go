package document

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"diorama/geom"
	"diorama/picking"
	"diorama/resources/asset"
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

// reach returns how far what nodes show extends from a point in a direction, or 0 if they show nothing.
func (d *Document) reach(nodes []scene.Node, from, direction mgl64.Vec3) float64 {
	d.World.Update()
	type posed struct {
		mesh      *asset.Mesh
		direction mgl64.Vec3
	}
	// Instances that are turned alike share the pass over their mesh.
	reach, known := math.Inf(-1), map[posed]float64{}
	for _, top := range nodes {
		for n := range d.Scene.Walk(top) {
			for id := range d.World.SolidsOf(n) {
				solid := d.World.Solids().Solid(id)
				key := posed{solid.Mesh, solid.Matrix.Mat3().Transpose().Mul3x1(direction)}
				own, ok := known[key]
				if !ok {
					own = math.Inf(-1)
					for _, p := range solid.Mesh.Positions {
						own = max(own, geom.Wide(p).Dot(key.direction))
					}
					known[key] = own
				}
				reach = max(reach, own+geom.Origin(&solid.Matrix).Sub(from).Dot(direction))
			}
		}
	}
	if math.IsInf(reach, -1) {
		return 0
	}
	return reach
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

func multiple(value, step float64) float64 {
	if step <= 0 {
		return value
	}
	if step < 1 && 1/step == math.Round(1/step) {
		return math.Round(value/step)/math.Round(1/step) + 0 // 3/10 is 0.3, and 3*0.1 is not.
	}
	return math.Round(value/step)*step + 0 // not -0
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
		case g.handle.kind == axisHandle && i != g.handle.axis, g.handle.kind == planeHandle && i == g.handle.axis, math.Abs(amounts[i]) < 1e-6*g.gizmo.size:
			amounts[i] = 0
		case snap && axes == mgl64.Ident3():
			amounts[i] = multiple(g.anchor[i]+amounts[i], step) - g.anchor[i]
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
			g.motion.shift = micrometres(nearestCorner(g.gizmo.view, cursor, hit.Corners).Sub(g.handle.vertex))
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
	up, at := mgl64.Vec3{0, 1, 0}, hit.Point
	if hit.Normal[1] > 0.999 {
		step, offset := 0.001, g.anchor.Sub(g.gizmo.origin)
		if snap {
			step = g.tools.Snap.Move
		}
		at[0], at[2] = multiple(at[0]+offset[0], step)-offset[0], multiple(at[2]+offset[2], step)-offset[2]
		at[1] -= at.Sub(hit.Point).Dot(hit.Normal) / hit.Normal[1]
	}
	if g.tools.Snap.Normal {
		up = hit.Normal
		g.motion.linear, g.motion.each = rotationBetween(g.up, up), false
	}
	g.motion.shift = micrometres(at.Add(up.Mul(g.clearance)).Sub(g.gizmo.origin))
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
	if typed != nil {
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

func formatVector(v mgl64.Vec3) string {
	v = millimetres(v)
	return fmt.Sprintf("X %s  Y %s  Z %s", scene.FormatNumbers(v[0]), scene.FormatNumbers(v[1]), scene.FormatNumbers(v[2]))
}
