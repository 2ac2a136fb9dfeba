package sceneview

import (
	"diorama/editor/internal/panels"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/viewport/window"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// TakenKeys implements [panels.KeyTaker].
func (p *Panel) TakenKeys() panels.Keys {
	if p.Tools.Busy() {
		return panels.AllKeys
	}
	return panels.NoKeys
}

// feedTools gives the frame's input to the tools, if it is this pane's.
// within says that the cursor is in the pane, and onButton that it is on one of the pane's own controls.
func (p *Panel) feedTools(f *engine.Frame, n pane, within, onButton bool, onAxes tools.OnAxes) {
	busy, io := p.Tools.Busy(), imgui.CurrentIO()
	scrolled := io.MouseWheel() != 0 || io.MouseWheelH() != 0
	if within && !busy && (imgui.IsAnyMouseDown() || scrolled) {
		p.View.Current = n.index
	}
	// A gesture stays with its pane. Otherwise input follows the cursor, and the current pane learns that it has left.
	isCurrent := n.index == p.View.Current
	getsInput := within || isCurrent && !imgui.IsWindowHoveredV(0)
	if busy {
		getsInput = isCurrent
	}
	if !getsInput {
		return
	}
	in := p.readInput(f, n)
	// What is typed into a field is not for the tool, wherever the cursor rests.
	if !busy && io.WantTextInput() {
		in.Escape, in.Enter, in.Backspace, in.Typed = false, false, false, ""
	}
	if within && !onButton && !p.Rehearsal.Flying() {
		in.Over, in.Axes = !onAxes.Over, onAxes
	}
	p.View.Cursor = view.Cursor{Pane: n.index, Pixel: in.Cursor, Over: in.Over}
	if in.Over && imgui.IsMouseClickedBool(imgui.MouseButtonLeft) {
		p.Notices.Say("")
	}
	if in.Over && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) && !in.Shift && !in.Alt {
		p.doubleClick(in.Cursor)
	}
	outcome := p.Tools.Handle(p.View.Document(), n.Pane, in)
	p.Notices.Report(outcome.Err)
	if outcome.Menu {
		p.openContextMenu(n)
	}
}

func (p *Panel) readInput(f *engine.Frame, n pane) tools.Input {
	if imgui.IsMousePosValid() {
		p.lastCursor = n.cursor()
	}
	io := imgui.CurrentIO()
	return tools.Input{
		Cursor:        p.lastCursor,
		Left:          imgui.IsMouseDown(imgui.MouseButtonLeft),
		Middle:        imgui.IsMouseDown(imgui.MouseButtonMiddle),
		Right:         imgui.IsMouseDown(imgui.MouseButtonRight),
		Wheel:         float64(io.MouseWheel()),
		WheelSideways: float64(io.MouseWheelH()),
		Shift:         io.KeyShift(),
		Ctrl:          io.KeyCtrl(),
		Alt:           io.KeyAlt(),
		Escape:        panels.Escaped(),
		Enter:         ui.Entered(),
		Backspace:     imgui.IsKeyPressedBool(imgui.KeyBackspace),
		Typed:         ui.Typed(),
		Key:           p.toolKey(),
		Fly:           window.Movement(),
		Seconds:       f.Elapsed.Seconds(),
	}
}

// doubleClick selects the object inside an instance.
func (p *Panel) doubleClick(cursor mgl64.Vec2) {
	if p.Tools.Kind().Selects {
		p.Tools.SelectInside(cursor)
	}
}

// feedPlayer reads the keys and the mouse for play. A click on the picture captures the mouse, and Escape lets it go.
func (p *Panel) feedPlayer(within bool) {
	play := p.View.Play
	if play.Looking {
		play.Looking = !panels.Escaped() && !p.Asking()
	} else {
		play.Looking = within && imgui.IsMouseClickedBool(imgui.MouseButtonLeft)
	}
	p.Window.CaptureMouse(play.Looking)
	if !play.Paused {
		play.Session.Feed(p.Window.Input(play.Looking))
	}
}
