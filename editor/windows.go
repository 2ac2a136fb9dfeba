package editor

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/picker"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// utilityWindows are the floating windows: settings, shortcuts and help.
type utilityWindows struct {
	listed               []*action
	bench                *bench
	settings, keys, help bool
	query                string
	focused              bool
	// rebinding is the action that the next key goes to, or nil.
	rebinding *action
}

func (w *utilityWindows) show() {
	w.focused = false
	w.window("Settings", &w.settings, 520, 420, w.showSettings)
	w.window("Keyboard Shortcuts", &w.keys, 620, 520, w.showKeys)
	w.window("Controls", &w.help, 640, 620, w.showHelp)
	if !w.keys {
		w.rebinding = nil
	}
}

func (w *utilityWindows) window(title string, open *bool, width, height float32, content func()) {
	if !*open {
		return
	}
	k, screen := w.bench.kit, imgui.MainViewport()
	imgui.SetNextWindowPosV(screen.Center(), imgui.CondAppearing, ui.Vec{X: 0.5, Y: 0.5})
	imgui.SetNextWindowSizeV(ui.Vec{X: min(k.Px(width), screen.Size().X-k.Px(30)), Y: min(k.Px(height), screen.Size().Y-k.Px(30))}, imgui.CondAppearing)
	var visible bool
	ui.Tinted(imgui.ColWindowBg, k.Theme.Popup, func() {
		ui.Padded(k.Size(16, 12), func() {
			visible = imgui.BeginV(title, open, imgui.WindowFlagsNoDocking|imgui.WindowFlagsNoCollapse|imgui.WindowFlagsNoSavedSettings)
		})
	})
	if visible {
		focused := imgui.IsWindowFocusedV(imgui.FocusedFlagsChildWindows)
		w.focused = w.focused || focused
		escaped := focused && imgui.IsKeyPressedBoolV(imgui.KeyEscape, false)
		*open = *open && !(escaped && w.rebinding == nil && !imgui.CurrentIO().WantTextInput())
		content()
	}
	imgui.End()
}

func (w *utilityWindows) heading(text string) {
	k := w.bench.kit
	imgui.Dummy(k.Size(0, 4))
	k.Strong(func() { k.Coloured(text, k.Theme.Accent) })
}

var scales = []float64{0, settings.MinScale, 1, 1.25, 1.5, 2, 3}

var scaleNames = memo.Func(func(display float64) []string {
	names := []string{fmt.Sprintf("As the display (%.0f%%)", display*100)}
	for _, scale := range scales[1:] {
		names = append(names, fmt.Sprintf("%.0f%%", scale*100))
	}
	return names
})

var themesHelp = sync.OnceValue(func() string { return "Your own go in " + settings.Folder() + "/themes." })

func (w *utilityWindows) showSettings() {
	b, k := w.bench, w.bench.kit
	w.heading("Look")
	b.row("Theme", themesHelp(), func() { k.Dropdown("theme", k.Theme.Name, 0, b.themeItems) })
	b.row("Scale", "", func() {
		if chosen := k.Choose("scale", scaleNames(b.window.Scale()), slices.Index(scales, b.settings.Scale), 0); chosen >= 0 {
			b.settings.Scale = scales[chosen]
		}
	})
	b.row("Present mode", "", func() { b.timing.presentControls(imgui.ContentRegionAvail().X - k.Px(78)) })
	w.heading("Memory")
	b.row("GPU budget", "For the resources in use.", func() { b.budgetField("gpu", &b.settings.Budgets.GPU) })
	b.row("RAM budget", "For sidelined resources. 0 keeps none.", func() { b.budgetField("ram", &b.settings.Budgets.RAM) })
	w.heading("Texture search paths")
	k.Paragraph("Folders in which to look for the textures that a model names and does not have beside it.", k.Theme.TextDim)
	for i, folder := range b.settings.SearchPaths {
		if k.Row(ui.Item{ID: folder, Icon: icons.Folder, Text: folder, Hint: "remove"}) {
			b.settings.SearchPaths = slices.Delete(slices.Clone(b.settings.SearchPaths), i, i+1)
			b.library().SetSearchPaths(b.settings.SearchPaths)
		}
	}
	if k.Button("add", icons.Add, "Add Folder…", ui.Plain, 0) {
		b.picker.Ask(picker.Request{Mode: picker.Folder, Title: "Add Search Path", Folder: b.files.folder()}, func(name string) error {
			b.addSearchPath(name)
			return nil
		})
	}
}

