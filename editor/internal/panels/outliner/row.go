package outliner

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/compare"
	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/scene"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// row is one node's line, laid out.
type row struct {
	node     scene.Node
	at, size ui.Vec
	indent   float32
	// The middles of the row's icons, and the left of its name.
	arrow, icon, name, lock, eye ui.Vec
	hovered, isBranch            bool
}

func (p *Panel) indentStep() float32 { return p.Kit.Px(16) }

func (p *Panel) layOut(n scene.Node) row {
	k := p.Kit
	r := row{node: n, at: imgui.CursorScreenPos()}
	r.size = ui.Vec{X: max(1, imgui.ContentRegionAvail().X), Y: p.rowHeight()}
	// A filter's matches are a flat list.
	if !p.rows.Filtered() {
		r.indent = min(float32(p.doc.Scene.Depth(n)-1)*p.indentStep(), r.size.X/2)
		r.isBranch = p.rows.IsBranch(n)
	}
	r.arrow = r.at.Add(ui.Vec{X: r.indent + k.Px(9), Y: r.size.Y / 2})
	r.icon = r.arrow.Add(ui.Vec{X: k.Px(18)})
	r.name = r.arrow.Add(ui.Vec{X: k.Px(32)})
	r.eye = r.at.Add(ui.Vec{X: r.size.X - k.Px(13), Y: r.size.Y / 2})
	r.lock = r.eye.Sub(ui.Vec{X: k.Px(22)})
	return r
}

// pointsAt reports whether the cursor is on one of a row's icons.
func (p *Panel) pointsAt(r *row, icon ui.Vec) bool {
	off := imgui.MousePos().X - icon.X
	return r.hovered && max(off, -off) <= p.Kit.Px(10)
}

func (p *Panel) row(n scene.Node) {
	r := p.layOut(n)
	if n == p.renaming.node {
		p.renamingRow(&r)
		return
	}
	imgui.InvisibleButtonV("row", r.size, bothButtons)
	ui.Mark("row", p.doc.Label(n))
	r.hovered = imgui.IsItemHovered() && !p.drag.moving
	p.drawBackground(&r)
	p.drawContent(&r)
	if !p.clickIcon(&r) {
		p.pointAt(&r)
	}
	p.offerRow(&r)
}

func (p *Panel) drawBackground(r *row) {
	k, list := p.Kit, imgui.WindowDrawList()
	switch {
	case p.doc.Selection.Has(r.node):
		list.AddRectFilledV(r.at, r.at.Add(r.size), ui.Ink(k.Theme.Selection), k.Px(3), 0)
	case r.hovered || p.Hovered.Node == r.node:
		list.AddRectFilledV(r.at, r.at.Add(r.size), ui.Ink(k.Theme.Text.Fade(0.06)), k.Px(3), 0)
	}
	// A faint line runs down from each ancestor's arrow.
	for x := k.Px(9); x < r.indent; x += p.indentStep() {
		top := r.at.Add(ui.Vec{X: x})
		list.AddRectFilled(top, top.Add(ui.Vec{X: 1, Y: r.size.Y}), ui.Ink(k.Theme.TextDim.Fade(0.18)))
	}
}

func (p *Panel) drawContent(r *row) {
	k, s, list := p.Kit, p.doc.Scene, imgui.WindowDrawList()
	nameInk, iconInk := p.inksOf(r.node)
	if r.isBranch {
		k.DrawIcon(list, r.arrow, panels.Arrow(p.rows.Expanded(r.node)), k.Theme.TextDim)
	}
	k.DrawIcon(list, r.icon, p.doc.Icon(r.node), iconInk)
	nameEnd := r.at.X + r.size.X
	if hidden := s.Hidden(r.node); hidden || r.hovered {
		k.DrawIcon(list, r.eye, panels.Eye(hidden), panels.Ink(p.pointsAt(r, r.eye), &k.Theme))
		nameEnd = r.eye.X - k.Px(11)
	}
	if locked := s.Locked(r.node); locked || r.hovered {
		k.DrawIcon(list, r.lock, panels.Padlock(locked), panels.Ink(p.pointsAt(r, r.lock), &k.Theme))
		nameEnd = r.lock.X - k.Px(11)
	}
	name := p.doc.Label(r.node)
	if p.rows.Filtered() {
		name = p.doc.PathLabel(r.node)
	}
	if p.overridden.Has(p.doc, r.node) {
		top := r.at.Add(k.Size(0, 4))
		list.AddRectFilled(top, top.Add(ui.Vec{X: k.Px(3), Y: r.size.Y - k.Px(8)}), ui.Ink(k.Theme.Accent))
	}
	k.DrawText(list, r.name, k.Fit(name, nameEnd-r.name.X), nameInk)
}

