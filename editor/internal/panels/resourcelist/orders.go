package resourcelist

import (
	"cmp"
	"fmt"
	"slices"

	"diorama/editor/internal/label"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources"

	"github.com/AllenDang/cimgui-go/imgui"
)

// showOrders lists the library's orders, the newest first. A click opens one.
func (p *Panel) showOrders() {
	k, log := p.Kit, p.View.Library().Log()
	if len(log) == 0 {
		k.Empty(icons.History,
			"Each thing that enters or leaves the world hands in a shopping list. They will be logged here.")
	}
	for _, order := range slices.Backward(log) {
		open := order.Number == p.openOrder
		lines := label.Count(order.Asked.Len()+order.Beneath.Len(), "line")
		item := ui.Item{ID: label.Digits(order.Number), Icon: panels.Arrow(open), Text: order.Reason, Hint: lines}
		clicked := k.Row(item)
		if clicked && open {
			p.openOrder = 0
		} else if clicked {
			p.openOrder = order.Number
		}
		if open {
			p.showEntries(slices.AppendSeq(slices.Collect(order.Asked.All()), order.Beneath.All()))
		}
	}
}

func (p *Panel) showEntries(entries []resources.Entry) {
	const measureRows = -1
	k := p.Kit
	slices.SortStableFunc(entries, func(a, b resources.Entry) int { return cmp.Compare(a.Type, b.Type) })
	ui.Clipped(len(entries), measureRows, func(i int) {
		e := entries[i]
		imgui.SetCursorPosX(k.Px(28))
		k.Coloured(fmt.Sprintf("%+d", e.Change), changeColour(e.Change, &k.Theme))
		imgui.SameLineV(k.Px(62), 0)
		k.Dim(e.Type.String())
		imgui.SameLineV(k.Px(124), 0)
		k.Text(k.FitEnd(e.LabelFrom(p.View.Document().Folder()), imgui.ContentRegionAvail().X))
	})
}
