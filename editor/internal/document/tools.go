package document

import (
	"diorama/geom"
	"diorama/icons"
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

// Snap says what a drag snaps to.
type Snap struct {
	// Steps turns on the three steps. Holding Ctrl does the opposite of it.
	Steps bool    `json:"steps"`
	Move  float64 `json:"move"`
	Angle float64 `json:"angle"`
	Scale float64 `json:"scale"`
	// Surface puts what is moved freely on the surface under the cursor, and Normal stands it up along that.
	Surface bool `json:"surface"`
	Normal  bool `json:"normal"`
	// Vertex drags the selection by one of its vertices onto another's.
	Vertex bool `json:"vertex"`
}

// Options are the tools' settings that last from one run to the next.
type Options struct {
	Snap Snap `json:"snap"`
	// Local turns the gizmo to the active node's axes.
	Local bool `json:"local"`
	// Each turns and scales each node about its own origin, instead of all about their centre.
	Each bool `json:"each"`
	// Enclosed makes a box take only what lies wholly in it.
	Enclosed bool    `json:"enclosed"`
	Scatter  Scatter `json:"scatter"`
	Sculpt   Sculpt  `json:"sculpt"`
}

// DefaultOptions returns the settings of a new user.
func DefaultOptions() Options {
	return Options{
		Snap:    Snap{Move: 1, Angle: 15, Scale: 0.1},
		Scatter: Scatter{Radius: 3, Density: 0.3, Turn: 360, MinScale: 0.8, MaxScale: 1.2},
		Sculpt:  Sculpt{Radius: 6, Strength: 0.5},
	}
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

// spot is a place on a surface that a tool shows under the cursor.
type spot struct{ point, normal mgl64.Vec3 }

// hovering is what was last found under the cursor. It spares a frame that changes nothing a pick.
type hovering struct {
	key       hoverKey
	candidate Candidate
	hot       handle
}

type hoverKey struct {
	target
	stamp
	world   int
	view    geom.View
	cursor  mgl64.Vec2
	options Options
	tool    Tool
	scale   float64
	noIcons bool
}

func (t *Tools) hover(in Input) {
	d := t.target.doc
	now := hoverKey{t.target, d.Selection.stamp(), d.World.Revision(), d.View(t.target.pane), in.Cursor, t.Options, t.Tool, t.Scale, t.noIcons}
	if last := &t.lastHover; in.Over && last.key == now {
		t.Hovered, t.hot, t.cursor = last.candidate, last.hot, nil
		return
	}
	t.Hovered, t.hot, t.cursor = Candidate{}, handle{}, nil
	switch {
	case !in.Over:
		return
	case t.Tool == MeasureTool:
		t.cursor = &spot{point: t.measurePoint(in)}
	case t.Tool == ScatterTool:
		t.cursor = t.scatterSpot(in.Cursor)
	case t.Tool == TerrainTool:
		_, t.cursor = t.terrainSpot(in.Cursor, scene.Node{})
	default:
		if t.hot = t.handleAt(in.Cursor); t.hot.kind == noHandle {
			t.Hovered = t.nearest(in.Cursor)
		}
	}
	if t.Tool <= ScaleTool {
		t.lastHover = hovering{now, t.Hovered, t.hot}
	}
}

// HoverLabel returns the name and icon of what is under the cursor, or "".
func (t *Tools) HoverLabel() (string, icons.Icon) {
	if d := t.target.doc; d != nil && d.Scene.Has(t.Hovered.Node) {
		return t.Hovered.Label, d.Icon(t.Hovered.Node)
	}
	return "", icons.None
}

// Icon returns the icon of a node's first component, or of a group or an empty node.
func (d *Document) Icon(n scene.Node) icons.Icon {
	if entries := d.Scene.Entries(n); len(entries) > 0 {
		return scene.IconOf(entries[0].Component)
	}
	if d.Scene.FirstChild(n).Slot() != 0 {
		return icons.Group
	}
	return icons.Node
}

// dragThreshold is how far the cursor must go, in pixels, before a press is a drag and not a click.
const dragThreshold = 4

func (t *Tools) dragged(from, to mgl64.Vec2) bool { return to.Sub(from).Len() >= dragThreshold*t.Scale }
