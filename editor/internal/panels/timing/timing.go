// Package timing is the panel that plots the loop, and chooses how it presents its frames.
package timing

import (
	"fmt"
	"time"

	"diorama/editor/internal/panels"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Timing panel.
type Panel struct {
	Form     *panels.Form
	Settings *settings.Settings
	Loop     *engine.Loop

	// interval is the milliseconds from frame to frame.
	interval, steps, fraction ui.Series
	lastDrawn                 time.Time
	// wasBusy says that the last frame asked for this one at once.
	wasBusy bool
	// continuous draws even when nothing changes, so that the present modes can be compared.
	continuous bool
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Timing", Icon: icons.Timing, Place: panels.Bottom}
}

// FrameTook implements [panels.Timed].
func (p *Panel) FrameTook(f *engine.Frame, work time.Duration) {
	f.Again = f.Again || p.continuous
	if !f.Draw {
		return
	}
	// The time for which an idle editor slept is no frame time, so after a rest the frame's work stands in.
	interval, steps := work, 0
	if p.wasBusy {
		interval, steps = time.Since(p.lastDrawn), f.Steps
	}
	p.interval.Add(interval.Seconds() * 1000)
	p.steps.Add(float64(steps))
	p.fraction.Add(f.Fraction)
	p.wasBusy, p.lastDrawn = f.Again, time.Now()
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	k := p.Form.Kit
	k.Caption("Present")
	p.Form.PresentMode(p.Settings, p.Loop, k.Px(120))
	k.Flow(k.Px(170))
	k.Check("Draw continuously", &p.continuous, false)
	k.Tip("", "", "The editor draws nothing while it is idle. This keeps it drawing, to compare the present modes.")

	room := imgui.ContentRegionAvail()
	size := ui.Vec{X: float32(int((room.X - k.Px(12)) / 3)), Y: max(room.Y, k.Px(50))}
	k.Plot(ui.Plot{
		Title: "Frame time", Value: fmt.Sprintf("%.1f ms", p.interval.Last()),
		Series: &p.interval, Colour: k.Theme.Accent, Top: max(p.interval.Peak(), 20),
	}, size)
	imgui.SameLine()
	k.Plot(ui.Plot{
		Title: "Logic steps", Value: fmt.Sprint(p.steps.Last()),
		Series: &p.steps, Colour: k.Theme.Success, Top: max(p.steps.Peak(), 4),
	}, size)
	imgui.SameLine()
	k.Plot(ui.Plot{
		Title: "Interpolation", Value: fmt.Sprintf("%.2f", p.fraction.Last()),
		Series: &p.fraction, Colour: k.Theme.Prefab, Top: 1,
	}, size)
}
