// Package help is the window that lists every gesture and shortcut.
package help

import (
	"slices"
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/engine"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Gesture is an input, and what it does.
type Gesture struct{ Input, Does string }

// Group is some gestures under a title.
type Group struct {
	Title string
	Rows  []Gesture
}

func pivotOf(s *tools.Scheme) string {
	if s.AboutCursor {
		return "the point under the cursor"
	}
	return "the middle of the view"
}

// cameraGestures returns the gestures that move the camera in a scheme.
var cameraGestures = memo.Func(func(s *tools.Scheme) Group {
	does := [...]string{tools.Orbit: "Orbit about " + pivotOf(s), tools.Pan: "Pan", tools.Zoom: "Zoom to the cursor"}
	group := Group{Title: "Camera: " + s.Label}
	for _, motion := range tools.Motions {
		for _, input := range s.Inputs(motion) {
			group.Rows = append(group.Rows, Gesture{strings.ToUpper(input[:1]) + input[1:], does[motion]})
		}
	}
	return group
})

// Gestures are the controls that are no command, and are the same in every scheme.
var Gestures = []Group{
	{"Camera, in every scheme", []Gesture{
		{"Right drag", "Look around; WASD and Q/E fly, and scrolling sets the pace"},
		{"Drag the axes", "Orbit; with Shift, pan; with Ctrl, zoom"},
		{"Click an axis", "Look along it. Again: from the other side"},
	}},
	{"Selecting", []Gesture{
		{"Click", "Select. Again at the same spot: the next one behind"},
		{"Shift+click", "Add or remove"},
		{"Drag", "Select with a box"},
		{"Right click", "List what is under the cursor"},
	}},
	{"Dragging a handle", []Gesture{
		{"Ctrl", "Snap, or not if snapping is on"},
		{"Alt", "Drag a copy"},
		{"A number, then Enter", "Move, turn or scale by exactly that"},
		{"Escape", "Cancel"},
	}},
	{"Placing", []Gesture{
		{"Click a model in Assets", "Take it up, so that its ghost follows the cursor"},
		{"Click", "Place one, or swap it for the kit piece that is there"},
		{"Drag", "Lay a row, fill a rectangle, or put walls around one"},
		{"Comma; full stop or semicolon", "Turn by 90°; with Shift, a prop turns by the angle step"},
		{"PageUp, PageDown", "Change the floor by the grid step, or with Shift by a tenth"},
		{"Home", "Take the floor from what is under the cursor again"},
		{"K", "Switch between a kit piece and a prop"},
		{"Shift+click or drag", "Erase"},
		{"Ctrl+click", "Pick up the piece under the cursor"},
		{"Escape", "Put the piece down"},
	}},
	{"Number fields", []Gesture{
		{"Drag sideways", "Change; Shift is finer"},
		{"2*1.5", "Arithmetic"},
		{"+=2", "Change each selected node from its own value"},
	}},
	{"Playing", []Gesture{
		{"WASD, Space, Shift", "Walk, jump, run"},
		{"F, then click", "Pick up, then throw"},
		{"V", "Fly or walk"},
	}},
	{"Blocks", []Gesture{
		{"Drag, move, click", "Draw a footprint, and then its height"},
		{"Drag a line", "Draw a wall"},
		{"Drag a selected block's face", "Resize it"},
		{"Shift+drag on a face", "Cut a door or a window"},
		{"4x2x3, then Enter", "Give exact sizes"},
	}},
}

// Menus are the headings under which commands are listed. The last is for those that are in no menu.
var Menus = append(slices.Clone(command.Menus), "")

// Heading returns the title of one of Menus.
func Heading(menu string) string {
	if menu == "" {
		return "Nudging, by the grid step"
	}
	return memo.Join(menu, " menu")
}

// Panel is the Controls window.
type Panel struct {
	Form       *panels.Form
	Commands   *panels.Commands
	Navigation *tools.Navigation
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Controls", Place: panels.Floating, Width: 640, Height: 620}
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	p.gesturesOf(cameraGestures(p.Navigation.Scheme()))
	for _, group := range Gestures {
		p.gesturesOf(group)
	}
	for _, menu := range Menus {
		p.shortcutsOf(menu)
	}
}

func (p *Panel) gesturesOf(group Group) {
	p.Form.Heading(group.Title)
	for _, g := range group.Rows {
		p.line(ui.NameKeys(g.Input), ui.NameKeys(g.Does))
	}
}

func (p *Panel) shortcutsOf(menu string) {
	headed := false
	for _, c := range p.Commands.All() {
		top, submenu, _ := strings.Cut(c.Menu, "/")
		keys := p.Commands.Keys.Shortcuts(c)
		if top != menu || keys == "" {
			continue
		}
		if !headed {
			headed = true
			p.Form.Heading(Heading(menu))
		}
		name := c.Label
		if submenu != "" {
			name = memo.Join(submenu, ": ", name)
		}
		p.line(keys, name)
	}
}

func (p *Panel) line(keys, meaning string) {
	k := p.Form.Kit
	k.Text(keys)
	imgui.SameLineV(k.Px(210), 0)
	k.Paragraph(meaning, k.Theme.TextDim)
}
