// Package problemlist is the panel that lists what is missing or broken in the scene.
package problemlist

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/override"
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
		ui.Scoped(label.Digits(i), func() {
			p.locatable(i, all[i], func() { p.row(all[i]) })
		})
	})
	imgui.EndChild()
}

// overrideButtons begins the row of an override that does nothing with the ways to mend it.
func (p *Panel) overrideButtons(problem engine.Problem) {
	k := p.Kit
	imgui.PushStyleVarY(imgui.StyleVarFramePadding, (k.Px(19)-imgui.TextLineHeight())/2)
	for _, id := range [...]string{"drop-override", "point-override"} {
		c := p.Commands.Get(id)
		if k.Button(id, icons.None, c.Label, ui.Plain, 0) {
			ref := override.Ref{Holder: problem.Node, Override: *problem.Override}
			p.Commands.Call(id, command.Overrides{Refs: []override.Ref{ref}})
		}
		p.Commands.Tip(c)
		imgui.SameLineV(0, k.Px(4))
	}
	imgui.PopStyleVar()
}

func (p *Panel) row(problem engine.Problem) {
	k, d := p.Kit, p.View.Document()
	place := label.Path(d.Folder(), problem.File)
	if problem.Line > 0 {
		place = memo.Join(place, ":", label.Digits(problem.Line))
	}
	icon, tint := panels.SeverityLook(problem.Severity, &k.Theme)
	if problem.Override != nil && d.Scene.Has(problem.Node) {
		p.overrideButtons(problem)
	}
	clicked := k.Row(ui.Item{Icon: icon, Tint: tint, Text: problem.Message, Hint: place})
	if clicked && !p.View.Playing() && d.Scene.Has(problem.Node) {
		p.View.Reveal(problem.Node)
	}
	k.Tip("", "", label.Problem(problem.Problem))
}
