package document

import (
	"math"
	"testing"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Points on the gizmo.
var (
	arrowX, arrowY, arrowZ = vec{0.8, 0, 0}, vec{0, 0.8, 0}, vec{0, 0, 0.8}
	squareXZ, middle       = vec{0.4, 0, 0.4}, vec{}
)

// turn drags the ring about Y by some degrees.
func (r *rig) turn(degrees float64) {
	r.t.Helper()
	var path []px
	for i := range 9 {
		sin, cos := math.Sincos(mgl64.DegToRad(20 + degrees*float64(i)/8))
		path = append(path, r.pixel(r.handle(vec{0.9 * sin, 0, 0.9 * cos})))
	}
	r.drag(path[0], path[1:]...)
}

// stretch drags an arrow of the scale gizmo by a factor.
func (r *rig) stretch(arrow vec, factor float64) {
	r.t.Helper()
	from, along := r.pixel(r.handle(arrow)), r.pixel(r.handle(arrow.Normalize())).Sub(r.pixel(r.handle(middle)))
	r.drag(from, from.Add(along.Mul(factor-1)))
}

// enter presses a point of the gizmo, types, and presses Enter.
func (r *rig) enter(offset vec, text string) error {
	r.press(r.pixel(r.handle(offset)))
	for _, key := range text {
		if r.in.Backspace = key == '\b'; key != '\b' {
			r.in.Typed = string(key)
		}
		r.frame()
	}
	r.in.Enter = true
	r.frame()
	defer r.release()
	return r.outcome.Err
}

func TestMoveGizmo(t *testing.T) {
	nearAndFar(t, cube("A", "0.1 0 0", "rotation='0 90 0'"), func(r *rig) {
		r.choose("A")
		lines := r.paint(Overlays{}).lines
		r.same("arrows and squares", []int{lines[darkTheme.AxisX], lines[darkTheme.AxisY], lines[darkTheme.AxisZ]}, []int{2, 2, 2})
		r.oneStep("Move", func() { r.pull(arrowX, vec{1.2341, 0, 0}) })
		r.at("A", vec{1.33, 0, 0})
		r.pull(arrowY, vec{0, -0.7, 0})
		r.pull(squareXZ, vec{-1, 0, 2.2})
		r.at("A", vec{0.33, -0.7, 2.2})
		r.tools.Local = true
		r.pull(arrowX, vec{0, 0, -2})
		r.at("A", vec{0.33, -0.7, 0.2})
		r.same("rotation", r.local("A").Rotation, vec{0, 90, 0})
		r.lookFrom(vec{}, 15)
		r.pull(middle, vec{1, 2, 0})
		r.at("A", vec{1.33, 1.3, 0.2})
	})
}

func TestMovingAChildKeepsItsNumbersShort(t *testing.T) {
	nearAndFar(t, element("G", "position='0.3 0 0.7' rotation='0 90 0' scale='2 2 2'", cube("A", "0.1 0.2 0.3", "rotation='10 20 30'")), func(r *rig) {
		r.choose("A")
		r.pull(arrowX, vec{1.3, 0, 0})
		r.same("transform", r.local("A"), scene.Transform{Position: vec{0.1, 0.2, 0.95}, Rotation: vec{10, 20, 30}, Scale: vec{1, 1, 1}})
	})
}

func TestRotateGizmo(t *testing.T) {
	nearAndFar(t, cube("A", "-1 0 0")+cube("B", "1 0 0", "rotation='0 10 0'"), func(r *rig) {
		r.tools.Tool = RotateTool
		r.choose("A", "B")
		r.oneStep("Rotate", func() { r.turn(90) })
		r.at("A", vec{0, 0, 1})
		r.at("B", vec{0, 0, -1})
		r.tools.Each = true
		r.turn(-33.33)
		r.at("A", vec{0, 0, 1})
		r.same("rotations", []vec{r.local("A").Rotation, r.local("B").Rotation}, []vec{{0, 56.7, 0}, {0, 66.7, 0}})

		r.ok(r.Edit("Tilt", func(tx *scene.Transaction) {
			r.ChangeTransforms(tx, Rotation, func(v *vec) { *v = vec{} })
			tx.SetTransform(r.node("A"), scene.Transform{Position: r.base, Rotation: vec{0, 0, 90}, Scale: vec{1, 1, 1}})
		}))
		r.tools.Local = true
		r.turn(90)
		world := r.Scene.World(r.node("A"))
		r.near("A's own Y", world.Col(1).Vec3(), vec{-1, 0, 0}, 1e-9)
		r.near("A's own Z", world.Col(2).Vec3(), vec{0, 1, 0}, 1e-9)
	})
}

func TestScaleGizmo(t *testing.T) {
	nearAndFar(t, cube("A", "-1 0 0", "rotation='0 90 0'")+cube("B", "1 0 0"), func(r *rig) {
		scales := func() []vec { return []vec{r.local("A").Scale, r.local("B").Scale} }
		r.tools.Tool = ScaleTool
		r.choose("A", "B")
		r.oneStep("Scale", func() { r.stretch(arrowX, 2.003) })
		r.at("A", vec{-2, 0, 0})
		r.same("along the world's X", scales(), []vec{{1, 1, 2}, {2, 1, 1}})
		r.tools.Each, r.tools.Local = true, true
		r.stretch(arrowX, 1.5)
		r.at("A", vec{-2, 0, 0})
		r.same("along each one's X", scales(), []vec{{1.5, 1, 2}, {3, 1, 1}})
		from := r.pixel(r.handle(middle))
		r.drag(from, from.Add(px{gizmoLength, 0}))
		r.same("evenly", scales(), []vec{{3, 2, 4}, {6, 2, 2}})
		r.stretch(arrowY, -1)
		r.same("mirrored", scales(), []vec{{3, -2, 4}, {6, -2, 2}})
		r.same("rotation", r.local("A").Rotation, vec{0, 90, 0})
	})
}

func TestADragThatComesToNothingLeavesNothing(t *testing.T) {
	nearAndFar(t, element("G", "rotation='11 22 33'", cube("A", "0.123456789012 0 0", "rotation='1 2 3'")), func(r *rig) {
		r.choose("A")
		for tool, offset := range map[Tool]vec{MoveTool: arrowY, RotateTool: {0.3, 0, 0.85}, ScaleTool: arrowY} {
			r.tools.Tool = tool
			from := r.pixel(r.handle(offset))
			away := from.Add(px{60, 200})
			r.noStep("a shaky click", func() { r.drag(from, from.Add(px{2, 2})) })
			r.noStep("there and back", func() { r.drag(from, away, from) })
			for _, r.in.Alt = range []bool{true, false} {
				r.noStep("Escape", func() {
					before := r.text()
					r.hold(from, away)
					r.same("it changes during the drag", r.text() != before, true)
					r.same("its label", r.paint(Overlays{}).labels, []string{r.tools.Status})
					r.escape()
					r.moveTo(from.Add(px{90, 0}))
					r.release()
				})
			}
		}
	})
}

func TestStepsAndCtrl(t *testing.T) {
	nearAndFar(t, cube("A", "0.3 0.3 0"), func(r *rig) {
		r.choose("A")
		r.in.Ctrl = true
		r.pull(arrowX, vec{1.9, 0, 0})
		r.at("A", vec{2, 0.3, 0})
		r.tools.Snap.Steps = true
		r.pull(arrowX, vec{0.4, 0, 0})
		r.at("A", vec{2.4, 0.3, 0})
		r.in.Ctrl, r.tools.Snap.Move = false, 0.1
		r.pull(arrowZ, vec{0, 0, 0.32})
		r.at("A", vec{2.4, 0.3, 0.3})
		r.tools.Tool = RotateTool
		r.turn(41)
		r.tools.Tool = ScaleTool
		r.stretch(arrowY, 1.33)
		r.same("turned and scaled", []vec{r.local("A").Rotation, r.local("A").Scale}, []vec{{0, 45, 0}, {1, 1.3, 1}})
	})
}

func TestTilesOnTheGridStayOnIt(t *testing.T) {
	nearAndFar(t, floor+cube("A", "0 0.6 0")+cube("B", "1 0.6 0"), func(r *rig) {
		r.choose("A", "B")
		r.tools.Snap.Steps = true
		r.pull(arrowX, vec{2.1, 0, 0})
		r.at("A", vec{2, 0.6, 0})
		r.tools.Snap.Surface = true
		r.drag(r.pixel(r.handle(middle)), r.pixel(vec{-2.4, 0.1, 1.1}))
		r.at("A", vec{-3, 0.6, 1})
	})
}

func TestSurfaceSnap(t *testing.T) {
	nearAndFar(t, floor+cube("A", "0 3 0", "scale='1 2 1'")+cube("Wall", "-4 2 0", "scale='1 4 6'"), func(r *rig) {
		land := func(on vec) { r.drag(r.pixel(r.handle(middle)), r.pixel(on)) }
		up := func() vec { return r.Scene.World(r.node("A")).Col(1).Vec3() }
		r.choose("A")
		r.tools.Snap.Surface = true
		r.oneStep("Move", func() { land(vec{2, 0.1, 1}) })
		r.at("A", vec{2, 1.1, 1})
		land(vec{-4, 4, 1})
		r.at("A", vec{-4, 5, 1})
		r.tools.Snap.Normal = true
		land(vec{-3.5, 2, 1})
		r.at("A", vec{-2.5, 2, 1})
		r.near("up, on the wall", up(), vec{2, 0, 0}, 1e-9)
		land(vec{2, 0.1, 1})
		r.at("A", vec{2, 1.1, 1})
		r.near("up, on the floor again", up(), vec{0, 2, 0}, 1e-9)
	})
}

func TestVertexSnap(t *testing.T) {
	nearAndFar(t, cube("A", "0 0 0")+cube("B", "3.217 0.4 0", "scale='2 2 2'"), func(r *rig) {
		r.choose("A")
		r.tools.Snap.Vertex = true
		r.oneStep("Move", func() { r.drag(r.pixel(vec{0.45, -0.4, 0.5}), r.pixel(vec{2.3, -0.5, 1})) })
		r.at("A", vec{1.717, -0.1, 0.5})
	})
}

func TestTypedValues(t *testing.T) {
	nearAndFar(t, cube("A", "0 0 0"), func(r *rig) {
		r.choose("A")
		r.oneStep("Move", func() { r.ok(r.enter(arrowX, "-2*1.59\b")) })
		r.at("A", vec{-3, 0, 0})
		r.refused("comma", func() error { return r.enter(arrowX, "1,5") })
		r.refused("not a number", func() error { return r.enter(arrowX, "2*") })
		r.tools.Tool = RotateTool
		r.ok(r.enter(vec{0.3, 0, 0.85}, "12.5"))
		r.tools.Tool = ScaleTool
		r.ok(r.enter(middle, "3"))
		r.same("turned and scaled", []vec{r.local("A").Rotation, r.local("A").Scale}, []vec{{0, 12.5, 0}, {3, 3, 3}})
		r.refused("by 0", func() error { return r.enter(middle, "0") })
	})
}

func TestAltDragDuplicatesAndAgainRepeats(t *testing.T) {
	nearAndFar(t, cube("A", "0 0 0"), func(r *rig) {
		r.refused("no step", r.Again)
		r.choose("A")
		r.in.Alt = true
		r.oneStep("Duplicate and move", func() { r.pull(arrowX, vec{1.5, 0, 0}) })

		// Neither a command that failed nor one that was cancelled is the last step.
		r.choose()
		r.refused("nothing is selected", r.Duplicate)
		r.choose("A 2")
		tx := r.Begin("Array")
		r.ArrayIn(tx, r.Selection.Tops(), Array{Counts: [3]int{5}})
		r.Cancel(tx)

		r.oneStep("Duplicate and move", func() { r.ok(r.Again()) })
		r.same("tree and selection", []string{r.tree(), r.selected()}, []string{"A A 2 A 3", "A 3"})
		r.at("A", vec{})
		r.at("A 2", vec{1.5, 0, 0})
		r.at("A 3", vec{3, 0, 0})
	})
}

func TestLockedNodesStayWhereTheyAre(t *testing.T) {
	r := newRig(t, cube("A", "0 0 0")+cube("L", "5 0 0", "locked='true'"))
	r.choose("A", "L")
	r.pull(arrowY, vec{0, 1, 0})
	r.at("A", vec{0, 1, 0})
	r.at("L", vec{5, 0, 0})
	r.choose("L")
	r.same("the gizmo's lines", len(r.paint(Overlays{}).lines), 0)
	r.refused("locked", r.Drop)
	r.refused("locked", func() error { return r.Turn(90, false) })
	r.refused("locked", func() error { return r.MoveToView(r.pane) })
}

func TestADragOutlastsAChangeOfTool(t *testing.T) {
	r := newRig(t, cube("A", "0 0 0"))
	r.choose("A")
	from := r.handle(arrowX)
	r.press(r.pixel(from))
	r.tools.Tool = MeasureTool
	r.moveTo(r.pixel(from.Add(vec{2, 0, 0})))
	r.release()
	r.at("A", vec{2, 0, 0})
}
