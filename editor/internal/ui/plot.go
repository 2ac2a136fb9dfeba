package ui

import (
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Series is the most recent samples of one quantity.
type Series struct{ samples []float64 }

const seriesLength = 240

// Add appends a sample, and forgets the oldest if there are enough.
func (s *Series) Add(sample float64) {
	if s.samples == nil {
		s.samples = make([]float64, 0, seriesLength)
	} else if len(s.samples) == seriesLength {
		s.samples = s.samples[:copy(s.samples, s.samples[1:])]
	}
	s.samples = append(s.samples, sample)
}

// Last returns the newest sample, or 0.
func (s *Series) Last() float64 {
	if len(s.samples) == 0 {
		return 0
	}
	return s.samples[len(s.samples)-1]
}

// Peak returns the largest sample, or 0.
func (s *Series) Peak() (peak float64) {
	for _, sample := range s.samples {
		peak = max(peak, sample)
	}
	return peak
}

// Plot describes a chart of one series, newest at the right.
type Plot struct {
	Title, Value string
	Series       *Series
	Colour       themes.Colour
	// Top is the value at the top of the chart. Limit, if it is above 0 and in range, is drawn as a line.
	Top, Limit float64
}

// Plot shows a chart of some size.
func (k *Kit) Plot(p Plot, size Vec) {
	at, list := imgui.CursorScreenPos(), imgui.WindowDrawList()
	imgui.Dummy(size)
	list.AddRectFilledV(at, at.Add(size), Ink(k.Theme.Field), k.Px(k.Theme.Rounding), 0)
	head := k.Px(24)
	k.DrawText(list, at.Add(Vec{X: size.X - k.Px(7) - k.Width(p.Value), Y: head / 2}), p.Value, k.Theme.Text)
	title := k.Fit(p.Title, size.X-k.Width(p.Value)-k.Px(20))
	k.DrawText(list, at.Add(Vec{X: k.Px(7), Y: head / 2}), title, k.Theme.TextDim)
	bottom, height := at.Y+size.Y-k.Px(3), size.Y-head-k.Px(3)
	if height <= 0 {
		return
	}
	y := func(value float64) float32 { return bottom - height*float32(min(1, value/max(p.Top, 1e-9))) }
	pitch := (size.X - k.Px(8)) / float32(max(len(p.Series.samples), 16))
	x := at.X + size.X - k.Px(4) - pitch*float32(len(p.Series.samples))
	line := make([]Vec, 0, seriesLength)
	for _, sample := range p.Series.samples {
		fill := p.Colour
		if p.Limit > 0 && sample > p.Limit {
			fill = k.Theme.Error
		}
		list.AddRectFilled(Vec{X: x, Y: y(sample)}, Vec{X: x + pitch, Y: bottom}, Ink(fill.Fade(0.25)))
		line = append(line, Vec{X: x + pitch/2, Y: y(sample)})
		x += pitch
	}
	Polyline(list, line, p.Colour, k.Px(1.4))
	if p.Limit > 0 && p.Limit <= p.Top {
		list.AddLineV(Vec{X: at.X, Y: y(p.Limit)}, Vec{X: at.X + size.X, Y: y(p.Limit)}, Ink(k.Theme.Warning), 1)
	}
}

// Polyline draws a line through points.
func Polyline(list *imgui.DrawList, points []Vec, c themes.Colour, width float32) {
	for _, p := range points {
		list.PathLineToMergeDuplicate(p)
	}
	list.PathStrokeV(Ink(c), 0, width)
}
