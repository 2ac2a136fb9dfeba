package window

import (
	"strconv"

	"diorama/engine"

	"github.com/AllenDang/cimgui-go/imgui"
)

// namedKey is a key or a mouse button, with its name among [engine.Keys].
type namedKey struct {
	key  imgui.Key
	name engine.Keys
}

var mouseButtons = []namedKey{
	{imgui.KeyMouseLeft, "mouse1"}, {imgui.KeyMouseRight, "mouse2"}, {imgui.KeyMouseMiddle, "mouse3"},
}

var keyboard = func() []namedKey {
	keys := []namedKey{
		{imgui.KeySpace, "space"}, {imgui.KeyEnter, "enter"}, {imgui.KeyTab, "tab"}, {imgui.KeyBackspace, "backspace"},
		{imgui.KeyLeftShift, "shift"}, {imgui.KeyLeftCtrl, "ctrl"}, {imgui.KeyLeftAlt, "alt"},
		{imgui.KeyRightShift, "shift"}, {imgui.KeyRightCtrl, "ctrl"}, {imgui.KeyRightAlt, "alt"},
		{imgui.KeyUpArrow, "up"}, {imgui.KeyDownArrow, "down"},
		{imgui.KeyLeftArrow, "left"}, {imgui.KeyRightArrow, "right"},
	}
	for i := range 26 {
		keys = append(keys, namedKey{imgui.KeyA + imgui.Key(i), engine.Keys(rune('a' + i))})
	}
	for i := range 10 {
		keys = append(keys, namedKey{imgui.Key0 + imgui.Key(i), engine.Keys(strconv.Itoa(i))})
	}
	for i := range 12 {
		keys = append(keys, namedKey{imgui.KeyF1 + imgui.Key(i), engine.Keys("f" + strconv.Itoa(i+1))})
	}
	return keys
}()

// readKeys adds those of some keys that are down, or went down in this frame, to an input.
func readKeys(in *engine.Input, keys []namedKey) {
	for _, k := range keys {
		if imgui.IsKeyDown(k.key) {
			in.Held = in.Held.With(k.name)
		}
		if pressed(k.key) {
			in.Pressed = in.Pressed.With(k.name)
		}
	}
}
