package editor

import (
	"fmt"
	"math"
	"slices"
	"time"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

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

// explanation is the chains of holders of a resource, up to nodes.
type explanation struct {
	of       *resources.Resource
	revision int
	lines    []whyLine
	nodes    []scene.Node
	gathered map[scene.Node]bool
}

type whyLine struct {
	depth int
	icon  icons.Icon
	text  string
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

func (p *resourcesPanel) explain() {
	k, r := p.kit, p.chosen
	if r == nil {
		k.Empty(icons.Help, "Choose a resource to see it, and who holds it.")
		return
	}
	if p.why.of != r || p.why.revision != p.library().Revision() {
		p.why = explanation{of: r, revision: p.library().Revision(), gathered: map[scene.Node]bool{}}
		p.trace(r, 0, map[*resources.Resource]bool{})
	}
	if picture, aspect := p.previews.ofResource(r); picture != 0 {
		side := min(k.Px(104), imgui.ContentRegionAvail().Y, imgui.ContentRegionAvail().X/3)
		imgui.Image(imgui.TextureID(picture), ui.Vec{X: side * min(aspect, 1), Y: side / max(aspect, 1)})
		k.Tip("", "", describe(r))
		imgui.SameLine()
	}
	imgui.BeginChildStr("holders")
	defer imgui.EndChild()
	if len(p.why.nodes) > 0 && p.player == nil && k.Button("select", icons.Select, "Select "+counted(len(p.why.nodes), "node"), ui.Plain, imgui.ContentRegionAvail().X) {
		p.doc().Selection.Set(p.why.nodes...)
	}
	for _, line := range p.why.lines {
		imgui.SetCursorPosX(float32(line.depth) * k.Px(10))
		k.Icon(line.icon, k.Theme.TextDim, imgui.FontSize())
		imgui.SameLineV(0, k.Px(4))
		k.Text(k.FitEnd(line.text, imgui.ContentRegionAvail().X))
	}
	if r.Count() == 0 {
		k.Paragraph(pick(r.Tier() == resources.Sidelined, "Nothing holds it. It waits in RAM, in case it is wanted again.", "Nothing holds it, and it has been evicted."), k.Theme.TextDim)
	}
	for _, problem := range r.Problems() {
		k.Paragraph(problemText(p.problems.shortly(problem)), p.problems.colourOf(problem))
	}
}

func describe(r *resources.Resource) string {
	switch data := r.Data().(type) {
	case *asset.Image:
		return fmt.Sprintf("%d × %d", data.Width, data.Height)
	case *asset.Mesh:
		return counted(data.Triangles(), "triangle")
	}
	return ""
}

// The most lines that an explanation has, and the most nodes that it names for one resource.
const maxWhyLines, maxWhyNodes = 200, 5

// trace adds a resource to the explanation, with its holders beneath it. Every node is gathered, however many are named.
func (p *resourcesPanel) trace(r *resources.Resource, depth int, seen map[*resources.Resource]bool) {
	add := func(depth int, icon icons.Icon, text string) {
		if len(p.why.lines) < maxWhyLines {
			p.why.lines = append(p.why.lines, whyLine{depth, icon, text})
		}
	}
	if add(depth, typeIcons[r.Key().Type], r.LabelFrom(p.doc().Folder())); seen[r] {
		return
	}
	seen[r] = true
	nodesIn := func(w *engine.World, where string) {
		holders := w.Holders(r)
		for i, o := range holders {
			if w == p.doc().World && !p.why.gathered[o.Node()] {
				p.why.gathered[o.Node()], p.why.nodes = true, append(p.why.nodes, o.Node())
			}
			if i < maxWhyNodes {
				add(depth+1, icons.Node, o.Name()+where)
			} else if i == maxWhyNodes {
				add(depth+1, icons.More, "and "+thousands(len(holders)-i)+" more"+where)
			}
		}
	}
	if r.Ordered() > 0 {
		for _, d := range p.workspace.Documents {
			nodesIn(d.World, pick(d == p.doc(), "", " in "+d.Title()))
		}
		if p.player != nil {
			nodesIn(p.world(), " in play")
		}
	}
	for _, holder := range r.Holders() {
		p.trace(holder, depth+1, seen)
	}
}
