package window

import (
	"math"
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"
)

// This file moves events between ImGui's queue, which its GLFW backend fills, and the window's own.

// imguiEvent has the layout of Dear ImGui's ImGuiInputEvent, whose union cimgui-go gives no way to read.
type imguiEvent struct {
	kind      imgui.InputEventType
	_, _      uint32 // The source and the id.
	arguments [3]uint32
	_         bool // Whether ImGui's test engine made it.
}

// This does not compile if a new Dear ImGui changes the size of its events.
var _ [unsafe.Sizeof(imguiEvent{})]byte = [unsafe.Sizeof(*imgui.InputEvent{}.CData)]byte{}

// decode returns false for an event that only matters to a program with several windows.
func (e *imguiEvent) decode() (event, bool) {
	first, second := e.arguments[0], e.arguments[1]
	xy := imgui.Vec2{X: math.Float32frombits(first), Y: math.Float32frombits(second)}
	// A C bool is the lowest byte of its argument.
	switch e.kind {
	case imgui.InputEventTypeMousePos:
		return event{kind: mouseMove, xy: xy}, true
	case imgui.InputEventTypeMouseWheel:
		return event{kind: mouseWheel, xy: xy}, true
	case imgui.InputEventTypeMouseButton:
		return event{kind: mouseButton, button: int32(first), on: byte(second) != 0}, true
	case imgui.InputEventTypeKey:
		if byte(second) != 0 {
			return event{kind: keyDown, key: imgui.Key(first)}, true
		}
		return event{kind: keyUp, key: imgui.Key(first)}, true
	case imgui.InputEventTypeText:
		return event{kind: character, char: first}, true
	case imgui.InputEventTypeFocus:
		return event{kind: focusChange, on: byte(first) != 0}, true
	}
	return event{}, false
}

func hasInput() bool { return imgui.CurrentContext().InputEventsQueue().Size > 0 }

// imguiEvents returns ImGui's queue, which is valid until an event is added to it.
func imguiEvents() []imguiEvent {
	waiting := imgui.CurrentContext().InputEventsQueue()
	if waiting.Size == 0 {
		return nil
	}
	return unsafe.Slice((*imguiEvent)(unsafe.Pointer(waiting.Data.CData)), waiting.Size)
}

// renameLastKey turns the last event of ImGui's queue, if that is the press of one key, into the press of another.
func renameLastKey(from, to imgui.Key) {
	waiting := imguiEvents()
	if len(waiting) == 0 {
		return
	}
	last := &waiting[len(waiting)-1]
	if e, _ := last.decode(); e.kind == keyDown && e.key == from {
		last.arguments[0] = uint32(to)
	}
}

// takeInput empties ImGui's queue into the window's.
func (w *Window) takeInput() {
	for _, raw := range imguiEvents() {
		if e, ok := raw.decode(); ok {
			w.input.push(e)
		}
	}
	imgui.CurrentIO().ClearEventsQueue()
}

// feed hands a batch to ImGui, for its next pass.
func (w *Window) feed(batch []event) {
	io := imgui.CurrentIO()
	// On macOS ImGui swaps Ctrl and Cmd in each event that it is given, and it has had these once already.
	swaps := io.ConfigMacOSXBehaviors()
	io.SetConfigMacOSXBehaviors(false)
	defer io.SetConfigMacOSXBehaviors(swaps)
	if batch[0].kind == keyDown {
		// Trickling would leave the character of Shift and a letter over, to queue again behind later ones.
		io.SetConfigInputTrickleEventQueue(false)
	}
	for _, e := range batch {
		switch e.kind {
		case mouseMove:
			w.pointer = e.xy
			io.AddMousePosEvent(e.xy.X, e.xy.Y)
		case mouseWheel:
			io.AddMouseWheelEvent(e.xy.X, e.xy.Y)
		case mouseButton:
			io.AddMouseButtonEvent(e.button, e.on)
		case keyDown, keyUp:
			io.AddKeyEvent(e.key, e.kind == keyDown)
		case character:
			io.AddInputCharacter(e.char)
		case focusChange:
			io.AddFocusEvent(e.on)
		}
	}
}
