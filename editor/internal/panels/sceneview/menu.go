package sceneview

import (
	"diorama/editor/internal/label"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

// mostCandidates is how many of the things under the cursor the context menu lists.
const mostCandidates = 20

// contextMenu is what a right click on a pane opens.
type contextMenu struct {
	wanted bool
	// candidates are what was under the cursor.
	candidates []tools.Candidate
}

func (p *Panel) openContextMenu(n pane) {
	d, found := p.View.Document(), p.Tools.Candidates(n.cursor())
	p.menu = contextMenu{wanted: true, candidates: found[:min(len(found), mostCandidates)]}
	p.View.MenuPoint = new(d.Views.Surface(n.Pane, n.cursor(), nil).Point)
	if len(found) > 0 && !d.Selection.Covers(found[0].Node) {
		d.Selection.Set(found[0].Node)
	}
}

func (p *Panel) showContextMenu() {
	if p.menu.wanted {
		p.menu.wanted = false
		imgui.OpenPopupStr("context")
	}
	// The point outlasts the menu by the rest of the frame, in which the chosen command runs.
	if !imgui.IsPopupOpenStr("context") {
		p.View.MenuPoint = nil
	}
	p.Kit.Menu("context", func() {
		p.showCandidates()
		p.Commands.NodeMenu(p.View.Document().Selection.Len() > 0)
		if p.Commands.Available(p.Commands.Get("pivot-here")) {
			p.Commands.Items("pivot-here")
		}
	})
}

func (p *Panel) showCandidates() {
	d := p.View.Document()
	for i, c := range p.menu.candidates {
		if !d.Scene.Has(c.Node) {
			continue
		}
		item := ui.Item{ID: label.Digits(i), Icon: d.Icon(c.Node), Text: c.Label, Selected: d.Selection.Has(c.Node)}
		if p.Kit.Item(item) {
			d.Selection.Set(c.Node)
		}
		if imgui.IsItemHovered() {
			p.Tools.Hovered = c
		}
	}
	if len(p.menu.candidates) > 0 {
		imgui.Separator()
	}
}
