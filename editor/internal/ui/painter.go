package ui

import (
	"slices"

	"diorama/icons"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// Painter draws the tools' shapes over a pane.
type Painter struct {
	Kit    *Kit
	List   *imgui.DrawList
	Origin Vec
}

func (p Painter) at(v mgl64.Vec2) Vec { return p.Origin.Add(Vec{X: float32(v[0]), Y: float32(v[1])}) }

// edge is the dark rim that keeps a handle readable on a bright scene.
var edge = themes.Colour{A: 110}

// Line draws a line through points. One as thick as a handle gets a rim.
func (p Painter) Line(points []mgl64.Vec2, c themes.Colour, width float64) {
	if width >= 3*float64(p.Kit.Scale) {
		p.stroke(points, edge, width+2, 0)
	}
	p.stroke(points, c, width, 0)
}

func (p Painter) stroke(points []mgl64.Vec2, c themes.Colour, width float64, flags imgui.DrawFlags) {
	for _, point := range points {
		p.List.PathLineToMergeDuplicate(p.at(point))
	}
	p.List.PathStrokeV(Ink(c), flags, float32(width))
}

// Fill fills a convex polygon.
func (p Painter) Fill(points []mgl64.Vec2, c themes.Colour) {
	// ImGui smooths the edge of a polygon only if it runs clockwise.
	a, b := points[1].Sub(points[0]), points[2].Sub(points[1])
	clockwise := a[0]*b[1] >= a[1]*b[0]
	if !clockwise {
		points = append(make([]mgl64.Vec2, 0, 8), points...)
		slices.Reverse(points)
	}
	if c.A == 255 {
		p.stroke(points, edge, 2, imgui.DrawFlagsClosed)
	}
	for _, point := range points {
		p.List.PathLineTo(p.at(point))
	}
	p.List.PathFillConvex(Ink(c))
}

// Disc fills a circle.
func (p Painter) Disc(centre mgl64.Vec2, radius float64, c themes.Colour) {
	p.List.AddCircleFilled(p.at(centre), float32(radius), Ink(c))
}

// Icon draws an icon.
func (p Painter) Icon(centre mgl64.Vec2, icon icons.Icon, c themes.Colour) {
	p.Kit.DrawIcon(p.List, p.at(centre), icon, c)
}

// Label writes a line of text on a backing.
func (p Painter) Label(at mgl64.Vec2, text string, c themes.Colour) {
	k, corner := p.Kit, whole(p.at(at))
	text = k.Fit(text, k.Px(900))
	size := Vec{X: k.Width(text) + k.Px(14), Y: k.Px(22)}
	p.List.AddRectFilledV(corner, corner.Add(size), Ink(k.Theme.Backdrop.Fade(0.85)), k.Px(k.Theme.Rounding), 0)
	k.DrawText(p.List, corner.Add(Vec{X: k.Px(7), Y: size.Y / 2}), text, c)
}
