package ui

import (
	"strings"
	"sync"

	"diorama/editor/internal/label"
	"diorama/viewport/window"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Chord is a key with the modifiers that are held with it. The zero Chord is none.
type Chord struct {
	Key              imgui.Key
	Ctrl, Shift, Alt bool
}

// keyNames maps each key of the keyboard, but the modifiers, to what menus and settings call it.
var keyNames = sync.OnceValue(func() map[imgui.Key]string {
	shorter := strings.NewReplacer(
		"Arrow", "", "Keypad", "Num ",
		"LeftBracket", "[", "RightBracket", "]", "Comma", ",", "Period", ".", "Slash", "/",
	)
	names := map[imgui.Key]string{}
	for key := imgui.KeyTab; key < imgui.KeyGamepadStart; key++ {
		if key < imgui.KeyLeftCtrl || key > imgui.KeyRightSuper {
			names[key] = shorter.Replace(imgui.KeyName(key))
		}
	}
	return names
})

// String spells a chord as settings and the commands' table do, which is the same on every system.
func (c Chord) String() string {
	text := keyNames()[c.Key]
	if c.Alt {
		text = "Alt+" + text
	}
	if c.Shift {
		text = "Shift+" + text
	}
	if c.Ctrl {
		text = "Ctrl+" + text
	}
	return text
}

// NameKeys words one of the editor's own hints for the user's system and keyboard.
func NameKeys(hint string) string { return label.Modifiers(window.NameMovement(hint)) }

// ParseChord reads a chord such as "Ctrl+Shift+Z", in any letter case.
func ParseChord(text string) (c Chord, ok bool) {
	for part := range strings.SplitSeq(strings.ToLower(text), "+") {
		part = strings.TrimSpace(part)
		switch part {
		case "ctrl":
			c.Ctrl = true
		case "shift":
			c.Shift = true
		case "alt":
			c.Alt = true
		default:
			for key, name := range keyNames() {
				if strings.EqualFold(name, part) {
					c.Key, ok = key, true
				}
			}
		}
	}
	return c, ok
}

// withModifiers returns the chord of a key and the modifiers that are down.
func withModifiers(key imgui.Key) Chord {
	io := imgui.CurrentIO()
	return Chord{key, io.KeyCtrl(), io.KeyShift(), io.KeyAlt()}
}

// superHeld reports whether the one modifier that no chord has is down: Super, or Control on a Mac.
// What is pressed with it is meant for the system.
func superHeld() bool { return imgui.CurrentIO().KeySuper() }

// Pressed reports whether exactly this chord went down in this frame, or repeats if that is wanted.
func (c Chord) Pressed(repeat bool) bool {
	if c.Key == imgui.KeyNone || !imgui.IsKeyPressedBoolV(c.Key, repeat) {
		return false
	}
	return withModifiers(c.Key) == c && !superHeld()
}

// PressedChord returns whichever chord went down in this frame.
func PressedChord() (Chord, bool) {
	for key := range keyNames() {
		if imgui.IsKeyPressedBoolV(key, false) && !superHeld() {
			return withModifiers(key), true
		}
	}
	return Chord{}, false
}

// Entered reports whether either Enter key went down in this frame.
func Entered() bool {
	return imgui.IsKeyPressedBoolV(imgui.KeyEnter, false) || imgui.IsKeyPressedBoolV(imgui.KeyKeypadEnter, false)
}

// Typed returns the characters that were typed in this frame.
func Typed() string {
	queue := imgui.CurrentIO().InputQueueCharacters()
	var text strings.Builder
	for i := 0; i < queue.Size; i++ {
		text.WriteRune(rune(queue.Slice()[i]))
	}
	return text.String()
}
