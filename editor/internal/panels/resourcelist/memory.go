package resourcelist

import (
	"math"
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/resources"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// memory is the two tiers over time, and what deleting the selection would free.
type memory struct {
	gpu, ram      ui.Series
	sampled       time.Time
	wasRehearsing bool

	freed   int64
	freedAt selectionState
}

type selectionState struct {
	doc                *document.Document
	library, selection int
	onGPU              int64
}

// samplePeriod is how often the plots move on while the viewer does.
const samplePeriod = 150 * time.Millisecond

// FinishFrame implements [panels.Finisher]. It extends the plots, so that they are whole when they are looked at.
func (p *Panel) FinishFrame() {
	m, stats := &p.memory, p.View.Library().Stats()
	rehearsing := p.Rehearsal.Flying()
	if rehearsing && !m.wasRehearsing {
		p.wantedTab = memoryTab
	}
	m.wasRehearsing = rehearsing

	gpu, ram := float64(p.View.Memory().GPU), float64(stats.RAMBytes)
	due := (rehearsing || p.View.Playing()) && time.Since(m.sampled) > samplePeriod
	if due || gpu != m.gpu.Last() || ram != m.ram.Last() {
		m.gpu.Add(gpu)
		m.ram.Add(ram)
		m.sampled = time.Now()
	}
}

func (p *Panel) freedBySelection() int64 {
	m, d, library := &p.memory, p.View.Document(), p.View.Library()
	now := selectionState{d, library.Revision(), d.Selection.Revision(), p.View.Memory().GPU}
	if now != m.freedAt {
		unheld := library.WouldRelease(d.World.Held(d.Selection.Nodes()))
		m.freed, m.freedAt = resources.MemoryOf(unheld).GPU, now
	}
	return m.freed
}

// tier is one plot, with its budget.
type tier struct {
	title, help string
	colour      themes.Colour
	series      *ui.Series
	// budget is the user's own, and inEffect is that or else the project's.
	budget   *int64
	inEffect int64
}

func (p *Panel) showMemory() {
	k, budgets, stats := p.Kit, &p.Settings.Budgets, p.View.Library().Stats()
	inEffect := p.View.Library().Budgets()
	room := imgui.ContentRegionAvail()
	size := ui.Vec{X: room.X - k.Px(92), Y: max(k.Px(48), (room.Y-k.Px(28))/2)}
	p.showTier(size, tier{
		title: "In use", help: "The budget for what is on the GPU. Textures get coarser to meet it.",
		colour: k.Theme.Success, series: &p.memory.gpu, budget: &budgets.GPU, inEffect: inEffect.GPU,
	})
	p.showTier(size, tier{
		title:  "Sidelined",
		help:   "What is no longer used waits in RAM, up to this decoded size, and comes back with no disk read.",
		colour: k.Theme.Warning, series: &p.memory.ram, budget: &budgets.RAM, inEffect: inEffect.RAM,
	})
	counts := memo.Join(
		label.Count(stats.DiskLoads, "disk load"), label.Separator,
		label.Count(stats.Revivals, "revival"), label.Separator,
		label.Count(stats.Evictions, "eviction"),
	)
	k.Dim(k.Fit(counts, room.X))
}

func (p *Panel) showTier(size ui.Vec, t tier) {
	k := p.Kit
	now, limit := t.series.Last(), float64(t.inEffect)
	// The plot takes the budget in, unless that would flatten it.
	top := max(t.series.Peak()*1.15, 1024)
	if limit < 4*top {
		top = max(top, limit*1.1)
	}
	percent := int(math.Round(100 * now / max(limit, 1)))
	value := memo.Join(label.Size(int64(now)), "  (", label.Digits(percent), "%)")
	k.Plot(ui.Plot{Title: t.title, Value: value, Series: t.series, Colour: t.colour, Top: top, Limit: limit}, size)
	imgui.SameLine()
	imgui.BeginGroup()
	k.Dim("Budget")
	if t.inEffect != *t.budget {
		k.Text(label.Size(t.inEffect))
		k.Dim("by project")
	} else if p.Form.Bytes(t.title, t.budget) {
		p.View.Library().SetBudgets(p.Settings.Budgets)
	}
	k.Tip("", "", t.help)
	imgui.EndGroup()
}