func (p *Panel) inksOf(n scene.Node) (name, icon themes.Colour) {
	theme := &p.Kit.Theme
	icon = theme.TextDim
	if c := document.Principal(p.doc.Scene.Entries(n)); c != nil {
		icon = overlay.Tint(c, theme)
	}
	if !p.doc.Shown(n) {
		return theme.TextDim.Fade(0.7), icon.Fade(0.45)
	}
	if p.doc.Scene.IsInner(n) {
		return overlay.Tint(scene.Prefab{}, theme), icon
	}
	switch p.Comparison.MarkOf(n) {
	case compare.Added:
		return theme.Success, icon
	case compare.Changed:
		return theme.Warning, icon
	}
	return theme.Text, icon
}

// clickIcon acts on a click on the row's arrow, eye or padlock, and reports whether there was one.
func (p *Panel) clickIcon(r *row) bool {
	n := r.node
	switch {
	case !imgui.IsMouseClickedBool(imgui.MouseButtonLeft):
		return false
	case r.isBranch && p.pointsAt(r, r.arrow) && imgui.CurrentIO().KeyShift():
		p.afterRows = func() { p.rows.ExpandAll(n, !p.rows.Expanded(n)) }
	case r.isBranch && p.pointsAt(r, r.arrow):
		p.afterRows = func() { p.rows.Expand(n, !p.rows.Expanded(n)) }
	case p.pointsAt(r, r.eye):
		p.Commands.Call("hide-node", command.Node{ID: p.doc.Scene.ID(n)})
	case p.pointsAt(r, r.lock):
		p.Commands.Call("lock-node", command.Node{ID: p.doc.Scene.ID(n)})
	default:
		return false
	}
	return true
}

// pointAt handles the mouse on the rest of the row.
func (p *Panel) pointAt(r *row) {
	n, selection := r.node, &p.doc.Selection
	if r.hovered {
		p.pointed = n
	}
	pressed := p.drag.pressed == n
	switch {
	case r.hovered && imgui.IsMouseClickedBool(imgui.MouseButtonLeft) && p.doc.Pointing() != nil:
		p.afterRows = func() { p.doc.PointAt(n) }
	case r.hovered && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) && selection.Has(n):
		p.doubleClick(n)
	case r.hovered && imgui.IsMouseClickedBool(imgui.MouseButtonLeft):
		p.drag = drag{pressed: n, chooseOnRelease: selection.Has(n)}
		if !p.drag.chooseOnRelease {
			p.choose(n)
		}
	case r.hovered && imgui.IsMouseClickedBool(imgui.MouseButtonRight):
		if !selection.Has(n) {
			selection.Set(n)
		}
		p.wantsMenu = true
	case pressed && imgui.IsMouseDragging(imgui.MouseButtonLeft):
		p.drag.moving = true
	case pressed && p.drag.chooseOnRelease && !p.drag.moving && imgui.IsMouseReleased(imgui.MouseButtonLeft):
		p.choose(n)
	}
}

func (p *Panel) doubleClick(n scene.Node) {
	if _, isInstance := p.doc.InstanceFile(n); isInstance {
		p.Commands.Call("enter", command.Instance{ID: p.doc.Scene.ID(n)})
	} else {
		p.View.Frame()
	}
}
