package rig

import (
	"math"
	"testing"

	"diorama/editor/internal/overlay"
	"diorama/icons"
	"diorama/themes"
)

// Recording is a Painter that keeps what was painted.
type Recording struct {
	t      testing.TB
	Lines  map[themes.Colour]int
	Fills  int
	Icons  []icons.Icon
	Labels []string
	// Points has a point on each shape but the straight lines, among which are a tool's handles.
	Points []Pixel
}

func (p *Recording) finite(points ...Pixel) {
	for _, point := range points {
		if math.IsNaN(point.Len()) || math.IsInf(point.Len(), 0) {
			p.t.Errorf("painted at %v", point)
		}
	}
}

func (p *Recording) Fill(points []Pixel, _ themes.Colour) {
	p.finite(points...)
	p.Fills++
	p.Points = append(p.Points, points[0].Add(points[len(points)/2]).Mul(0.5))
}

func (p *Recording) Disc(at Pixel, _ float64, _ themes.Colour) {
	p.finite(at)
	p.Points = append(p.Points, at)
}

func (p *Recording) Icon(at Pixel, icon icons.Icon, _ themes.Colour) {
	p.finite(at)
	p.Icons = append(p.Icons, icon)
}

func (p *Recording) Label(at Pixel, text string, _ themes.Colour) {
	p.finite(at)
	p.Labels = append(p.Labels, text)
}

// DarkTheme is the theme that Paint uses.
var DarkTheme = themes.Dark()

// Paint paints the pane, and returns what was painted.
func (r *Rig) Paint(o overlay.Overlays) *Recording {
	p := &Recording{t: r.T, Lines: map[themes.Colour]int{}}
	r.Tools.Paint(r.Document, r.Pane, p, &DarkTheme, o)
	return p
}

func (p *Recording) Line(points []Pixel, c themes.Colour, _ float64) {
	p.finite(points...)
	p.Lines[c]++
	if len(points) > 2 {
		p.Points = append(p.Points, points[len(points)/2])
	}
}
