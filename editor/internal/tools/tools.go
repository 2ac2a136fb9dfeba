package tools

import (
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/placing"
	"diorama/scene"
	"diorama/themes"
)

// Tools hands input to the camera or to the chosen tool. One serves every document.
type Tools struct {
	Context
	// Tool is the chosen one.
	Tool ID

	// made holds the tools that have been used on the context's document.
	made    map[ID]Tool
	gesture Gesture
	// button is the gesture's, and last is the input of the frame before.
	button button
	last   Input
	// spent is set from the end of a gesture until its button is let go.
	spent     bool
	lastHover hovering
	// hotExtent is the handle of an extent that the cursor is on.
	hotExtent extentHandle
	canvas    overlay.Canvas
	// carried is the piece that is being dragged over a pane, or nil.
	carried *carrying
}

// Outcome is what the UI must do after input.
type Outcome struct {
	// Menu asks for the context menu, after a right click.
	Menu bool
	Err  error
}

// button reports whether one of the mouse's buttons is held.
type button func(Input) bool

func leftButton(in Input) bool   { return in.Left }
func middleButton(in Input) bool { return in.Middle }
func rightButton(in Input) bool  { return in.Right }

// New returns tools with the given options, of which Move is chosen.
func New(o Options) *Tools {
	c := Context{Options: o, Scale: 1, Placer: placing.NewPlacer()}
	return &Tools{Context: c, Tool: MoveTool, made: map[ID]Tool{}}
}

// Kind returns the chosen tool's line of [Table], or the first line if there is no such tool.
func (t *Tools) Kind() *Kind {
	i := slices.IndexFunc(Table, func(k Kind) bool { return k.ID == t.Tool })
	return &Table[max(i, 0)]
}

func (t *Tools) chosen() Tool {
	if t.made[t.Tool] == nil {
		t.made[t.Tool] = t.Kind().New()
	}
	return t.made[t.Tool]
}

// Choose takes up a tool, to work on a document.
func (t *Tools) Choose(id ID, d *document.Document) {
	t.Tool = id
	if tool, ok := t.chosen().(Preparer); ok {
		tool.Prepare(&t.Context, d)
	}
}

// Configurable returns the chosen tool, if it has settings of its own.
func (t *Tools) Configurable() (Configurable, bool) {
	tool, ok := t.chosen().(Configurable)
	return tool, ok
}

// Busy reports whether a gesture is under way. Until it ends, input must go to the same pane, and shortcuts wait.
func (t *Tools) Busy() bool { return t.gesture != nil }

// CameraHint says what the keys do in the motion of the camera that is under way or under the cursor, or is "".
func (t *Tools) CameraHint() string {
	switch gesture := t.gesture.(type) {
	case *look:
		if gesture.moved {
			return lookHint
		}
	case *axesPress:
		return axesHint
	case nil:
		if t.last.Axes.Over {
			return axesHint
		}
	}
	return ""
}

// TakesKey reports whether a shortcut is the hovering tool's, so that it must run no command.
func (t *Tools) TakesKey(shortcut string) bool {
	return t.last.Over && slices.Contains(t.TakenKeys(), shortcut)
}

// TakenKeys returns the shortcuts that belong in [Input.Key].
func (t *Tools) TakenKeys() []string {
	if t.carried != nil {
		return placeKeys
	}
	if tool, ok := t.chosen().(KeyTaker); ok {
		return tool.TakenKeys()
	}
	return nil
}

// Moving reports whether the gesture changes things even while the mouse rests.
func (t *Tools) Moving() bool {
	gesture, ok := t.gesture.(Continuous)
	return ok && gesture.Moving()
}

// Cancel ends any gesture, and undoes what it did.
func (t *Tools) Cancel() {
	if t.gesture != nil {
		t.gesture.Cancel()
		t.gesture, t.spent, t.Status = nil, true, ""
	}
}

