package editor

import (
	"slices"
	"strings"

	"diorama/editor/internal/memo"

	"github.com/AllenDang/cimgui-go/imgui"
)

type gesture struct{ input, does string }

// gestures are the controls that no action's row tells.
var gestures = []struct {
	title string
	rows  []gesture
}{
	{"Selecting", []gesture{
		{"Click", "Select. Again at the same spot: the next one behind"},
		{"Shift+click", "Add or remove"},
		{"Drag", "Select with a box"},
		{"Right click", "List what is under the cursor"},
	}},
	{"Camera", []gesture{
		{"Middle drag, or Alt+drag", "Orbit about the point under the cursor"},
		{"Shift+middle drag", "Pan"},
		{"Wheel", "Zoom to the cursor"},
		{"Right drag", "Look around; WASD, Q and E fly, and the wheel sets the pace"},
	}},
	{"Dragging a handle", []gesture{
		{"Ctrl", "Snap, or not if snapping is on"},
		{"Alt", "Drag a copy"},
		{"A number, then Enter", "Move, turn or scale by exactly that"},
		{"Escape", "Cancel"},
	}},
	{"Number fields", []gesture{
		{"Drag sideways", "Change; Shift is finer"},
		{"2*1.5", "Arithmetic"},
		{"+=2", "Change each selected node from its own value"},
	}},
	{"Playing", []gesture{
		{"WASD, Space, Shift", "Walk, jump, run"},
		{"F, then click", "Pick up, then throw"},
		{"V", "Fly or walk"},
	}},
}

// menuTitle heads the actions of a menu. Those in none are the nudges.
func menuTitle(menu string) string {
	return pick(menu == "", "Nudging, by the grid step", memo.Join(menu, " menu"))
}

var menusAndNone = append(slices.Clone(menus), "")

func (w *utilityWindows) showHelp() {
	b, k := w.bench, w.bench.kit
	line := func(keys, meaning string) {
		k.Text(keys)
		imgui.SameLineV(k.Px(210), 0)
		k.Paragraph(meaning, k.Theme.TextDim)
	}
	for _, group := range gestures {
		w.heading(group.title)
		for _, g := range group.rows {
			line(g.input, g.does)
		}
	}
	for _, menu := range menusAndNone {
		headed := false
		for _, a := range b.actions.all {
			if top, rest, _ := strings.Cut(a.menu, "/"); top == menu && len(a.chords) > 0 {
				if !headed {
					headed = true
					w.heading(menuTitle(menu))
				}
				line(chordsText(a), strings.TrimPrefix(memo.Join(rest, ": ", a.label), ": "))
			}
		}
	}
}
