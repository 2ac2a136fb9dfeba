package projectpanel

import (
	"diorama/editor/internal/label"
	"diorama/editor/internal/projectedit"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/scene/project"

	"github.com/AllenDang/cimgui-go/imgui"
)

// placeholders are what an argument may hold.
var placeholders = [][2]string{
	{"{export}", "The level's first exported file"},
	{"{scene}", "The level's own file"},
	{"{name}", "Its name, without .xml"},
	{"{project}", "The project's folder"},
}

func (p *Panel) runPage() {
	k := p.Form.Kit
	k.Paragraph("Run saves, exports, and starts a program in the project's folder. "+
		"Each user is asked before a command first runs.", k.Theme.TextDim)
	for i, item := range p.project.Items {
		if _, ok := item.Component.(project.Run); ok {
			ui.Scoped(label.Digits(i), func() { p.program(i) })
		}
	}
	imgui.Separator()
	if k.Button("add program", icons.Add, "Add Program", ui.Plain, 0) {
		p.request("Add program", projectedit.AddRun)
	}
	p.Form.Heading("In arguments")
	for _, placeholder := range placeholders {
		p.Form.Row(placeholder[0], "", func() {
			imgui.AlignTextToFramePadding()
			k.Dim(placeholder[1])
		})
	}
}

func (p *Panel) program(index int) {
	imgui.Separator()
	p.form(placeOf(index), p.project.Items[index].Component)
	if p.Form.Kit.Button("remove program", icons.Delete, "Remove", ui.Plain, 0) {
		p.request("Remove program", projectedit.Remove(placeOf(index)))
	}
}
