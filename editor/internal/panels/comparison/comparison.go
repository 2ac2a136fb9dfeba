// Package comparison is the window that lists how the scene differs from a file. Closing it ends the comparison.
package comparison

import (
	"path"

	"diorama/editor/internal/compare"
	"diorama/editor/internal/label"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Comparison window.
type Panel struct {
	Kit        *ui.Kit
	View       *view.View
	Comparison *compare.Comparison
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info { return panels.Info{Name: "Comparison", Place: panels.Free} }

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	if !p.Comparison.Showing() {
		return
	}
	k, screen := p.Kit, imgui.MainViewport()
	bottom := ui.Vec{X: screen.Center().X, Y: screen.Size().Y - k.Px(36)}
	imgui.SetNextWindowPosV(bottom, imgui.CondAppearing, ui.Vec{X: 0.5, Y: 1})
	imgui.SetNextWindowSizeV(ui.Vec{X: min(k.Px(640), screen.Size().X-k.Px(20)), Y: k.Px(220)}, imgui.CondAppearing)

	const flags = imgui.WindowFlagsNoCollapse | imgui.WindowFlagsNoSavedSettings | imgui.WindowFlagsNoDocking
	staysOpen := true
	if imgui.BeginV("Comparison", &staysOpen, flags) {
		differences := p.Comparison.Differences()
		summary := label.Count(len(differences), "difference") + " from " + path.Base(p.Comparison.File())
		k.Dim(k.Fit(summary, imgui.ContentRegionAvail().X))
		ui.Clipped(len(differences), k.RowHeight(), func(i int) { p.row(differences[i]) })
	}
	imgui.End()
	if !staysOpen {
		p.Comparison.End()
	}
}

func (p *Panel) row(difference scene.Difference) {
	k := p.Kit
	item := ui.Item{Icon: icons.Rename, Tint: k.Theme.Warning, Text: difference.Name + ": " + difference.What}
	switch difference.Kind {
	case scene.NodeAdded:
		item.Icon, item.Tint = icons.Add, k.Theme.Success
	case scene.NodeRemoved:
		item.Icon, item.Tint = icons.Remove, k.Theme.Error
	}
	n, exists := p.View.Document().Scene.ByID(difference.ID)
	if k.Row(item) && exists {
		p.View.Reveal(n)
	}
}
