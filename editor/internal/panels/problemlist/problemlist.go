// Package problemlist is the panel that lists what is missing or broken in the scene.
package problemlist

import (
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/problems"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Problems panel.
type Panel struct {
	Kit      *ui.Kit
	View     *view.View
	Commands *panels.Commands
	Problems *problems.List
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Problems", Icon: icons.Warning, Place: panels.Bottom}
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	k, all := p.Kit, p.Problems.All()
	if len(all) == 0 {
		k.Empty(icons.Check, "No problems. Missing and broken files would be listed here.")
		return
	}
	p.Commands.Button("relink", 0)
	imgui.SameLine()
	imgui.AlignTextToFramePadding()
	errors, warnings := p.Problems.Counts()
	k.Right(memo.Join(label.Count(errors, "error"), label.Separator, label.Count(warnings, "warning")), k.Theme.TextDim)
	imgui.BeginChildStr("list")
	ui.Clipped(len(all), k.RowHeight(), func(i int) {
		p.locatable(i, all[i], func() { p.row(all[i]) })
	})
	imgui.EndChild()
}

func (p *Panel) row(problem engine.Problem) {
	k, d := p.Kit, p.View.Document()
	place := label.Path(d.Folder(), problem.File)
	if problem.Line > 0 {
		place = memo.Join(place, ":", label.Digits(problem.Line))
	}
	icon, tint := panels.SeverityLook(problem.Severity, &k.Theme)
	clicked := k.Row(ui.Item{Icon: icon, Tint: tint, Text: problem.Message, Hint: place})
	if clicked && !p.View.Playing() && d.Scene.Has(problem.Node) {
		p.View.Reveal(problem.Node)
	}
	k.Tip("", "", label.Problem(problem.Problem))
}
