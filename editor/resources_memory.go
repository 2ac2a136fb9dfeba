package editor

import (
	"fmt"
	"math"
	"slices"
	"time"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources"

	"github.com/AllenDang/cimgui-go/imgui"
)

// memory is the right half of the Resources panel: the tiers over time, the log of orders, and why the chosen resource is loaded.
type memory struct {
	gpu, ram   ui.Series
	sampled    time.Time
	wantMemory bool
	wantChosen bool
	openOrder  int

	freed   int64
	freedAt content
	why     explanation
}

// sample extends the plots: whenever a total changes, and steadily while anything moves.
func (p *resourcesPanel) sample() {
	stats := p.library().Stats()
	moving := p.player != nil || p.route.flying()
	if float64(stats.GPUBytes) != p.gpu.Last() || float64(stats.RAMBytes) != p.ram.Last() || moving && time.Since(p.sampled) > 150*time.Millisecond {
		p.gpu.Add(float64(stats.GPUBytes))
		p.ram.Add(float64(stats.RAMBytes))
		p.sampled = time.Now()
	}
}

func (p *resourcesPanel) freedBySelection() (int64, bool) {
	d := p.doc()
	if now := (content{world: d.World, revision: p.library().Revision(), selection: d.Selection.Revision()}); now != p.freedAt {
		p.freed, p.freedAt = p.library().WouldFree(d.World.Held(d.Selection.Nodes())), now
	}
	return p.freed, d.Selection.Len() > 0 && p.player == nil
}

// details shows the tabs. In a narrow panel the list is the first of them.
func (p *resourcesPanel) details(list func()) {
	if !imgui.BeginTabBar("details") {
		return
	}
	defer imgui.EndTabBar()
	tab := func(name string, wanted *bool, content func()) {
		flags := pick(*wanted && list == nil, imgui.TabItemFlagsSetSelected, 0)
		var open bool
		ui.Tinted(imgui.ColTab, p.kit.Theme.Panel, func() {
			ui.Tinted(imgui.ColTabSelected, p.kit.Theme.Selection, func() { open = imgui.BeginTabItemV(name, nil, flags) })
		})
		if *wanted = false; open {
			imgui.BeginChildStr("tab")
			content()
			imgui.EndChild()
			imgui.EndTabItem()
		}
	}
	if list != nil {
		tab("List", new(bool), list)
	}
	tab("Memory", &p.wantMemory, p.plots)
	tab("Why loaded?", &p.wantChosen, p.explain)
	tab("Orders", new(bool), p.orders)
}

func (p *resourcesPanel) plots() {
	k, budgets, stats := p.kit, &p.settings.Budgets, p.library().Stats()
	room := imgui.ContentRegionAvail()
	size := ui.Vec{X: room.X - k.Px(92), Y: max(k.Px(48), (room.Y-k.Px(28))/2)}
	for _, tier := range []struct {
		title, help string
		series      *ui.Series
		budget      *int64
	}{
		{"In use", "The budget for what is on the GPU. The plot turns red above it.", &p.gpu, &budgets.GPU},
		{"Sidelined", "What is no longer used waits in RAM, up to this, so that it comes back with no disk read.", &p.ram, &budgets.RAM},
	} {
		top, limit := max(tier.series.Peak()*1.15, 1024), float64(*tier.budget)
		if limit < 4*top {
			top = max(top, limit*1.1)
		}
		k.Plot(ui.Plot{
			Title: tier.title, Series: tier.series, Colour: pick(tier.series == &p.gpu, k.Theme.Success, k.Theme.Warning), Top: top, Limit: limit,
			Value: memo.Join(sizeText(int64(tier.series.Last())), "  (", digits(int(math.Round(100*tier.series.Last()/max(limit, 1)))), "%)"),
		}, size)
		imgui.SameLine()
		imgui.BeginGroup()
		k.Dim("Budget")
		p.budgetField(tier.title, tier.budget)
		k.Tip("", "", tier.help)
		imgui.EndGroup()
	}
	k.Dim(k.Fit(memo.Join(counted(stats.DiskLoads, "disk load"), apart, counted(stats.Revivals, "revival"), apart, counted(stats.Evictions, "eviction")), room.X))
}

func (b *bench) budgetField(id string, budget *int64) {
	if text, ok := b.kit.Entry(id, sizeText(*budget), "", 0); ok {
		var size resources.Size
		if err := size.UnmarshalText([]byte(text)); err != nil {
			b.notices.report(err)
			return
		}
		*budget = int64(size)
		b.library().SetBudgets(b.settings.Budgets)
	}
}

func (p *resourcesPanel) orders() {
	k, log := p.kit, p.library().Log()
	if len(log) == 0 {
		k.Empty(icons.History, "Each thing that enters or leaves the world hands in a shopping list. They will be logged here.")
	}
	for _, order := range slices.Backward(log) {
		open := order.Number == p.openOrder
		if k.Row(ui.Item{ID: digits(order.Number), Icon: pick(open, icons.Expanded, icons.Collapsed), Text: order.Reason, Hint: counted(order.Asked.Len()+order.Beneath.Len(), "line")}) {
			p.openOrder = pick(open, 0, order.Number)
		}
		if !open {
			continue
		}
		entries := slices.AppendSeq(slices.Collect(order.Asked.All()), order.Beneath.All())
		slices.SortStableFunc(entries, func(a, b resources.Entry) int { return int(a.Type) - int(b.Type) })
		ui.Clipped(len(entries), -1, func(i int) {
			e := entries[i]
			imgui.SetCursorPosX(k.Px(28))
			k.Coloured(fmt.Sprintf("%+d", e.Change), pick(e.Change > 0, k.Theme.Success, k.Theme.Error))
			imgui.SameLineV(k.Px(62), 0)
			k.Dim(e.Type.String())
			imgui.SameLineV(k.Px(124), 0)
			k.Text(k.FitEnd(e.LabelFrom(p.doc().Folder()), imgui.ContentRegionAvail().X))
		})
	}
}
