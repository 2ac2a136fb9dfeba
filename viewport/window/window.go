// Package window opens giu's window, paces its frames and feeds its input to the
// engine, for the editor and for games. A program opens one window, from its main goroutine.
package window

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"diorama/engine"
	"diorama/icons"
	"diorama/viewport"
	"diorama/viewport/internal/pacing"

	"github.com/AllenDang/cimgui-go/backend/glfwbackend"
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"
)

// Options describe a window.
type Options struct {
	Title string
	// Width and Height are 1600 and 900 if zero, and grow with [Window.Scale].
	// On a screen that is no larger, the window is maximised.
	Width, Height int
	// Hidden makes a window that only lends its GL context.
	Hidden bool
}

// Window is an open window. It is the [engine.Display] of its loop.
type Window struct {
	// BeforeFrame, if set, runs before each step of the loop begins its UI, when fonts may be changed.
	BeforeFrame func()
	// Panicked, if set, runs when a frame panics, before that ends the program.
	Panicked func()

	master   *giu.MasterWindow
	backend  *glfwbackend.GLFWBackend
	renderer *viewport.Renderer
	loop     *engine.Loop
	title    string

	// timed are the governors of the pictures in this frame.
	timed []*pacing.Governor

	woken atomic.Bool
	alarm time.Time
	// unsettled is how many more passes the UI needs to come to rest.
	unsettled int
	closing   bool
	// frames counts the frames, each of which may have several passes. capturedAt is the one in which the mouse was
	// last captured or freed.
	frames, capturedAt int

	input queue
	// settlingPasses is how many passes the next batch of input has waited.
	settlingPasses int
	// pointer is where the input that has been fed to the UI left the mouse.
	pointer        imgui.Vec2
	keyRepeatDelay float32

	dropped        []string
	closeRequested bool
}

// advice says what to do when no window opens.
func advice() string {
	if runtime.GOOS != "linux" {
		return "Check that the graphics driver has OpenGL 4.1, and update it"
	}
	return fmt.Sprintf("Check that the display %q is running and has OpenGL 4.1: update the graphics driver or, "+
		"with Mesa, set LIBGL_ALWAYS_SOFTWARE=1 to draw in software", os.Getenv("DISPLAY"))
}

// Open opens a window, or says why it cannot.
func Open(o Options) (w *Window, err error) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return nil, errors.New("there is no display: DISPLAY is not set. " +
			"Run this in a desktop session, or under xvfb-run")
	}
	defer func() {
		// giu panics when it cannot open a window.
		if fault := recover(); fault != nil {
			w, err = nil, fmt.Errorf("cannot open a window (%v). %s", fault, advice())
		}
	}()
	runtime.LockOSThread()
	if o.Width == 0 || o.Height == 0 {
		o.Width, o.Height = 1600, 900
	}
	var flags giu.MasterWindowFlags
	if o.Hidden {
		flags = giu.MasterWindowFlagsHidden
	} else {
		growWithDisplay()
	}
	w = &Window{master: giu.NewMasterWindow(o.Title, o.Width, o.Height, flags), title: o.Title}
	w.backend = giu.Context.Backend().(*giu.GLFWBackend).GLFWBackend
	w.master.SetStyle(nil)
	w.master.SetTargetFPS(neverWait)
	// giu's own callback panics on a key that it does not know. ImGui still gets every key.
	w.backend.SetKeyCallback(keepDigits)
	w.backend.SetSizeChangeCallback(func(_, _ int) {
		w.woken.Store(true)
		w.Settle()
	})
	w.master.SetDropCallback(func(paths []string) {
		w.dropped = append(w.dropped, paths...)
		w.woken.Store(true)
	})
	w.master.SetCloseCallback(func() bool {
		w.closeRequested = true
		w.woken.Store(true)
		return w.closing
	})
	w.backend.SetAfterRenderHook(w.pace)
	w.backend.SetBeforeRenderHook(w.beginFrame)
	io := imgui.CurrentIO()
	w.keyRepeatDelay = io.KeyRepeatDelay()
	io.SetConfigFlags(io.ConfigFlags() &^ (imgui.ConfigFlagsViewportsEnable | imgui.ConfigFlagsNavEnableKeyboard))
	io.SetConfigInputTextCursorBlink(false)
	if !o.Hidden {
		w.master.SetIcon([]image.Image{icons.Logo(32), icons.Logo(128)}...)
		w.fit(o.Width, o.Height)
	}
	return w, nil
}

// Run steps a loop until it quits. Then the window closes. A frame is one step, after as many steps without
// drawing as it takes for the loop to see each key and click that waits, in order.
func (w *Window) Run(loop *engine.Loop) (err error) {
	w.loop = loop
	w.Settle()
	w.master.Run(func() {
		if w.closing {
			return
		}
		finished := false
		defer func() {
			if !finished && w.Panicked != nil {
				w.Panicked()
			}
		}()
		var goesOn bool
		goesOn, err = w.runFrame()
		if !goesOn {
			w.closing = true
			w.master.Close()
		}
		finished = true
	})
	return err
}

// Renderer returns the window's renderer. It exists from the first frame on.
func (w *Window) Renderer() *viewport.Renderer { return w.renderer }

// SetVSync implements [engine.Display].
func (w *Window) SetVSync(on bool) {
	interval := 0
	if on {
		interval = 1
	}
	_ = w.backend.SetSwapInterval(glfwbackend.GLFWWindowFlags(interval)) // It never fails.
}

// Flush implements [engine.Display].
func (w *Window) Flush() { w.renderer.Flush() }

// Present implements [engine.Display]. giu swaps the buffers as soon as the step returns to it.
func (w *Window) Present() {}

// SetTitle changes the window's title.
func (w *Window) SetTitle(title string) {
	if title != w.title {
		w.title = title
		w.master.SetTitle(title)
	}
}

// Scale returns how much larger than usual the display wants things drawn.
func (w *Window) Scale() float64 {
	if runtime.GOOS == "darwin" {
		return 1 // Its sizes are in points, and a dense display gives each of those more pixels.
	}
	scale, _ := w.backend.ContentScale()
	return max(1, float64(scale))
}

// Dropped returns the paths that have been dropped on the window since the last call.
func (w *Window) Dropped() (paths []string) {
	paths, w.dropped = w.dropped, nil
	return paths
}

// CloseRequested reports whether the user has tried to close the window since the last call.
// The window stays open until the loop quits.
func (w *Window) CloseRequested() (requested bool) {
	requested, w.closeRequested = w.closeRequested, false
	return requested
}
