package editor

import (
	"fmt"
	"math"
	"time"

	"diorama/editor/internal/ui"
	"diorama/engine"

	"github.com/AllenDang/cimgui-go/imgui"
)

// timingPanel plots the loop, and chooses how it presents.
type timingPanel struct {
	*bench
	// interval is the milliseconds from frame to frame.
	interval, steps, fraction ui.Series
	started, lastDrawn        time.Time
	// continuous draws even when nothing changes, so that the present modes can be compared.
	continuous bool
	wasBusy    bool
}

// stage records a frame. The time before one that follows a rest is no frame time, so its work stands in.
func (p *timingPanel) stage(f *engine.Frame, _ func(engine.State)) {
	f.Again = f.Again || p.continuous
	if !f.Draw {
		return
	}
	work := time.Since(p.started)
	if pictures := &p.viewport.pictures; pictures.fresh {
		pictures.took, pictures.fresh = work, false
	}
	p.interval.Add(pick(p.wasBusy, time.Since(p.lastDrawn), work).Seconds() * 1000)
	p.steps.Add(float64(pick(p.wasBusy, f.Steps, 0)))
	p.fraction.Add(f.Fraction)
	p.wasBusy, p.lastDrawn = f.Again, time.Now()
}

func (p *timingPanel) presentControls(width float32) {
	k, s := p.kit, &p.settings.Settings
	changed := false
	if mode := k.Choose("mode", []string{"V-sync", "Immediate", "Fixed rate"}, int(s.Present), width); mode >= 0 {
		s.Present, changed = engine.PresentMode(mode), true
	}
	imgui.SameLine()
	ui.Disabled(s.Present != engine.FixedRate, func() {
		rate := float64(s.Rate)
		if p.number("rate", numberField{value: &rate, unit: "Hz", least: 1, most: 1000, step: 1, width: k.Px(72)}) {
			s.Rate, changed = int(math.Round(rate)), true
		}
	})
	if changed {
		p.loop.SetPresentMode(s.Present, s.Rate)
	}
}

func (p *timingPanel) show() {
	k := p.kit
	k.Caption("Present")
	p.presentControls(k.Px(120))
	k.Flow(k.Px(170))
	k.Check("Draw continuously", &p.continuous, false)
	k.Tip("", "", "The editor draws nothing while it is idle. This keeps it drawing, to compare the present modes.")
	room := imgui.ContentRegionAvail()
	size := ui.Vec{X: float32(int((room.X - k.Px(12)) / 3)), Y: max(room.Y, k.Px(50))}
	for i, plot := range []ui.Plot{
		{Title: "Frame time", Value: fmt.Sprintf("%.1f ms", p.interval.Last()), Series: &p.interval, Colour: k.Theme.Accent, Top: max(p.interval.Peak(), 20)},
		{Title: "Logic steps", Value: fmt.Sprint(p.steps.Last()), Series: &p.steps, Colour: k.Theme.Success, Top: max(p.steps.Peak(), 4)},
		{Title: "Interpolation", Value: fmt.Sprintf("%.2f", p.fraction.Last()), Series: &p.fraction, Colour: k.Theme.Prefab, Top: 1},
	} {
		if i > 0 {
			imgui.SameLine()
		}
		k.Plot(plot, size)
	}
}