func chordsText(a *action) string {
	text := ""
	for _, chord := range a.chords {
		text = memo.Join(text, pick(text == "", "", "  or  "), chordText(chord))
	}
	return text
}

func (w *utilityWindows) showKeys() {
	b, k := w.bench, w.bench.kit
	if chord, pressed := ui.PressedChord(); pressed && w.rebinding != nil {
		if chord != (ui.Chord{Key: imgui.KeyEscape}) {
			b.actions.rebind(w.rebinding, []string{chord.String()})
		}
		w.rebinding = nil
	}
	k.Search("search", &w.query, "Search commands and keys", 0)
	imgui.BeginChildStr("list")
	defer imgui.EndChild()
	w.listed = slices.DeleteFunc(append(w.listed[:0], b.actions.all...), func(a *action) bool {
		return !containsAll(lower(memo.Join(a.path(), " ", chordsText(a))), lower(w.query))
	})
	listed := w.listed
	ui.Clipped(len(listed), imgui.FrameHeightWithSpacing(), func(i int) {
		a, button := listed[i], k.ButtonWidth(icons.Close, "")+k.Px(2)
		left := imgui.ContentRegionAvail().X - k.Px(190) - 2*button
		text, ink := a.path(), k.Theme.Text
		if rival := b.actions.rival(a); rival != nil {
			text, ink = memo.Join(text, "  (also ", rival.label, ")"), k.Theme.Error
		}
		imgui.AlignTextToFramePadding()
		k.Coloured(k.Fit(text, left-k.Px(8)), ink)
		imgui.SameLineV(left, 0)
		if k.Button("keys", icons.None, pick(w.rebinding == a, "Press a key…", pick(len(a.chords) == 0, " ", chordsText(a))), pick(w.rebinding == a, ui.Primary, ui.Plain), k.Px(190)) {
			w.rebinding = a
		}
		if imgui.SameLineV(0, k.Px(2)); k.IconButton(icons.Close, "No shortcut", false) {
			b.actions.rebind(a, []string{})
		}
		if imgui.SameLineV(0, k.Px(2)); k.IconButton(icons.Reset, "Back to the default", false) {
			b.actions.rebind(a, nil)
		}
	})
}

// mouseControls are what no action's row tells: a title, then pairs of a gesture and what it does.
var mouseControls = [][]string{
	{"Selecting", "Click", "Select. Again at the same spot: the next one behind", "Shift+click", "Add or remove", "Drag", "Select with a box", "Right click", "List what is under the cursor"},
	{"Camera", "Middle drag, or Alt+drag", "Orbit about the point under the cursor", "Shift+middle drag", "Pan", "Wheel", "Zoom to the cursor", "Right drag", "Look around; WASD, Q and E fly, and the wheel sets the pace"},
	{"Dragging a handle", "Ctrl", "Snap, or not if snapping is on", "Alt", "Drag a copy", "A number, then Enter", "Move, turn or scale by exactly that", "Escape", "Cancel"},
	{"Number fields", "Drag sideways", "Change; Shift is finer", "2*1.5", "Arithmetic", "+=2", "Change each selected node from its own value"},
	{"Playing", "WASD, Space, Shift", "Walk, jump, run", "F, then click", "Pick up, then throw", "V", "Fly or walk"},
}

var menusAndNone = append(slices.Clone(menus), "")

func (w *utilityWindows) showHelp() {
	b, k := w.bench, w.bench.kit
	line := func(keys, meaning string) {
		k.Text(keys)
		imgui.SameLineV(k.Px(210), 0)
		k.Paragraph(meaning, k.Theme.TextDim)
	}
	for _, group := range mouseControls {
		w.heading(group[0])
		for i := 1; i < len(group); i += 2 {
			line(group[i], group[i+1])
		}
	}
	for _, menu := range menusAndNone {
		headed := false
		for _, a := range b.actions.all {
			if top, rest, _ := strings.Cut(a.menu, "/"); top == menu && len(a.chords) > 0 {
				if !headed {
					headed = true
					w.heading(pick(menu == "", "Nudging, by the grid step", memo.Join(menu, " menu")))
				}
				line(chordsText(a), strings.TrimPrefix(memo.Join(rest, ": ", a.label), ": "))
			}
		}
	}
}
