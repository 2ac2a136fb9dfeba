package tools

import (
	"strings"

	"diorama/editor/internal/arithmetic"

	"github.com/go-gl/mathgl/mgl64"
)

// Input is the state of the mouse and keys over a pane, for one frame.
type Input struct {
	// Cursor is in the pane's pixels, and Over says whether it is on the pane with nothing in between.
	Cursor              mgl64.Vec2
	Over                bool
	Left, Middle, Right bool
	Shift, Ctrl, Alt    bool
	// Wheel and WheelSideways are in notches, of which a trackpad gives fractions. They are positive in the
	// directions that would move a page down and to the right.
	Wheel, WheelSideways float64
	// Axes is where the cursor is on the widget of the axes, which is no part of what Over covers.
	Axes OnAxes
	// Escape, Enter and Backspace were pressed in this frame, and Typed was typed.
	Escape, Enter, Backspace bool
	Typed                    string
	// Key is the one of [Tools.TakenKeys] that was pressed in this frame, or "".
	Key string
	// Fly is the direction of the held flying keys: right, up and forward.
	Fly mgl64.Vec3
	// Seconds is the time since the last frame.
	Seconds float64
}

// hasKeys reports whether a key was pressed in this frame.
func (in *Input) hasKeys() bool {
	return in.Typed != "" || in.Key != "" || in.Escape || in.Enter || in.Backspace
}

// numberKeys are those that a number or a sum is typed with.
const numberKeys = "0123456789.,+-*/()"

// typedNumber is a number or a sum that is typed during a gesture, to give an exact size.
type typedNumber struct{ text string }

// take adds a frame's keys to the text.
func (n *typedNumber) take(in Input) {
	for _, r := range in.Typed {
		if strings.ContainsRune(numberKeys, r) {
			n.text += string(r)
		}
	}
	if in.Backspace && n.text != "" {
		n.text = n.text[:len(n.text)-1]
	}
}

// value returns the number, or nil if nothing has been typed.
func (n *typedNumber) value() (*float64, error) {
	if n.text == "" {
		return nil, nil
	}
	change, err := arithmetic.Parse(n.text)
	if err != nil {
		return nil, err
	}
	return new(change(0)), nil
}
