package tools

import (
	"math/bits"
	"slices"
	"strings"

	"diorama/editor/internal/memo"
)

// Motion is a way in which the camera moves.
type Motion uint8

// The motions.
const (
	Orbit Motion = iota
	Pan
	Zoom
)

// Motions lists them, in the order of hints.
var Motions = []Motion{Orbit, Pan, Zoom}

func (m Motion) String() string { return [...]string{Orbit: "Orbit", Pan: "Pan", Zoom: "Zoom"}[m] }

// device is what the hand does to move the camera, in the words of hints.
type device string

const (
	leftDrag   device = "drag"
	middleDrag device = "middle drag"
	rightDrag  device = "right drag"
	scrolling  device = "scroll"
)

// modifiers is a set of held keys.
type modifiers uint8

const (
	ctrl modifiers = 1 << iota
	shift
	alt
)

func (in *Input) modifiers() (held modifiers) {
	for i, down := range [...]bool{in.Ctrl, in.Shift, in.Alt} {
		if down {
			held |= 1 << i
		}
	}
	return held
}

func (m modifiers) count() int { return bits.OnesCount8(uint8(m)) }

// control is one way to ask for a motion.
type control struct {
	motion Motion
	keys   modifiers
	device device
}

func (c control) String() string {
	var text string
	for i, prefix := range [...]string{"Ctrl+", "Shift+", "Alt+"} {
		if c.keys&(1<<i) != 0 {
			text += prefix
		}
	}
	return text + string(c.device)
}

// controls are ways to ask for motions, the best for each motion first.
type controls []control

// match returns the motion that a device asks for. Of the controls whose keys are all held, the one with most wins.
func (all controls) match(d device, held modifiers) (motion Motion, ok bool) {
	most := -1
	for _, c := range all {
		if c.device == d && c.keys&^held == 0 && c.keys.count() > most {
			motion, most = c.motion, c.keys.count()
		}
	}
	return motion, most >= 0
}

// Scheme says which buttons and keys move the camera. A right drag that it has no use for looks around.
//
// A scheme takes the left button only with Alt, and never on a handle. So Shift, Ctrl and Alt keep their meanings
// in the tools.
type Scheme struct {
	// ID is what settings call it.
	ID, Label string
	// AboutCursor says that the camera orbits about what is under the cursor, and not about the middle of the view.
	AboutCursor bool
	controls    controls
}

// Schemes lists the schemes. The first is the default.
var Schemes = []Scheme{
	{ID: "diorama", Label: "Diorama", AboutCursor: true, controls: controls{
		{Orbit, 0, middleDrag}, {Orbit, alt, leftDrag},
		{Pan, shift, middleDrag}, {Pan, shift | alt, leftDrag},
		{Zoom, 0, scrolling},
	}},
	{ID: "trackpad", Label: "Trackpad", controls: controls{
		{Orbit, 0, scrolling}, {Orbit, 0, middleDrag}, {Orbit, alt, leftDrag},
		{Pan, shift, scrolling}, {Pan, shift, middleDrag}, {Pan, shift | alt, leftDrag},
		{Zoom, ctrl, scrolling},
	}},
	{ID: "blender", Label: "Like Blender", controls: controls{
		{Orbit, 0, middleDrag}, {Orbit, alt, leftDrag},
		{Pan, shift, middleDrag}, {Pan, shift | alt, leftDrag},
		{Zoom, 0, scrolling}, {Zoom, ctrl, middleDrag}, {Zoom, ctrl | alt, leftDrag},
	}},
	{ID: "godot", Label: "Like Godot", controls: controls{
		{Orbit, 0, middleDrag},
		{Pan, shift, middleDrag},
		{Zoom, 0, scrolling}, {Zoom, ctrl, middleDrag},
	}},
	{ID: "unity", Label: "Like Unity", controls: controls{
		{Orbit, alt, leftDrag},
		{Pan, 0, middleDrag}, {Pan, ctrl | alt, leftDrag},
		{Zoom, 0, scrolling}, {Zoom, alt, rightDrag},
	}},
}

// Inputs lists the ways to ask for a motion, such as "middle drag" and "Alt+drag", the best first.
func (s *Scheme) Inputs(m Motion) (inputs []string) {
	for _, c := range s.controls {
		if c.motion == m {
			inputs = append(inputs, c.String())
		}
	}
	return inputs
}

// Hint says in one line how to orbit, pan and zoom.
func (s *Scheme) Hint() string { return hintOf(s) }

var hintOf = memo.Func(func(s *Scheme) string {
	var parts []string
	for _, m := range Motions {
		parts = append(parts, m.String()+": "+s.Inputs(m)[0])
	}
	return strings.Join(parts, "    ")
})

// Navigation is how the user likes to move the camera.
type Navigation struct {
	// SchemeID names one of [Schemes].
	SchemeID string `json:"scheme"`
	// The speeds are factors. Turning is orbiting and looking around. At a PanSpeed of 1, a drag holds its point.
	TurnSpeed float64 `json:"turn_speed"`
	PanSpeed  float64 `json:"pan_speed"`
	ZoomSpeed float64 `json:"zoom_speed"`
	FlySpeed  float64 `json:"fly_speed"`
	// InvertX and InvertY are for turning.
	InvertX    bool `json:"invert_x"`
	InvertY    bool `json:"invert_y"`
	InvertPan  bool `json:"invert_pan"`
	InvertZoom bool `json:"invert_zoom"`
}

// The range of a [Navigation]'s speeds.
const MinSpeed, MaxSpeed = 0.1, 10

var defaultNavigation = Navigation{SchemeID: Schemes[0].ID, TurnSpeed: 1, PanSpeed: 1, ZoomSpeed: 1, FlySpeed: 1}

// SchemeIndex returns where the chosen scheme is in [Schemes], or 0 if there is no such scheme.
func (n *Navigation) SchemeIndex() int {
	return max(0, slices.IndexFunc(Schemes, func(s Scheme) bool { return s.ID == n.SchemeID }))
}

// Scheme returns the chosen scheme.
func (n *Navigation) Scheme() *Scheme { return &Schemes[n.SchemeIndex()] }

// signed returns a speed, which is negative if it is inverted.
func signed(speed float64, inverted bool) float64 {
	if inverted {
		return -speed
	}
	return speed
}
