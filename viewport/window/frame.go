package window

import (
	"diorama/viewport"

	"github.com/AllenDang/cimgui-go/imgui"
)

// A frame takes all the input that waits. It runs one pass of the UI, and one step of the loop, for each batch of the
// [queue], and only the last of those draws. So input never falls behind, however slow drawing is.

// mostSettlingPasses is how long a batch waits for a UI that never comes to rest, as while a scene loads.
const mostSettlingPasses = 8

// Times in seconds, as ImGui takes them.
const (
	// instant is the length of each pass but a frame's first, which takes all the time since the last frame.
	instant = 1e-6
	never   = 1e9
)

// beginFrame runs before giu begins the frame's first pass.
func (w *Window) beginFrame() {
	io := imgui.CurrentIO()
	w.pointer = io.MousePos()
	w.takeInput()
	// The backend is about to add where the mouse is now. Trickling keeps that from moving an older click.
	io.SetConfigInputTrickleEventQueue(true)
	w.beginPass()
	if !w.input.empty() {
		// A key that is down may have its release still waiting, so the time of a slow frame must not make it repeat.
		io.SetKeyRepeatDelay(never)
	}
}

// beginPass gives ImGui the next batch, unless that has to wait for the UI to settle.
func (w *Window) beginPass() {
	switch {
	case w.input.empty():
		w.unsettled = max(0, w.unsettled-1)
	case w.input.nextNeedsSettledUI() && w.unsettled > 0 && w.settlingPasses < mostSettlingPasses:
		w.unsettled--
		w.settlingPasses++
	default:
		w.feed(w.input.pop())
		w.settlingPasses = 0
		w.Settle()
	}
	if w.BeforeFrame != nil {
		w.BeforeFrame()
	}
}

// nextPass ends a pass without showing it, and begins another.
func (w *Window) nextPass() {
	io := imgui.CurrentIO()
	imgui.EndFrame()
	// While the mouse is outside the window, the backend tells a frame's first pass where it is now.
	// The input that waits is older than that.
	io.AddMousePosEvent(w.pointer.X, w.pointer.Y)
	w.beginPass()
	io.SetDeltaTime(instant)
	io.SetConfigInputTrickleEventQueue(false)
	imgui.NewFrame()
}

// runFrame runs within the first pass, and leaves the last open for giu to show. It reports whether the loop goes on.
func (w *Window) runFrame() (goesOn bool, err error) {
	if w.renderer == nil {
		w.renderer, err = viewport.NewRenderer()
		if err != nil {
			return false, err
		}
	}
	w.frames++
	imgui.CurrentIO().SetKeyRepeatDelay(w.keyRepeatDelay)
	w.takeInput()
	for !w.input.empty() {
		if !w.loop.StepWithoutDrawing() {
			return false, nil
		}
		w.nextPass()
	}
	return w.loop.Step(), nil
}
