package window

import (
	"time"

	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/viewport"
	"diorama/viewport/draw"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"
)

// The calls in this file are all the UI that a small game needs. Each lasts one frame.

// Size returns the size of the window's content, in the units of views.
func (w *Window) Size() (width, height float64) {
	size := imgui.CurrentIO().DisplaySize()
	return max(1, float64(size.X)), max(1, float64(size.Y))
}

// Show fills the window with a picture, behind any UI.
func (w *Window) Show(t *viewport.Target) {
	imgui.BackgroundDrawList().AddImageV(imgui.TextureID(t.Texture()), imgui.Vec2{}, imgui.CurrentIO().DisplaySize(),
		imgui.Vec2{Y: 1}, imgui.Vec2{X: 1}, opaqueWhite)
}

// Colours as ImGui packs them, with alpha highest.
const (
	opaqueWhite = 0xffffffff
	shade       = 0xa0000000
)

// Text writes a line on a dark strip. Its middle is at fractions of the window's width and height.
func (w *Window) Text(x, y float64, text string) {
	width, height := w.Size()
	size := imgui.CalcTextSize(giu.Context.FontAtlas.RegisterString(text))
	at := imgui.Vec2{X: float32(int(x*width - float64(size.X)/2)), Y: float32(int(y*height - float64(size.Y)/2))}
	margin := imgui.Vec2{X: 8, Y: 4}
	list := imgui.BackgroundDrawList()
	list.AddRectFilledV(at.Sub(margin), at.Add(size).Add(margin), shade, 4, imgui.DrawFlagsNone)
	list.AddTextVec2(at, opaqueWhite, text)
}

// Crosshair marks the middle of the window.
func (w *Window) Crosshair() {
	middle := imgui.CurrentIO().DisplaySize().Mul(0.5)
	imgui.BackgroundDrawList().AddCircleFilled(middle, 3.5, shade)
	imgui.BackgroundDrawList().AddCircleFilled(middle, 2, opaqueWhite)
}

// Menu shows a title over a column of buttons, and returns the one that was clicked, or "". Enter chooses the first.
func (w *Window) Menu(title string, choices ...string) (chosen string) {
	imgui.SetNextWindowPosV(imgui.CurrentIO().DisplaySize().Mul(0.5), imgui.CondAlways, imgui.Vec2{X: 0.5, Y: 0.5})
	imgui.BeginV("##menu", nil, imgui.WindowFlagsNoDecoration|imgui.WindowFlagsAlwaysAutoResize|imgui.WindowFlagsNoMove|imgui.WindowFlagsNoSavedSettings)
	defer imgui.End()
	imgui.TextUnformatted(giu.Context.FontAtlas.RegisterString(title))
	button := imgui.Vec2{X: max(16*imgui.FontSize(), imgui.ItemRectSize().X), Y: 2.5 * imgui.FontSize()}
	for i, choice := range choices {
		if imgui.ButtonV(giu.Context.FontAtlas.RegisterString(choice), button) || i == 0 && pressed(imgui.KeyEnter) {
			chosen = choice
			w.Settle()
		}
	}
	return chosen
}

// Screen draws worlds so that they fill a window.
type Screen struct {
	window  *Window
	library *engine.Library
	target  viewport.Target
	builder draw.Builder
}

// NewScreen returns a screen for the worlds of a library, which lasts as long as a state.
func (w *Window) NewScreen(scope *engine.Scope, l *engine.Library) *Screen {
	s := &Screen{window: w, library: l, target: viewport.Target{Samples: 4}}
	l.SetDevice(w.renderer)
	scope.Defer(func() {
		s.target.Delete()
		l.SetDevice(nil)
	})
	return s
}

// uploadTime is what a frame may spend on uploads. A slow one may spend a quarter of its time, or it would stay bare for long.
const uploadTime = 4 * time.Millisecond

// Draw uploads some of what has loaded, and draws a view of a world at a moment. Call it from the graphics stage.
func (s *Screen) Draw(w *engine.World, view geom.View, at scene.Moment) error {
	frameTime := time.Duration(imgui.CurrentIO().DeltaTime() * float32(time.Second))
	if s.library.Upload(max(uploadTime, frameTime/4)); s.library.Uploading() {
		s.window.Settle()
	}
	s.target.Scale = float64(imgui.CurrentIO().DisplayFramebufferScale().X)
	return s.window.renderer.Draw(&s.target, s.builder.Build(w, view, &draw.Options{Moment: at}))
}

// Show fills the window with the last picture. Call it every frame, even one that does not draw.
func (s *Screen) Show() { s.window.Show(&s.target) }
