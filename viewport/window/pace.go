package window

/*
// GLFW is linked in by cimgui-go, which has no Go names for these.
extern void glfwWaitEvents(void);
extern void glfwWaitEventsTimeout(double seconds);
*/
import "C"

import (
	"time"

	"github.com/AllenDang/giu"
)

// neverWait is the frame rate that giu is given. At any usual rate giu draws frames while nothing happens,
// so it gets one at which it never sleeps, and pace sleeps between its frames instead.
const neverWait = 1_000_000

// settleFrames is how many passes the UI takes to come to rest after input.
const settleFrames = 2

// Wake asks for a frame. Any goroutine may call it.
func (w *Window) Wake() {
	w.woken.Store(true)
	giu.Update()
}

// WakeAfter asks for a frame once some time has passed, unless another comes first.
func (w *Window) WakeAfter(d time.Duration) {
	at := time.Now().Add(d)
	if w.alarm.IsZero() || at.Before(w.alarm) {
		w.alarm = at
	}
}

// Settle asks for the frames that the UI needs to lay out something new. The next key or click waits for them.
func (w *Window) Settle() { w.unsettled = settleFrames }

// pace sleeps until input comes, or the engine or a worker wants a frame.
func (w *Window) pace() {
	w.endPictures()
	if w.closing {
		return
	}
	wait, wanted := w.loop.Due()
	if w.unsettled > 0 {
		wanted = true
	}
	if !w.alarm.IsZero() && (!wanted || time.Until(w.alarm) < wait) {
		wait, wanted = time.Until(w.alarm), true
	}
	w.alarm = time.Time{}
	switch {
	case w.woken.Load() || hasInput() || wanted && wait <= 0:
		// The next frame is due already.
	case wanted:
		C.glfwWaitEventsTimeout(C.double(wait.Seconds()))
	default:
		C.glfwWaitEvents()
	}
	w.woken.Store(false)
}
