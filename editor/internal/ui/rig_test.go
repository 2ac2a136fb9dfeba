package ui

import (
	"runtime"
	"testing"
	"time"

	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// screenSize is the size of the window that tests pretend to have.
var screenSize = Vec{X: 640, Y: 480}

// rig runs a kit in an ImGui context that has no window, and feeds it input.
type rig struct {
	kit *Kit
	io  *imgui.IO
	// content shows the widgets under test, in a panel that fills the screen.
	content func()
}

type noPacer struct{}

func (noPacer) Settle()                 {}
func (noPacer) WakeAfter(time.Duration) {}

func newRig(t *testing.T) *rig {
	runtime.LockOSThread()
	context := imgui.CreateContext()
	t.Cleanup(func() { imgui.DestroyContextV(context) })
	r := &rig{kit: &Kit{Theme: themes.Builtin()[0], Scale: 1, window: noPacer{}}, io: imgui.CurrentIO()}
	r.io.SetIniFilename("")
	r.io.SetDisplaySize(screenSize)
	r.io.SetConfigMacOSXBehaviors(false)
	r.kit.fonts.strong = r.io.Fonts().AddFontDefault()
	r.io.Fonts().Build()
	r.kit.applyStyle()
	return r
}

func (r *rig) show(content func()) {
	r.content = content
	r.settle()
}

// settle runs the frames that it takes for input to have its effect.
func (r *rig) settle() {
	for range 4 {
		imgui.NewFrame()
		imgui.SetNextWindowPos(Vec{})
		imgui.SetNextWindowSize(screenSize)
		imgui.BeginV("panel", nil, imgui.WindowFlagsNoDecoration|imgui.WindowFlagsNoMove)
		r.content()
		imgui.End()
		imgui.EndFrame()
	}
}

func (r *rig) move(to Vec) {
	r.io.AddMousePosEvent(to.X, to.Y)
	r.settle()
}

func (r *rig) button(down bool) {
	r.io.AddMouseButtonEvent(int32(imgui.MouseButtonLeft), down)
	r.settle()
}

func (r *rig) click(at Vec) {
	r.move(at)
	r.button(true)
	r.button(false)
}

func (r *rig) press(key imgui.Key) {
	r.io.AddKeyEvent(key, true)
	r.io.AddKeyEvent(key, false)
	r.settle()
}

// write types text, a character at a time.
func (r *rig) write(text string) {
	for _, char := range text {
		r.io.AddInputCharacter(uint32(char))
		r.settle()
	}
}

// lastItem returns the middle of the widget that was shown last.
func lastItem() Vec { return imgui.ItemRectMin().Add(imgui.ItemRectMax()).Div(2) }
