package editor

import (
	"slices"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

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
