package window

/*
// GLFW is linked in by cimgui-go, which has no Go name for this.
extern const char *glfwGetKeyName(int key, int scancode);
*/
import "C"

import (
	"strings"
	"unicode"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// GLFW names a key by its place: the capital or digit that a US keyboard has there. ImGui names it by the character
// that it types, if ImGui has a key for that, and else by its place. That suits Ctrl+Z. But the keys that move must
// stay together, and the digits must be within reach, so this file finds those by their places.

// punctuation has ImGui's keys for the characters that are neither letters nor digits.
var punctuation = map[rune]imgui.Key{
	'`': imgui.KeyGraveAccent, '-': imgui.KeyMinus, '=': imgui.KeyEqual,
	'[': imgui.KeyLeftBracket, ']': imgui.KeyRightBracket, '\\': imgui.KeyBackslash,
	';': imgui.KeySemicolon, '\'': imgui.KeyApostrophe,
	',': imgui.KeyComma, '.': imgui.KeyPeriod, '/': imgui.KeySlash,
}

// keyOf returns ImGui's key for a capital, a digit or a mark, or none.
func keyOf(char rune) imgui.Key {
	switch {
	case char >= 'A' && char <= 'Z':
		return imgui.KeyA + imgui.Key(char-'A')
	case char >= '0' && char <= '9':
		return imgui.Key0 + imgui.Key(char-'0')
	}
	return punctuation[char]
}

// charAt returns the character by which ImGui names the key at a place.
func charAt(place rune) rune {
	name := C.glfwGetKeyName(C.int(place), 0)
	if name == nil {
		return place
	}
	// The name is in UTF-8, so one that ImGui has a key for is a single byte.
	char := unicode.ToUpper(rune(byte(*name)))
	if keyOf(char) == imgui.KeyNone {
		return place
	}
	return char
}

func heldAt(place rune) float64 { return held(keyOf(charAt(place))) }

// Movement returns the direction that the held keys give: right, up and forward. On any keyboard, those keys are
// where a US one has W, A, S and D, and Q and E for down and up.
func Movement() mgl64.Vec3 {
	return mgl64.Vec3{heldAt('D') - heldAt('A'), heldAt('E') - heldAt('Q'), heldAt('W') - heldAt('S')}
}

// renamed remembers what NameMovement has answered, so that a hint costs no allocation in each frame.
var renamed = map[hintOnKeyboard]string{}

type hintOnKeyboard struct {
	hint             string
	w, a, s, d, q, e rune
}

// NameMovement replaces "WASD" and "Q/E" in a hint with what the keys of [Movement] type on the user's keyboard,
// such as "ZQSD" and "A/E" on a French one. Call it from a frame.
func NameMovement(hint string) string {
	if !strings.Contains(hint, "WASD") && !strings.Contains(hint, "Q/E") {
		return hint
	}
	h := hintOnKeyboard{hint, charAt('W'), charAt('A'), charAt('S'), charAt('D'), charAt('Q'), charAt('E')}
	if _, known := renamed[h]; !known {
		across, vertical := string([]rune{h.w, h.a, h.s, h.d}), string([]rune{h.q, '/', h.e})
		renamed[h] = strings.NewReplacer("WASD", across, "Q/E", vertical).Replace(hint)
	}
	return renamed[h]
}

// GLFW's numbers for what a key did.
const (
	keyReleased = 0
	keyPressed  = 1
)

// keepDigits runs after ImGui has queued a key. A French keyboard types ' and - on the keys of 4 and 6,
// and ImGui names them so, which would leave no key for those digits.
func keepDigits(glfwKey, _, action, _ int) {
	place := rune(glfwKey)
	if place < '0' || place > '9' {
		return
	}
	mark, isMark := punctuation[charAt(place)]
	switch {
	case isMark && action == keyPressed:
		renameLastKey(mark, keyOf(place))
	case isMark && action == keyReleased:
		imgui.CurrentIO().AddKeyEvent(keyOf(place), false)
	}
}
