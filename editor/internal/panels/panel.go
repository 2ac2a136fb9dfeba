// Package panels says what a panel is, and holds the widgets that several of them share: menus, keys and forms.
//
// Each panel is a package beneath this one, and imports no other. It keeps almost no state: in each frame it reads
// the parts of the editor that it was handed, and calls commands.
package panels

import (
	"time"

	"diorama/engine"
	"diorama/icons"
)

// Panel is one part of the editing window.
type Panel interface {
	Info() Info
	// Show builds the panel's widgets. It is called only while the panel can be seen and a document is open.
	Show(*engine.Frame)
}

// Info describes a panel.
type Info struct {
	// Name is its title. The user's layout and commands know it by that.
	Name  string
	Icon  icons.Icon
	Place Place
	// Width and Height are those of a floating panel, at a scale of 1.
	Width, Height float32
}

// Place is where a panel is in the default layout.
type Place uint8

// The places.
const (
	// Left, LowerLeft, Right and Bottom are docks. The Window menu lists the panels in them.
	Left Place = iota
	LowerLeft
	Right
	Bottom
	// Centre is what the docks leave. It has no tab, and cannot be closed.
	Centre
	// Floating is a window over the others, which starts closed.
	Floating
	// Edge is for a bar that puts itself along a side of the window, and Free for a panel that opens its own window.
	Edge
	Free
)

// Docked reports whether the place is one of the docks.
func (p Place) Docked() bool { return p < Centre }

// Finisher is a panel with something to do in every frame, even if it cannot be seen. It runs after every Show.
type Finisher interface {
	FinishFrame()
}

// Opener is a panel that is told when a command opens it.
type Opener interface {
	Open()
}

// Timed is a panel that is told at the end of each frame how long its work took.
type Timed interface {
	FrameTook(f *engine.Frame, work time.Duration)
}

// KeyTaker is a panel that at times needs keys that are otherwise shortcuts.
type KeyTaker interface {
	TakenKeys() Keys
}

// Keys is a set of keys. Each includes the one before it.
type Keys uint8

// The sets.
const (
	NoKeys Keys = iota
	// ArrowKeys are those that otherwise nudge the selection.
	ArrowKeys
	AllKeys
)
