package icons

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/exp/shiny/iconvg"
)

// Inks. Each replaces what lies under it, so blank erases.
const (
	blank  = 0
	faint  = 90
	half   = 160
	opaque = 255
)

// A pen draws on an icon's canvas, in grid units.
type pen struct {
	canvas *image.Alpha
	ink    uint8
	width  float64
}

func (p pen) with(ink uint8) pen {
	p.ink = ink
	return p
}

func (p pen) wide(width float64) pen {
	p.width = width
	return p
}

// fill paints the inside of each shape.
func (p pen) fill(shapes ...path) {
	for _, shape := range shapes {
		p.paint(coverage(p.canvas.Rect, shape))
	}
}

// stroke draws along each path, with round ends and corners.
func (p pen) stroke(paths ...path) {
	var capsules []path
	for _, line := range paths {
		for i, to := range line[1:] {
			capsules = append(capsules, capsule(line[i], to, p.width/2))
		}
	}
	p.paint(coverage(p.canvas.Rect, capsules...))
}

// arrow draws a line with a filled head whose tip is at x1, y1.
func (p pen) arrow(x0, y0, x1, y1 float64) {
	const length, halfWidth = 4.5, 3.75
	tip := point{x1, y1}
	back := heading(tip, point{x0, y0})
	neck := tip.polar(length, back)
	p.stroke(path{{x0, y0}, neck})
	p.fill(path{tip, neck.polar(halfWidth, back+90), neck.polar(halfWidth, back-90)})
}

func (p pen) paint(cover []uint8) {
	for i, c := range cover {
		p.canvas.Pix[i] = uint8((int(p.canvas.Pix[i])*int(255-c) + int(p.ink)*int(c)) / 255)
	}
}

// heading returns the direction from a to b, in degrees.
func heading(a, b point) float64 { return math.Atan2(b.y-a.y, b.x-a.x) * 180 / math.Pi }

// capsule outlines, clockwise, the points within r of the line from a to b.
func capsule(a, b point, r float64) path {
	const steps = 8
	angle := heading(a, b) + 90
	shape := make(path, 0, 2*(steps+1))
	for _, end := range []point{a, b} {
		for i := range steps + 1 {
			shape = append(shape, end.polar(r, angle+180*float64(i)/steps))
		}
		angle += 180
	}
	return shape
}

// material returns the drawing of a Material icon, given as IconVG.
func material(data []byte) func(pen) {
	return func(p pen) {
		var z iconvg.Rasterizer
		z.SetDstImage(p.canvas, p.canvas.Rect, draw.Over)
		// The data is compiled in, and a test draws all of it.
		if err := iconvg.Decode(&z, data, nil); err != nil {
			panic(err)
		}
	}
}
