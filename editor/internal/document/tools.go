package document

import (
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Tool is what the left button does in the viewport.
type Tool uint8

// The tools. All up to ScaleTool select as well.
const (
	SelectTool Tool = iota
	MoveTool
	RotateTool
	ScaleTool
	MeasureTool
	ScatterTool
	TerrainTool
)

// Input is the state of the mouse and keys over a pane, for one frame.
type Input struct {
	// Cursor is in the pane's pixels, and Over says whether it is on the pane with nothing in between.
	Cursor              mgl64.Vec2
	Over                bool
	Left, Middle, Right bool
	Wheel               float64
	Shift, Ctrl, Alt    bool
	// Escape, Enter and Backspace were pressed in this frame, and Typed was typed.
	Escape, Enter, Backspace bool
	Typed                    string
	// Fly is the direction of the held flying keys: right, up and forward.
	Fly mgl64.Vec3
	// Seconds is the time since the last frame.
	Seconds float64
}

// Tools turns input into selection, camera moves and edits. One serves every document.
type Tools struct {
	Options
	Tool Tool
	// Scale is the size of the UI, which handles and icons follow.
	Scale float64
	// Models are what the scatter brush paints.
	Models []scene.Component

	// Hovered is what a click would select.
	Hovered Candidate
	// Status says how the last click or the current drag stands, such as "2 of 4".
	Status string

	gesture gesture
	target  target
	button  *bool
	// held is the last input. spent is set from the end of a gesture until its button is let go.
	held  Input
	spent bool

	canvas    canvas
	lastHover hovering
	gizmo     gizmoCache
	hot       handle
	cursor    *spot
	clicks    clickCycle
	measured  *measurement
	strokes   uint64
	outcome   Outcome
	// noIcons says that the last picture had no icons. What is not drawn is not picked.
	noIcons bool
}

// NewTools returns the move tool, with the given options.
func NewTools(o Options) *Tools { return &Tools{Options: o, Tool: MoveTool, Scale: 1} }

// target is where input goes.
type target struct {
	doc  *Document
	pane *Pane
}

func (t target) view() *geom.View { return new(t.doc.View(t.pane)) }

// A gesture lasts from a button's press to its release.
type gesture interface {
	update(in Input)
	end(in Input) error
	cancel()
}

// Outcome is what the UI must do after input.
type Outcome struct {
	// Menu asks for the context menu, after a right click.
	Menu bool
	Err  error
}

// Busy reports whether a drag is under way. Until it ends, input must go to the same pane, and shortcuts wait.
func (t *Tools) Busy() bool { return t.gesture != nil }

// Moving reports whether the gesture changes things even while the mouse rests.
func (t *Tools) Moving() bool {
	switch t.gesture.(type) {
	case *look:
		return t.held.Fly != mgl64.Vec3{}
	case *sculptStroke:
		return true
	}
	return false
}

// Cancel ends any gesture, and undoes what it did.
func (t *Tools) Cancel() {
	if t.gesture != nil {
		t.gesture.cancel()
		t.gesture, t.spent, t.Status = nil, true, ""
	}
}

// Handle takes one frame's input for a pane of a document.
func (t *Tools) Handle(d *Document, p *Pane, in Input) Outcome {
	if t.target.doc != d {
		t.Cancel()
		t.measured, t.clicks = nil, clickCycle{}
	}
	before := t.held
	t.held, t.outcome = in, Outcome{}
	t.spent = t.spent && (in.Left || in.Middle || in.Right)
	switch {
	case t.gesture == nil:
		t.target = target{d, p}
		t.hover(in)
		if in.Over && !t.spent {
			t.begin(in, before)
		}
	case in.Escape:
		t.Cancel()
	default:
		if t.gesture.update(in); !*t.button || in.Enter {
			ending := t.gesture
			t.gesture, t.spent, t.Status = nil, *t.button, ""
			t.outcome.Err = ending.end(in)
		}
	}
	return t.outcome
}

func (t *Tools) begin(in, before Input) {
	if in.Wheel != 0 {
		t.zoom(in)
		t.hover(in)
	}
	switch {
	case in.Right && !before.Right:
		t.gesture, t.button = &look{tools: t, last: in.Cursor}, &t.held.Right
	case in.Middle && !before.Middle:
		t.gesture, t.button = t.newOrbit(in), &t.held.Middle
	case in.Left && !before.Left:
		t.gesture, t.button = t.press(in), &t.held.Left
	}
	if t.gesture != nil {
		t.Hovered = Candidate{}
	}
}

func (t *Tools) press(in Input) gesture {
	switch {
	case t.hot.kind != noHandle:
		return t.newDrag(in)
	case in.Alt:
		return t.newOrbit(in)
	case t.Tool == MeasureTool:
		return t.newMeasurement(in)
	case t.Tool == ScatterTool:
		return t.newScatterStroke(in)
	case t.Tool == TerrainTool:
		return t.newSculptStroke(in)
	}
	return &boxSelect{tools: t, from: in.Cursor, to: in.Cursor}
}

// dragThreshold is how far the cursor must go, in pixels, before a press is a drag and not a click.
const dragThreshold = 4

func (t *Tools) dragged(from, to mgl64.Vec2) bool { return to.Sub(from).Len() >= dragThreshold*t.Scale }
