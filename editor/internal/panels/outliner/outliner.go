// Package outliner is the panel with the tree of nodes. It builds only the rows that are in view.
package outliner

import (
	"diorama/editor/internal/compare"
	"diorama/editor/internal/document"
	"diorama/editor/internal/outline"
	"diorama/editor/internal/override"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Outliner.
type Panel struct {
	Kit        *ui.Kit
	View       *view.View
	Commands   *panels.Commands
	Outlines   *outline.Outlines
	Comparison *compare.Comparison
	// Hovered is the node that lights up here and in the viewport.
	Hovered *tools.Candidate

	// doc and rows are those of the frame in hand.
	doc  *document.Document
	rows *outline.Rows
	// shown says that Show has run in this frame, and focused that the panel has the keyboard.
	shown, focused bool
	// pointed is the row under the cursor.
	pointed scene.Node
	// followed is the selection that the list has scrolled to, and anchor is where a range starts.
	followed selectionState
	anchor   scene.Node
	// afterRows opens or closes a branch. It waits until the rows are built, because it changes them.
	afterRows  func()
	wantsMenu  bool
	renaming   renaming
	drag       drag
	overridden override.Marks
}

type selectionState struct {
	doc      *document.Document
	revision int
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Outliner", Icon: icons.Outliner, Place: panels.Left}
}

// TakenKeys implements [panels.KeyTaker].
func (p *Panel) TakenKeys() panels.Keys {
	switch {
	case p.drag.moving:
		return panels.AllKeys
	case p.focused:
		return panels.ArrowKeys
	}
	return panels.NoKeys
}

// FinishFrame implements [panels.Finisher]. The viewport has had its turn, so a hovered row now has the last word.
func (p *Panel) FinishFrame() {
	if p.pointed.Slot() != 0 {
		*p.Hovered = tools.Candidate{Node: p.pointed, Label: p.doc.Label(p.pointed)}
	}
	p.focused = p.focused && p.shown
	p.pointed, p.shown, p.doc, p.rows = scene.Node{}, false, nil, nil
}

// Show implements [panels.Panel].
func (p *Panel) Show(f *engine.Frame) {
	p.shown, p.doc = true, p.View.Document()
	p.rows = p.Outlines.Of(p.doc)
	p.rows.Update()
	p.header()
	p.focused = imgui.IsWindowFocusedV(imgui.FocusedFlagsChildWindows)
	ui.Disabled(p.View.Playing(), func() {
		imgui.BeginChildStrV("rows", ui.Vec{}, 0, imgui.WindowFlagsNoNavInputs)
		p.list(f)
		imgui.EndChild()
	})
	if p.afterRows != nil {
		p.afterRows()
		p.afterRows = nil
	}
}

func (p *Panel) header() {
	k := p.Kit
	query := p.rows.Filter()
	if k.Search("filter", &query, "Filter, or :light range>5", -k.ButtonWidth(icons.Add, "")-k.Px(4)) {
		p.rows.SetFilter(query)
		p.followed = selectionState{}
	}
	if imgui.IsItemDeactivated() && ui.Entered() && p.rows.Filtered() {
		p.Commands.Start("select-matches")
	}
	imgui.SameLineV(0, k.Px(4))
	if k.IconButton(icons.Add, "Add", false) {
		imgui.OpenPopupStr("add")
	}
	k.Menu("add", func() { p.Commands.Menu("Add") })
}

func (p *Panel) rowHeight() float32 { return p.Kit.Px(23) }

func (p *Panel) list(f *engine.Frame) {
	k := p.Kit
	switch {
	case p.doc.Scene.Len() == 0:
		k.Empty(icons.Outliner, "The scene is empty. Press + to add a shape, a light or a model.")
	case p.rows.Len() == 0:
		k.Empty(icons.Search, "No node matches the filter.")
	}
	if p.focused && !p.View.Playing() && !imgui.CurrentIO().WantTextInput() && !panels.PopupIsOpen() {
		p.takeKeys()
	}
	p.follow()
	if panels.Escaped() {
		p.drag = drag{}
	}
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, 0)
	ui.Clipped(p.rows.Len(), p.rowHeight(), func(i int) { p.row(p.rows.At(i)) })
	imgui.PopStyleVar()
	p.emptySpace()
	if p.drag.moving {
		p.showDrag(f)
	}
	p.contextMenu()
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) {
		p.drag = drag{}
	}
}

// follow scrolls to the active node when the selection was changed elsewhere.
func (p *Panel) follow() {
	selection := &p.doc.Selection
	now := selectionState{p.doc, selection.Revision()}
	n, ok := selection.Active()
	if now == p.followed || !ok {
		return
	}
	p.followed = now
	if !selection.Has(p.anchor) {
		p.anchor = n
	}
	p.rows.Reveal(n)
	row := p.rows.Index(n)
	top, height := float32(row)*p.rowHeight(), imgui.WindowHeight()
	inView := top >= imgui.ScrollY() && top+p.rowHeight() <= imgui.ScrollY()+height
	if row >= 0 && !inView {
		imgui.SetScrollYFloat(max(0, top-height/2))
		p.Kit.Redraw()
	}
}

// bothButtons makes an invisible button take a click with either.
const bothButtons = imgui.ButtonFlagsMouseButtonLeft | imgui.ButtonFlagsMouseButtonRight

// emptySpace is what lies under the last row. It stands for the top level of the scene.
func (p *Panel) emptySpace() {
	room := imgui.ContentRegionAvail()
	imgui.InvisibleButtonV("rest", ui.Vec{X: max(1, room.X), Y: max(p.rowHeight(), room.Y)}, bothButtons)
	rightClicked := imgui.IsItemClickedV(imgui.MouseButtonRight)
	if rightClicked || imgui.IsItemClicked() {
		p.doc.Selection.Set()
	}
	p.wantsMenu = p.wantsMenu || rightClicked
	p.offerTopLevel()
}

func (p *Panel) contextMenu() {
	if p.wantsMenu {
		p.wantsMenu = false
		imgui.OpenPopupStr("context")
	}
	p.Kit.Menu("context", func() {
		p.Commands.NodeMenu(p.doc.Selection.Len() > 0)
		imgui.Separator()
		p.Commands.Items("expand-all", "collapse-all")
	})
}
