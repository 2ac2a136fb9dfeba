package inspector

import (
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/panels"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// scrub is a drag on a number or a colour. It is one undo step, however many frames it lasts.
type scrub struct {
	// tx is nil unless a drag is under way.
	tx  *scene.Transaction
	doc *document.Document
	// cancelled ignores the rest of a drag after Escape.
	cancelled bool
}

// TakenKeys implements [panels.KeyTaker].
func (p *Panel) TakenKeys() panels.Keys {
	if p.scrub.tx != nil {
		return panels.AllKeys
	}
	return panels.NoKeys
}

// FinishFrame implements [panels.Finisher]. It commits a drag once the button is up, or cancels it on Escape.
func (p *Panel) FinishFrame() {
	s, held := p.scrub, imgui.IsMouseDown(imgui.MouseButtonLeft)
	if s.tx != nil && panels.Escaped() {
		s.doc.Cancel(s.tx)
		p.scrub = scrub{cancelled: held}
		return
	}
	if held {
		return
	}
	p.scrub = scrub{}
	if s.tx != nil {
		p.Notices.Report(s.doc.Commit(s.tx))
	}
}

// edit makes a change as one undo step.
func (p *Panel) edit(step string, change func(*scene.Transaction)) {
	p.Notices.Say("")
	p.Notices.Report(p.View.Document().Edit(step, change))
}

// change passes each selected node's value of a field through a function, as one undo step.
func (p *Panel) change(b *binding, change func(*scene.Value)) {
	p.edit(stepName(b), func(tx *scene.Transaction) { b.change(tx, change) })
}

// set gives a field one value on every selected node.
func (p *Panel) set(b *binding, value scene.Value) {
	p.change(b, func(v *scene.Value) { *v = value })
}

// drag is change for each frame of a drag.
func (p *Panel) drag(b *binding, change func(*scene.Value)) {
	if p.scrub.cancelled {
		return
	}
	if p.scrub.tx == nil {
		d := p.View.Document()
		p.scrub = scrub{tx: d.Begin(stepName(b)), doc: d}
		p.Notices.Say("")
	}
	b.change(p.scrub.tx, change)
}

func stepName(b *binding) string { return "Change " + strings.ToLower(b.Label) }
