package editor

import (
	"slices"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// problemsPanel lists what is missing or broken in the scene.
type problemsPanel struct {
	*bench
	list []engine.Problem
	at   problemsStamp
}

type problemsStamp struct {
	world          *engine.World
	library, edits int
}

// refresh looks again after each step and each load, but not in the middle of a drag or of loading.
func (p *problemsPanel) refresh() {
	w := p.world()
	now := problemsStamp{w, p.library().Revision(), p.doc().Scene.Serial()}
	if now != p.at && (w != p.at.world || !w.Busy()) {
		if p.list = w.Problems(); !w.Busy() {
			p.at = now
		}
	}
}

func (p *problemsPanel) counts() (errs, warnings int) {
	p.refresh()
	for _, problem := range p.list {
		if problem.Severity == asset.Error {
			errs++
		}
	}
	return errs, len(p.list) - errs
}

// missingTextures returns the images that models ask for and that do not exist.
func (p *problemsPanel) missingTextures() []string {
	return slices.DeleteFunc(p.library().Files(), func(name string) bool {
		if !formats.IsImage(name) || p.library().Find(resources.Key{Type: resources.Texture, Name: name}) != nil {
			return true
		}
		_, found := asset.Locate(asset.Disk{}, name)
		return found
	})
}

// shortly names a problem's file from the scene's folder.
func (p *problemsPanel) shortly(problem asset.Problem) asset.Problem {
	problem.File = fromFolder([2]string{p.doc().Folder(), problem.File})
	return problem
}

func (p *problemsPanel) colourOf(problem asset.Problem) themes.Colour {
	return pick(problem.Severity == asset.Error, p.kit.Theme.Error, p.kit.Theme.Warning)
}

func (p *problemsPanel) show() {
	k, d := p.kit, p.doc()
	errs, warnings := p.counts()
	if errs+warnings == 0 {
		k.Empty(icons.Check, "No problems. Missing and broken files would be listed here.")
		return
	}
	p.actions.button("relink", true)
	imgui.SameLine()
	imgui.AlignTextToFramePadding()
	k.Right(memo.Join(counted(errs, "error"), apart, counted(warnings, "warning")), k.Theme.TextDim)
	imgui.BeginChildStr("list")
	ui.Clipped(len(p.list), k.RowHeight(), func(i int) {
		problem := p.list[i]
		place := p.shortly(problem.Problem).File
		if problem.Line > 0 {
			place = memo.Join(place, ":", digits(problem.Line))
		}
		item := ui.Item{Icon: pick(problem.Severity == asset.Error, icons.Error, icons.Warning), Tint: p.colourOf(problem.Problem), Text: problem.Message, Hint: place}
		if k.Row(item) && p.player == nil && d.Scene.Has(problem.Node) {
			d.Selection.Set(problem.Node)
			d.Views.Frame(p.viewport.pane())
		}
		k.Tip("", "", problemText(problem.Problem))
	})
	imgui.EndChild()
}
