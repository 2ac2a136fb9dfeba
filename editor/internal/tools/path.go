package tools

import (
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/overlay"
	"diorama/engine"
	"diorama/geom"
	"diorama/icons"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// PathTool lays paths, and edits their points.
const PathTool ID = "tool-path"

var pathKind = Kind{
	ID: PathTool, Label: "Path", Icon: icons.Route, Keys: "P",
	Help: "Click to lay points: the first closes the loop, and Enter ends. " +
		"Drag a point to move it, click the curve to insert one, and Backspace deletes one.",
	New: func() Tool { return &pathTool{} },
}

// pathTool keeps almost no state, so that undo cannot confuse it: while an end of an open path is
// the active node, a click on the ground adds a point there. Otherwise it starts a new path.
type pathTool struct {
	// start is the first point of a path that has no second yet, or nil. The scene does not hold it so far.
	start *mgl64.Vec3
	aim   pathAim
	// preview is the curve in the world that a press would give, or nil.
	preview *scene.Curve
}

// pathAim is what a press would do.
type pathAim struct {
	action pathAction
	at     mgl64.Vec3
	path   scene.Node
	// point is the one to grab, or the one before which to add another. The root adds it last.
	point scene.Node
}

type pathAction uint8

const (
	noPathAction pathAction = iota
	startPath
	createPath
	addPoint
	grabPoint
	// closePath grabs a point too. It closes the path only if no drag follows.
	closePath
)

var roadWidths = Range{Unit: "m", Least: 0.1, Most: edit.MaxRoadWidth, Step: 0.05}

var fenceSides = []string{
	edit.NoFence:          "None",
	edit.FenceOnLeft:      "Left",
	edit.FenceOnRight:     "Right",
	edit.FenceOnBothSides: "Both sides",
	edit.FenceAlongPath:   "On the path",
}

func (*pathTool) Configure(c *Context, form Form) {
	o := &c.Path
	form.Check("Smooth", "Bends through the points.", &o.Smooth)
	form.Check("Road", "Sweeps a strip along the next path.", &o.Road)
	form.Number("Width", "Of the road, which the fences run beside.", &o.Width, roadWidths)
	form.Check("Grade", "Brings the terrain to the height of the next path.", &o.Grade)
	help := "Made of the models below, or with none of plain posts and rails."
	o.Fences = edit.FenceSides(form.List("Fences", help, fenceSides, int(o.Fences)))
	if o.Fences != edit.NoFence {
		form.Models(&c.Fence)
	}
}

// Prepare forgets a path that was begun before another tool was used.
func (t *pathTool) Prepare(*Context, *document.Document) { *t = pathTool{} }

func (t *pathTool) Hover(c *Context, in Input) {
	t.takeKeys(c, in)
	t.aim, t.preview = pathAim{}, nil
	if in.Over {
		t.aim = t.aimAt(c, in)
		t.preview = t.previewOf(c)
	}
}

func (t *pathTool) takeKeys(c *Context, in Input) {
	d := c.doc
	if in.Escape {
		t.start = nil
	}
	if !in.Over || !in.Enter && !in.Backspace {
		return
	}
	path, ok := editablePath(d)
	active, _ := d.Selection.Active()
	switch {
	case t.start != nil:
		t.start = nil
	case ok && in.Enter:
		d.Selection.Set(path)
	case ok && active != path:
		_ = edit.RemovePoint(d, active) // Removing a node that the scene has cannot fail.
	}
}

// editablePath returns the active path, unless it is locked.
func editablePath(d *document.Document) (scene.Node, bool) {
	path, ok := overlay.ActivePath(d)
	return path, ok && d.Free(path)
}

// openEnd returns the active path and point, if that is an end from which the path can grow.
func openEnd(d *document.Document) (path, end scene.Node, ok bool) {
	path, ok = editablePath(d)
	if !ok {
		return path, end, false
	}
	end, _ = d.Selection.Active()
	component, _ := scene.Get[scene.Path](d.Scene, path)
	first, last := d.Scene.FirstChild(path), d.Scene.LastChild(path)
	// A path that has no points yet grows from its own node.
	return path, end, !component.Closed && (end == first || end == last || !d.Scene.Has(first))
}

func (t *pathTool) aimAt(c *Context, in Input) pathAim {
	s := c.doc.Scene
	if t.start != nil {
		return pathAim{action: createPath, at: c.pathSpot(in)}
	}
	path, end, growing := openEnd(c.doc)
	if point, ok := c.pathPointAt(in.Cursor, growing); ok {
		aim := pathAim{action: grabPoint, at: s.World(point).Col(3).Vec3(), path: s.Parent(point), point: point}
		first, last := s.FirstChild(path), s.LastChild(path)
		isOtherEnd := point != end && (point == first || point == last)
		if growing && isOtherEnd && s.Next(first) != last {
			aim.action = closePath
		}
		return aim
	}
	if aim, ok := c.curveAt(in.Cursor); ok {
		return aim
	}
	switch {
	case !growing:
		return pathAim{action: startPath, at: c.pathSpot(in)}
	case end == path || end == s.LastChild(path):
		return pathAim{action: addPoint, at: c.pathSpot(in), path: path}
	}
	return pathAim{action: addPoint, at: c.pathSpot(in), path: path, point: end}
}

// pathPointAt returns the point that is nearest to a pixel, if any is near: of any path, or of the active one only.
func (c *Context) pathPointAt(pixel mgl64.Vec2, activeOnly bool) (nearest scene.Node, found bool) {
	d, view, reach := c.doc, c.view(), overlay.PointRadius*c.Scale
	active, _ := overlay.ActivePath(d)
	for o := range d.World.With(scene.TypeOf(scene.Path{})) {
		if !isEditable(d, o) || activeOnly && o.Node() != active {
			continue
		}
		for point, at := range overlay.PathPoints(d.Scene, o.Node(), view) {
			if distance := at.Sub(pixel).Len(); distance <= reach && d.Selectable(point) {
				nearest, found, reach = point, true, distance
			}
		}
	}
	return nearest, found
}

// isEditable reports whether an object is one of the document's own nodes, and can be selected.
func isEditable(d *document.Document, o engine.Object) bool {
	return !o.Expanded() && d.Scene.Has(o.Node()) && d.Selectable(o.Node())
}

// curveAt returns the insertion of a point where the active path's curve passes near a pixel.
func (c *Context) curveAt(pixel mgl64.Vec2) (aim pathAim, found bool) {
	d, view, reach := c.doc, c.view(), overlay.PointRadius*c.Scale
	path, ok := editablePath(d)
	curve := d.CurveOf(path)
	if !ok || curve == nil {
		return aim, false
	}
	matrix, joints := d.Scene.World(path), curve.Joints()
	ray, _ := view.Ray(pixel)
	var passed, distance float64
	for i := range len(joints) - 1 {
		from, to := geom.Point(&matrix, joints[i]), geom.Point(&matrix, joints[i+1])
		length, into := joints[i+1].Sub(joints[i]).Len(), nearestToRay(from, to, ray)
		at := from.Add(to.Sub(from).Mul(into))
		if seen, ahead := view.Project(at); ahead && seen.Sub(pixel).Len() <= reach {
			aim, found = pathAim{action: addPoint, at: at, path: path}, true
			reach, distance = seen.Sub(pixel).Len(), passed+into*length
		}
		passed += length
	}
	points := slices.Collect(d.Scene.Children(path))
	if next, _ := slices.BinarySearch(curve.Stops(), distance); next < len(points) {
		aim.point = points[next]
	}
	return aim, found
}

// nearestToRay returns how far along a segment it comes nearest to a ray, from 0 to 1.
func nearestToRay(from, to mgl64.Vec3, ray geom.Ray) float64 {
	along, start := to.Sub(from).Cross(ray.Dir), ray.Origin.Sub(from).Cross(ray.Dir)
	if along.LenSqr() == 0 {
		return 0
	}
	return max(0, min(1, start.Dot(along)/along.LenSqr()))
}

// previewOf returns the curve that a press would give, if it would lengthen or close one.
func (t *pathTool) previewOf(c *Context) *scene.Curve {
	s, aim := c.doc.Scene, t.aim
	var path scene.Path
	var points []mgl64.Vec3
	switch aim.action {
	case createPath:
		points = []mgl64.Vec3{*t.start, aim.at}
	case addPoint, closePath:
		path, _ = scene.Get[scene.Path](s, aim.path)
		path.Closed = path.Closed || aim.action == closePath
		for point := range s.Children(aim.path) {
			if aim.action == addPoint && point == aim.point {
				points = append(points, aim.at)
			}
			points = append(points, s.World(point).Col(3).Vec3())
		}
		if !s.Has(aim.point) {
			points = append(points, aim.at)
		}
	}
	curve, _ := path.Through(points) // Too few points have no preview.
	return curve
}

func (t *pathTool) Press(c *Context, in Input) (Gesture, error) {
	d, aim := c.doc, t.aim
	t.aim, t.preview = pathAim{}, nil
	drag := &pointDrag{c: c, point: aim.point, from: in.Cursor, closes: aim.action == closePath}
	switch aim.action {
	case noPathAction:
		return nil, nil
	case startPath:
		t.start = &aim.at
		d.Selection.Set()
		return nil, nil
	case createPath:
		// The second click of a double click lays no point.
		if first, _ := c.view().Project(*t.start); !c.dragged(first, in.Cursor) {
			return nil, nil
		}
		drag.tx = d.Begin("Add path")
		path := edit.AddPath(d, drag.tx, *t.start, c.Path, c.Fence)
		drag.point, t.start = edit.AddPoint(d, drag.tx, path, scene.Node{}, aim.at), nil
	case addPoint:
		drag.tx = d.Begin("Add point")
		drag.point = edit.AddPoint(d, drag.tx, aim.path, aim.point, aim.at)
	case grabPoint, closePath:
		drag.tx = d.Begin("Move point")
	}
	if !d.Scene.Has(drag.point) {
		return nil, d.Commit(drag.tx) // The transaction has failed, and says why.
	}
	d.Selection.Set(drag.point)
	return drag, nil
}

func (t *pathTool) Paint(c *Context, p Picture) {
	d := p.Doc
	// The active path is drawn with every tool.
	active, _ := overlay.ActivePath(d)
	for o := range d.World.With(scene.TypeOf(scene.Path{})) {
		if isEditable(d, o) && o.Node() != active {
			p.PaintPath(d, o.Node(), p.Theme.TextDim)
		}
	}
	if d != c.doc {
		return
	}
	if t.preview != nil {
		p.PaintCurve(t.preview, mgl64.Ident4(), hotInk.Fade(0.8))
	}
	if t.start != nil {
		p.Point(*t.start, hotInk)
	}
	if t.aim.action != noPathAction {
		p.Point(t.aim.at, hotInk)
	}
	if pixel, ahead := p.View.Project(t.aim.at); ahead && t.aim.action == closePath {
		p.Label(pixel.Add(mgl64.Vec2{10, 10}.Mul(c.Scale)), "Close the loop", p.Theme.Text)
	}
}
