package tools_test

import (
	"math"
	"testing"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/overlay"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Points on the gizmo.
var (
	arrowX, arrowY, arrowZ = Vec{0.8, 0, 0}, Vec{0, 0.8, 0}, Vec{0, 0, 0.8}
	squareXZ, middle       = Vec{0.4, 0, 0.4}, Vec{}
)

// turn drags the ring about Y by some degrees.
func turn(r *Rig, degrees float64) {
	r.T.Helper()
	var path []Pixel
	for i := range 9 {
		sin, cos := math.Sincos(mgl64.DegToRad(20 + degrees*float64(i)/8))
		path = append(path, r.Pixel(handle(r, Vec{0.9 * sin, 0, 0.9 * cos})))
	}
	r.Drag(path[0], path[1:]...)
}

// stretch drags an arrow of the scale gizmo by a factor.
func stretch(r *Rig, arrow Vec, factor float64) {
	r.T.Helper()
	from, along := r.Pixel(handle(r, arrow)), r.Pixel(handle(r, arrow.Normalize())).Sub(r.Pixel(handle(r, middle)))
	r.Drag(from, from.Add(along.Mul(factor-1)))
}

// enter presses a point of the gizmo, types, and presses Enter.
func enter(r *Rig, offset Vec, text string) error {
	r.Press(r.Pixel(handle(r, offset)))
	for _, key := range text {
		r.In.Backspace = key == '\b'
		if key != '\b' {
			r.In.Typed = string(key)
		}
		r.Tick()
	}
	r.In.Enter = true
	r.Tick()
	defer r.Release()
	return r.Outcome.Err
}

func TestMoveGizmo(t *testing.T) {
	NearAndFar(t, Cube("A", "0.1 0 0", "rotation='0 90 0'"), func(r *Rig) {
		r.Choose("A")
		lines := r.Paint(overlay.Overlays{}).Lines
		r.Same("arrows and squares", []int{lines[DarkTheme.AxisX], lines[DarkTheme.AxisY], lines[DarkTheme.AxisZ]},
			[]int{2, 2, 2})
		r.OneStep("Move", func() { pull(r, arrowX, Vec{1.2341, 0, 0}) })
		r.At("A", Vec{1.33, 0, 0})
		pull(r, arrowY, Vec{0, -0.7, 0})
		pull(r, squareXZ, Vec{-1, 0, 2.2})
		r.At("A", Vec{0.33, -0.7, 2.2})
		r.Tools.Local = true
		pull(r, arrowX, Vec{0, 0, -2})
		r.At("A", Vec{0.33, -0.7, 0.2})
		r.Same("rotation", r.Local("A").Rotation, Vec{0, 90, 0})
		r.LookFrom(Vec{}, 15)
		pull(r, middle, Vec{1, 2, 0})
		r.At("A", Vec{1.33, 1.3, 0.2})
	})
}

func TestMovingAChildKeepsItsNumbersShort(t *testing.T) {
	NearAndFar(t, Element("G", "position='0.3 0 0.7' rotation='0 90 0' scale='2 2 2'",
		Cube("A", "0.1 0.2 0.3", "rotation='10 20 30'")), func(r *Rig) {
		r.Choose("A")
		pull(r, arrowX, Vec{1.3, 0, 0})
		r.Same("transform", r.Local("A"),
			scene.Transform{Position: Vec{0.1, 0.2, 0.95}, Rotation: Vec{10, 20, 30}, Scale: Vec{1, 1, 1}})
	})
}

func TestRotateGizmo(t *testing.T) {
	NearAndFar(t, Cube("A", "-1 0 0")+Cube("B", "1 0 0", "rotation='0 10 0'"), func(r *Rig) {
		r.Tools.Tool = tools.RotateTool
		r.Choose("A", "B")
		r.OneStep("Rotate", func() { turn(r, 90) })
		r.At("A", Vec{0, 0, 1})
		r.At("B", Vec{0, 0, -1})
		r.Tools.Each = true
		turn(r, -33.33)
		r.At("A", Vec{0, 0, 1})
		r.Same("rotations", []Vec{r.Local("A").Rotation, r.Local("B").Rotation}, []Vec{{0, 56.7, 0}, {0, 66.7, 0}})

		r.OK(r.Edit("Tilt", func(tx *scene.Transaction) {
			inspect.ChangeTransforms(r.Document, tx, inspect.Rotation, func(v *Vec) { *v = Vec{} })
			tx.SetTransform(r.Node("A"),
				scene.Transform{Position: r.Base, Rotation: Vec{0, 0, 90}, Scale: Vec{1, 1, 1}})
		}))
		r.Tools.Local = true
		turn(r, 90)
		world := r.Scene.World(r.Node("A"))
		r.Near("A's own Y", world.Col(1).Vec3(), Vec{-1, 0, 0}, 1e-9)
		r.Near("A's own Z", world.Col(2).Vec3(), Vec{0, 1, 0}, 1e-9)
	})
}

func TestScaleGizmo(t *testing.T) {
	NearAndFar(t, Cube("A", "-1 0 0", "rotation='0 90 0'")+Cube("B", "1 0 0"), func(r *Rig) {
		scales := func() []Vec { return []Vec{r.Local("A").Scale, r.Local("B").Scale} }
		r.Tools.Tool = tools.ScaleTool
		r.Choose("A", "B")
		r.OneStep("Scale", func() { stretch(r, arrowX, 2.003) })
		r.At("A", Vec{-2, 0, 0})
		r.Same("along the world's X", scales(), []Vec{{1, 1, 2}, {2, 1, 1}})
		r.Tools.Each, r.Tools.Local = true, true
		stretch(r, arrowX, 1.5)
		r.At("A", Vec{-2, 0, 0})
		r.Same("along each one's X", scales(), []Vec{{1.5, 1, 2}, {3, 1, 1}})
		from := r.Pixel(handle(r, middle))
		r.Drag(from, from.Add(Pixel{tools.GizmoLength, 0}))
		r.Same("evenly", scales(), []Vec{{3, 2, 4}, {6, 2, 2}})
		stretch(r, arrowY, -1)
		r.Same("mirrored", scales(), []Vec{{3, -2, 4}, {6, -2, 2}})
		r.Same("rotation", r.Local("A").Rotation, Vec{0, 90, 0})
	})
}

func TestADragThatComesToNothingLeavesNothing(t *testing.T) {
	NearAndFar(t, Element("G", "rotation='11 22 33'", Cube("A", "0.123456789012 0 0", "rotation='1 2 3'")),
		func(r *Rig) {
			r.Choose("A")
			for tool, offset := range map[tools.ID]Vec{tools.MoveTool: arrowY, tools.RotateTool: {0.3, 0, 0.85},
				tools.ScaleTool: arrowY} {
				r.Tools.Tool = tool
				from := r.Pixel(handle(r, offset))
				away := from.Add(Pixel{60, 200})
				r.NoStep("a shaky click", func() { r.Drag(from, from.Add(Pixel{2, 2})) })
				r.NoStep("there and back", func() { r.Drag(from, away, from) })
				for _, r.In.Alt = range []bool{true, false} {
					r.NoStep("Escape", func() {
						before := r.Text()
						r.Hold(from, away)
						r.Same("it changes during the drag", r.Text() != before, true)
						r.Same("its label", r.Paint(overlay.Overlays{}).Labels, []string{r.Tools.Status})
						r.Escape()
						r.MoveTo(from.Add(Pixel{90, 0}))
						r.Release()
					})
				}
			}
		})
}

func TestStepsAndCtrl(t *testing.T) {
	NearAndFar(t, Cube("A", "0.3 0.3 0"), func(r *Rig) {
		r.Choose("A")
		r.In.Ctrl = true
		pull(r, arrowX, Vec{1.9, 0, 0})
		r.At("A", Vec{2, 0.3, 0})
		r.Tools.Snap.Steps = true
		pull(r, arrowX, Vec{0.4, 0, 0})
		r.At("A", Vec{2.4, 0.3, 0})
		r.In.Ctrl, r.Tools.Snap.Move = false, 0.1
		pull(r, arrowZ, Vec{0, 0, 0.32})
		r.At("A", Vec{2.4, 0.3, 0.3})
		r.Tools.Tool = tools.RotateTool
		turn(r, 41)
		r.Tools.Tool = tools.ScaleTool
		stretch(r, arrowY, 1.33)
		r.Same("turned and scaled", []Vec{r.Local("A").Rotation, r.Local("A").Scale}, []Vec{{0, 45, 0}, {1, 1.3, 1}})
	})
}

func TestTilesOnTheGridStayOnIt(t *testing.T) {
	NearAndFar(t, Floor+Cube("A", "0 0.6 0")+Cube("B", "1 0.6 0"), func(r *Rig) {
		r.Choose("A", "B")
		r.Tools.Snap.Steps = true
		pull(r, arrowX, Vec{2.1, 0, 0})
		r.At("A", Vec{2, 0.6, 0})
		r.Tools.Snap.Surface = true
		r.Drag(r.Pixel(handle(r, middle)), r.Pixel(Vec{-2.4, 0.1, 1.1}))
		r.At("A", Vec{-3, 0.6, 1})
	})
}

func TestSurfaceSnap(t *testing.T) {
	NearAndFar(t, Floor+Cube("A", "0 3 0", "scale='1 2 1'")+Cube("Wall", "-4 2 0", "scale='1 4 6'"), func(r *Rig) {
		land := func(on Vec) { r.Drag(r.Pixel(handle(r, middle)), r.Pixel(on)) }
		up := func() Vec { return r.Scene.World(r.Node("A")).Col(1).Vec3() }
		r.Choose("A")
		r.Tools.Snap.Surface = true
		r.OneStep("Move", func() { land(Vec{2, 0.1, 1}) })
		r.At("A", Vec{2, 1.1, 1})
		land(Vec{-4, 4, 1})
		r.At("A", Vec{-4, 5, 1})
		r.Tools.Snap.Normal = true
		land(Vec{-3.5, 2, 1})
		r.At("A", Vec{-2.5, 2, 1})
		r.Near("up, on the wall", up(), Vec{2, 0, 0}, 1e-9)
		land(Vec{2, 0.1, 1})
		r.At("A", Vec{2, 1.1, 1})
		r.Near("up, on the floor again", up(), Vec{0, 2, 0}, 1e-9)
	})
}

func TestVertexSnap(t *testing.T) {
	NearAndFar(t, Cube("A", "0 0 0")+Cube("B", "3.217 0.4 0", "scale='2 2 2'"), func(r *Rig) {
		r.Choose("A")
		r.Tools.Snap.Vertex = true
		r.OneStep("Move", func() { r.Drag(r.Pixel(Vec{0.45, -0.4, 0.5}), r.Pixel(Vec{2.3, -0.5, 1})) })
		r.At("A", Vec{1.717, -0.1, 0.5})
	})
}

func TestTypedValues(t *testing.T) {
	NearAndFar(t, Cube("A", "0 0 0"), func(r *Rig) {
		r.Choose("A")
		r.OneStep("Move", func() { r.OK(enter(r, arrowX, "-2*1.59\b")) })
		r.At("A", Vec{-3, 0, 0})
		r.Refused("comma", func() error { return enter(r, arrowX, "1,5") })
		r.Refused("not a number", func() error { return enter(r, arrowX, "2*") })
		r.Tools.Tool = tools.RotateTool
		r.OK(enter(r, Vec{0.3, 0, 0.85}, "12.5"))
		r.Tools.Tool = tools.ScaleTool
		r.OK(enter(r, middle, "3"))
		r.Same("turned and scaled", []Vec{r.Local("A").Rotation, r.Local("A").Scale}, []Vec{{0, 12.5, 0}, {3, 3, 3}})
		r.Refused("by 0", func() error { return enter(r, middle, "0") })
	})
}

func TestAltDragDuplicatesAndAgainRepeats(t *testing.T) {
	NearAndFar(t, Cube("A", "0 0 0"), func(r *Rig) {
		r.Refused("no step", r.Again)
		r.Choose("A")
		r.In.Alt = true
		r.OneStep("Duplicate and move", func() { pull(r, arrowX, Vec{1.5, 0, 0}) })

		// Neither a command that failed nor one that was cancelled is the last step.
		r.Choose()
		r.Refused("nothing is selected", r.On(edit.Duplicate))
		r.Choose("A 2")
		tx := r.Begin("Array")
		edit.ArrayIn(r.Document, tx, r.Selection.Tops(), edit.Array{Counts: [3]int{5}})
		r.Cancel(tx)

		r.OneStep("Duplicate and move", func() { r.OK(r.Again()) })
		r.Same("tree and selection", []string{r.Tree(), r.Selected()}, []string{"A A 2 A 3", "A 3"})
		r.At("A", Vec{})
		r.At("A 2", Vec{1.5, 0, 0})
		r.At("A 3", Vec{3, 0, 0})
	})
}

func TestLockedNodesStayWhereTheyAre(t *testing.T) {
	r := NewRig(t, Cube("A", "0 0 0")+Cube("L", "5 0 0", "locked='true'"))
	r.Choose("A", "L")
	pull(r, arrowY, Vec{0, 1, 0})
	r.At("A", Vec{0, 1, 0})
	r.At("L", Vec{5, 0, 0})
	r.Choose("L")
	r.Same("the gizmo's lines", len(r.Paint(overlay.Overlays{}).Lines), 0)
	r.Refused("locked", r.On(edit.Drop))
	r.Refused("locked", func() error { return edit.Turn(r.Document, 90, false) })
	r.Refused("locked", func() error { return edit.MoveToView(r.Document, r.Pane) })
}

func TestADragOutlastsAChangeOfTool(t *testing.T) {
	r := NewRig(t, Cube("A", "0 0 0"))
	r.Choose("A")
	from := handle(r, arrowX)
	r.Press(r.Pixel(from))
	r.Tools.Tool = tools.MeasureTool
	r.MoveTo(r.Pixel(from.Add(Vec{2, 0, 0})))
	r.Release()
	r.At("A", Vec{2, 0, 0})
}

// handle returns the point of the gizmo that lies some arrow lengths along its axes.
func handle(r *Rig, offset Vec) Vec {
	r.T.Helper()
	point, ok := r.Tools.GizmoPoint(r.Document, r.Views.View(r.Pane), offset)
	if !ok {
		r.T.Fatal("there is no gizmo")
	}
	return point.Sub(r.Base)
}

// pull drags a point of the gizmo by some metres of the world.
func pull(r *Rig, offset, by Vec) {
	r.T.Helper()
	from := handle(r, offset)
	r.Drag(r.Pixel(from), r.Pixel(from.Add(by)))
}