// Handle takes one frame's input for a pane of a document.
func (t *Tools) Handle(d *document.Document, p *document.Pane, in Input) (outcome Outcome) {
	t.switchTo(d)
	t.spent = t.spent && (in.Left || in.Middle || in.Right)
	switch {
	case t.gesture == nil:
		t.pane = p
		t.hover(in)
		if (in.Over || in.Axes.Over) && !t.spent {
			outcome.Err = t.begin(in)
		}
	case in.Escape:
		t.Cancel()
	default:
		outcome = t.advance(in)
	}
	t.last = in
	return outcome
}

// switchTo makes input go to a document, and forgets what belonged to any other.
func (t *Tools) switchTo(d *document.Document) {
	if t.doc == d {
		return
	}
	t.Cancel()
	t.StopCarrying()
	if t.doc != nil {
		t.doc.Ghost.Release()
		t.Placer.FloorFixed = false
	}
	clear(t.made)
	t.doc, t.clicks = d, clickCycle{}
}

// begin takes scrolling, and starts the gesture of a button that has just been pressed.
func (t *Tools) begin(in Input) (err error) {
	if t.scrollCamera(in) {
		t.hover(Input{Cursor: in.Cursor, Over: in.Over, Shift: in.Shift, Ctrl: in.Ctrl, Alt: in.Alt})
	}
	leftPressed, rightPressed := in.Left && !t.last.Left, in.Right && !t.last.Right
	switch {
	case rightPressed && t.wantsDrag(in, rightDrag):
		t.gesture, t.button = t.beginDrag(in, rightDrag), rightButton
	case rightPressed:
		t.gesture, t.button = &look{c: &t.Context, last: in.Cursor}, rightButton
	case in.Middle && !t.last.Middle && t.wantsDrag(in, middleDrag):
		t.gesture, t.button = t.beginDrag(in, middleDrag), middleButton
	case leftPressed && in.Axes.Over:
		t.gesture, t.button = &axesPress{c: &t.Context, pressed: in}, leftButton
	case leftPressed && !t.onHandle && t.wantsDrag(in, leftDrag):
		t.gesture, t.button = t.beginDrag(in, leftDrag), leftButton
	case leftPressed && t.doc.Pointing() != nil:
		t.point(in)
		t.spent = true
	case leftPressed && t.hotExtent.Field != nil:
		t.gesture, t.button = &extentDrag{c: &t.Context, handle: t.hotExtent, from: in.Cursor}, leftButton
	case leftPressed:
		t.gesture, err = t.chosen().Press(&t.Context, in)
		t.button = leftButton
	}
	if t.gesture != nil {
		t.Hovered, t.lastHover = Candidate{}, hovering{}
	}
	return err
}

// advance updates the gesture, and ends it if its time has come.
func (t *Tools) advance(in Input) Outcome {
	gesture := t.gesture
	gesture.Update(in)
	ended := t.button(t.last) && !t.button(in)
	if staged, ok := gesture.(Staged); ok && ended {
		ended = !staged.NextStage()
	}
	if !ended && !in.Enter {
		return Outcome{}
	}
	t.gesture, t.spent, t.Status = nil, t.button(in), ""
	looked, isLook := gesture.(*look)
	return Outcome{Menu: isLook && !looked.moved, Err: gesture.End(in)}
}

// Paint draws the guides, the icons, the tool and the gesture over a pane.
func (t *Tools) Paint(
	d *document.Document, p *document.Pane, painter overlay.Painter, theme *themes.Theme, o overlay.Overlays,
) {
	t.canvas.Begin(painter, d.Views.View(p), theme, t.Scale)
	t.canvas.PaintGuides(d, o)
	t.noIcons = !o.Icons
	if o.Icons {
		var hovered scene.Node
		if t.doc == d {
			hovered = t.Hovered.Node
		}
		t.canvas.PaintMarkers(d, hovered)
	}
	hasInput := t.doc == d && t.pane == p
	// Handles would only hide the node that is to be pointed at.
	if d.Pointing() == nil {
		t.chosen().Paint(&t.Context, Picture{&t.canvas, d, hasInput})
		t.paintExtentHandles(Picture{&t.canvas, d, hasInput})
	}
	if t.carried != nil && hasInput {
		t.carried.preview.paint(&t.canvas)
	}
	if gesture, ok := t.gesture.(Painted); ok && hasInput {
		gesture.Paint(&t.canvas)
	}
}
