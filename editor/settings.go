package editor

import (
	"fmt"
	"slices"
	"sync"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/picker"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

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
