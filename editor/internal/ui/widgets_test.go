package ui

import (
	"image"
	"slices"
	"testing"

	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

func TestRecordedWidgetsHaveTheirNamesAndPlaces(t *testing.T) {
	r, record := newRig(t), Record()
	t.Cleanup(func() { recorder = nil })
	k, chosen := r.kit, -1
	r.show(func() {
		forgetWidgets()
		k.Label("Layout", "", k.Theme.Text, 0.3)
		chosen = max(chosen, k.Choose("layout", []string{"Line", "Grid"}, 0, 0))
		k.Button("add", icons.Add, "A label that is cut short", Plain, 60)
		imgui.Dummy(screenSize)
		k.Button("out of view", icons.Add, "", Plain, 0)
	})
	// clickOn returns the widgets as they were before the click, without their boxes.
	clickOn := func(id string) []Widget {
		widgets := record.Widgets()
		for i, w := range widgets {
			if middle := w.Box.Min.Add(w.Box.Max).Div(2); w.ID == id {
				r.click(Vec{X: float32(middle.X), Y: float32(middle.Y)})
			}
			widgets[i].Box = image.Rectangle{}
		}
		return widgets
	}
	inPanel := []Widget{
		{Panel: "panel", Row: "Layout", ID: "layout", Label: "Line"},
		{Panel: "panel", ID: "add", Label: "A label that is cut short"},
	}
	inList := []Widget{{Panel: InPopup, ID: "Line", Label: "Line"}, {Panel: InPopup, ID: "Grid", Label: "Grid"}}
	if got := clickOn("layout"); !slices.Equal(got, inPanel) {
		t.Errorf("recorded %+v, want %+v", got, inPanel)
	}
	if got, want := clickOn("Grid"), append(inList, inPanel...); !slices.Equal(got, want) {
		t.Errorf("with the list open, recorded %+v, want %+v", got, want)
	}
	if chosen != 1 {
		t.Errorf("clicking where the widgets were recorded chose option %d, want 1", chosen)
	}
}
