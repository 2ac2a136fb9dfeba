package window

import (
	"time"

	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/viewport"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Screen draws worlds so that they fill a window. Where that is slow, it has a [Drafter] keep the camera moving.
type Screen struct {
	window  *Window
	library *engine.Library
	target  viewport.Target
	drafter Drafter
}

// NewScreen returns a screen for the worlds of a library, which lasts as long as a state.
func (w *Window) NewScreen(scope *engine.Scope, l *engine.Library) *Screen {
	s := &Screen{window: w, library: l, target: viewport.Target{Samples: 4, Progressive: true}}
	l.SetDevice(w.renderer)
	scope.Defer(func() {
		s.target.Delete()
		l.SetDevice(nil)
	})
	return s
}

// uploadTime is what a frame may spend on uploads. Where frames are slow, one may spend a quarter of its time,
// or models would take long to appear.
const uploadTime = 4 * time.Millisecond

// Draw uploads some of what has loaded, and draws a view of a world at a moment. Call it from the graphics stage.
func (s *Screen) Draw(w *engine.World, view geom.View, at scene.Moment) error {
	frameTime := time.Duration(imgui.CurrentIO().DeltaTime() * float32(time.Second))
	s.library.Upload(max(uploadTime, frameTime/4))
	s.target.Scale = float64(imgui.CurrentIO().DisplayFramebufferScale().X)
	_, err := s.drafter.Draw(s.window, &s.target, w, view, &viewport.Options{Moment: at})
	if at, owed := s.drafter.FullAt(); owed {
		s.window.WakeAfter(time.Until(at))
	}
	if s.library.Uploading() || s.library.Sharpening() {
		s.window.Settle()
	}
	return err
}

// Show fills the window with the last picture. Call it every frame, even one that does not draw.
func (s *Screen) Show() {
	texture, size := imgui.TextureID(s.target.Texture()), imgui.CurrentIO().DisplaySize()
	// OpenGL's rows run from the bottom up.
	topLeft, bottomRight := imgui.Vec2{Y: 1}, imgui.Vec2{X: 1}
	imgui.BackgroundDrawList().AddImageV(texture, imgui.Vec2{}, size, topLeft, bottomRight, opaqueWhite)
}
