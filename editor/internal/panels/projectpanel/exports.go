package projectpanel

import (
	"context"
	"strings"

	"diorama/editor/internal/job"
	"diorama/editor/internal/label"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/projectedit"
	"diorama/editor/internal/projectexport"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/scene/project"

	"github.com/AllenDang/cimgui-go/imgui"
)

// outputs says what each export of a project gives. Finding that out reads the disk, so a job does it.
type outputs struct {
	// of is the version of the project, and saves the workspace's count of saves, that were last looked at.
	of    *project.Project
	saves int
	// summaries are by the index of an export among the project's items, and faults by its line.
	summaries map[int]string
	faults    map[int]asset.Problem
}

func (p *Panel) exportsPage() {
	k := p.Form.Kit
	k.Paragraph("Saving a level, or a prefab that it uses, writes these files for your game.", k.Theme.TextDim)
	if p.outputs.of != p.project || p.outputs.saves != p.View.Workspace.Saves() {
		p.findOutputs()
	}
	for i, item := range p.project.Items {
		if _, ok := item.Component.(project.Export); ok {
			ui.Scoped(label.Digits(i), func() { p.export(i) })
		}
	}
	imgui.Separator()
	if k.Button("add export", icons.Add, "Add Export", ui.Plain, 0) {
		p.request("Add export", projectedit.AddExport(p.View.Document().Folder()))
	}
	imgui.SameLine()
	p.Commands.Button("export-project", 0)
}

func (p *Panel) export(index int) {
	k, item := p.Form.Kit, p.project.Items[index]
	imgui.Separator()
	p.form(placeOf(index), item.Component)
	if k.Button("remove export", icons.Delete, "Remove", ui.Plain, 0) {
		p.request("Remove export", projectedit.Remove(placeOf(index)))
	}
	k.Tip("", "", "The files that it has written stay.")
	imgui.SameLine()
	imgui.AlignTextToFramePadding()
	text, colour := p.outputs.summaries[index], k.Theme.TextDim
	if fault, found := p.outputs.faults[int(item.Line)]; found {
		text = strings.TrimPrefix(fault.Message, "export: ")
		_, colour = panels.SeverityLook(fault.Severity, &k.Theme)
	}
	k.Paragraph(text, colour)
	ui.Mark("outputs", text)
}

func (p *Panel) findOutputs() {
	found := outputs{of: p.project, saves: p.View.Workspace.Saves()}
	p.outputs.of, p.outputs.saves = found.of, found.saves
	task := func(context.Context, job.Progress) (func() error, error) {
		found.list()
		return func() error {
			if p.outputs.of == found.of {
				p.outputs = found
			}
			return nil
		}, nil
	}
	p.Jobs.Start(job.Job{Title: "Listing the exports", Task: task, Quiet: true})
}

func (o *outputs) list() {
	o.summaries, o.faults = map[int]string{}, map[int]asset.Problem{}
	levels, problems := projectexport.Levels(o.of)
	for _, problem := range problems {
		o.faults[problem.Line] = problem
	}
	names := map[int][]string{}
	for _, level := range levels {
		for _, output := range level.Outputs {
			names[output.Item] = append(names[output.Item], asset.Relative(o.of.Folder(), output.Name))
		}
	}
	for item, written := range names {
		o.summaries[item] = "Writes " + written[0]
		if len(written) > 1 {
			o.summaries[item] += " and " + label.Count(len(written)-1, "other file")
		}
	}
}
