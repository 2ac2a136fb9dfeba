package window

/*
// GLFW is linked in by cimgui-go, which has no Go name for this.
extern void *glfwGetCurrentContext(void);
extern void glfwSetInputMode(void *window, int mode, int value);
extern int glfwGetInputMode(void *window, int mode);
*/
import "C"

import (
	"diorama/engine"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// Controls says in one line what [Window.Input] reads. [NameMovement] suits it to the user's keyboard.
const Controls = "WASD move   Shift run   Space jump   F grab or drop   Click throw   V fly (Q/E down and up)"

const degreesPerPixel = 0.15

// GLFW's numbers for the cursor's mode.
const (
	cursorMode     = 0x00033001
	cursorNormal   = 0x00034001
	cursorDisabled = 0x00034003
)

// Input returns what the keyboard and the mouse ask for in this frame: see [Controls].
// The mouse counts only while looking, and keys only while no text is being typed.
func (w *Window) Input(looking bool) (in engine.Input) {
	io := imgui.CurrentIO()
	// The first frames after capturing are ignored: the mouse jumps then, and the click that captured it is no throw.
	if looking && w.frames-w.capturedAt > settleFrames {
		delta := io.MouseDelta()
		in.Look = mgl64.Vec2{float64(delta.X), float64(-delta.Y)}.Mul(degreesPerPixel)
		in.Throw = imgui.IsMouseClickedBool(imgui.MouseButtonLeft)
		readKeys(&in, mouseButtons)
	}
	if io.WantTextInput() {
		return in
	}
	readKeys(&in, keyboard)
	in.Move = Movement()
	in.Move[1] = max(heldAt('E'), held(imgui.KeySpace)) - max(heldAt('Q'), held(imgui.KeyLeftCtrl))
	in.Run = held(imgui.KeyLeftShift, imgui.KeyRightShift) > 0
	in.Jump, in.Grab, in.ToggleFly = pressed(imgui.KeySpace), pressed(imgui.KeyF), pressed(imgui.KeyV)
	return in
}

func held(keys ...imgui.Key) float64 {
	for _, key := range keys {
		if imgui.IsKeyDown(key) {
			return 1
		}
	}
	return 0
}

func pressed(key imgui.Key) bool { return imgui.IsKeyPressedBoolV(key, false) }

// Escaped reports whether Escape was pressed in this frame.
func (w *Window) Escaped() bool { return pressed(imgui.KeyEscape) }

// CaptureMouse hides the cursor and lets it move without limit, or ends that. It may be called every frame.
func (w *Window) CaptureMouse(on bool) {
	window, mode := C.glfwGetCurrentContext(), C.int(cursorNormal)
	if on {
		mode = cursorDisabled
	}
	if on != (C.glfwGetInputMode(window, cursorMode) == cursorDisabled) {
		C.glfwSetInputMode(window, cursorMode, mode)
		w.capturedAt = w.frames
	}
}
