package tools

import "diorama/editor/internal/document"

// OnAxes says where the cursor is on the widget that shows the axes, in a pane's corner.
type OnAxes struct {
	// Over says that it is anywhere on the widget, and OnKnob that it is on the end of an axis, which is Side.
	Over, OnKnob bool
	Side         document.Side
}

// axesControls are the same in every scheme. They need no middle button and no Alt.
var axesControls = controls{{Orbit, 0, leftDrag}, {Pan, shift, leftDrag}, {Zoom, ctrl, leftDrag}}

const axesHint = "Click an axis to look along it. Drag to orbit, with Shift to pan, or with Ctrl to zoom."

// axesPress is a press on the widget. If it moves it is a drag of the camera, and if not, a click on a knob.
type axesPress struct {
	c       *Context
	pressed Input
	// drag is nil until the cursor has moved.
	drag *cameraDrag
}

func (a *axesPress) Update(in Input) {
	if a.drag == nil && a.c.dragged(a.pressed.Cursor, in.Cursor) {
		a.drag = newCameraDrag(a.c, a.pressed, axesControls, leftDrag, a.c.holdMiddle())
	}
	if a.drag != nil {
		a.drag.Update(in)
	}
}

func (a *axesPress) End(Input) error {
	if a.drag != nil || !a.pressed.Axes.OnKnob {
		return nil
	}
	side := a.pressed.Axes.Side
	// A click on the side that the pane already looks from goes to the opposite one.
	if now, ok := a.c.pane.Camera.Side(); ok && now == side {
		side ^= 1
	}
	a.c.doc.Views.Steer(a.c.pane).Face(side)
	return nil
}

func (a *axesPress) Cancel() {
	if a.drag != nil {
		a.drag.Cancel()
	}
}
