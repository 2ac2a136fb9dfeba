package main

import (
	"math"

	"diorama/editor/internal/demo/generate/kit"
)

// The pens given to windows and doors lie on the wall, at the foot of the opening, and face out along +Z.

func window(p kit.Pen, width, height float64) {
	p.With(white).Block(width+0.24, height+0.24, 0.16)
	for _, half := range p.With(glass).Pair() {
		half.At(width/4+0.02, 0.12+height/2, 0.1).Panel(width/2-0.04, height)
	}
}

// arch is the outline of an opening with a round top.
func arch(width, height float64) []float64 {
	return append([]float64{-width / 2, 0, width / 2, 0}, kit.Arc(6, 0, height-width/2, width/2, width/2)...)
}

func archedWindow(p kit.Pen, width, height float64) {
	p.With(cream).Prism(0, 0.08, arch(width+0.36, height+0.36)...)
	p.With(glass).At(0, 0.18, 0).Face(kit.Outline(0.1, arch(width, height)...)...)
	p.With(cream).At(0, 0.18+height/2, 0.12).Panel(0.08, height)
	p.With(cream).At(0, 0.18+height-width/2, 0.125).Panel(width, 0.08)
}

func door(p kit.Pen, paint kit.Paint) {
	p.With(white).Block(1.4, 2.35, 0.16)
	p.With(paint).At(0, 1.1, 0.1).Panel(1.1, 2.2)
	p.With(stone).At(0, -0.4, 0.3).Block(1.8, 0.5, 0.7)
}

func clockFace(p kit.Pen, radius float64) {
	p = p.Scaled(radius, radius, 1)
	p.With(slate).Pitch(90).Cylinder(16, 1.14, 0.1)
	p.With(white).At(0, 0, 0.12).Disc(16, 1)
	for hour := range 12 {
		p.With(slate).Roll(30*float64(hour)).At(0, 0.84, 0.14).Panel(0.06, 0.17)
	}
	p.With(rubber).Roll(-155).At(0, 0.2, 0.15).Panel(0.12, 0.62)
	p.With(rubber).Roll(-60).At(0, 0.3, 0.15).Panel(0.08, 0.84)
}

// gabled is a building about the origin whose ridge runs along Z. Its footing goes below the ground, for slopes.
type gabled struct {
	width, depth, eaves, rise float64
	walls, roof               kit.Paint
}

func (g gabled) draw(p kit.Pen) {
	x := g.width / 2
	p.With(stone).At(0, -1, 0).Block(g.width+0.12, 1.4, g.depth+0.12)
	p.With(g.walls).Prism(-g.depth/2, g.depth/2, -x, 0.4, x, 0.4, x, g.eaves, 0, g.eaves+g.rise, -x, g.eaves)
	g.drawRoof(p, 0.45)
}

func (g gabled) drawRoof(p kit.Pen, overhang float64) {
	x, z := g.width/2+overhang, g.depth/2+0.4
	top := g.eaves + g.rise
	low := top - g.rise*x/(g.width/2)
	thick := 0.2 * math.Hypot(1, 2*g.rise/g.width)
	for _, side := range p.Pair() {
		side.With(g.roof).Prism(-z, z, 0, top, x, low, x, low+thick, 0, top+thick)
		for _, end := range []float64{-z - 0.1, z} {
			side.With(white).Prism(end, end+0.1, 0, top-0.14, x, low-0.14, x, low+thick+0.03, 0, top+thick+0.03)
		}
	}
}

// front, back and flanks return pens on the walls, at ground level, facing out.
func (g gabled) front(p kit.Pen) kit.Pen { return p.At(0, 0, g.depth/2) }

func (g gabled) back(p kit.Pen) kit.Pen { return g.front(p.Yaw(180)) }

func (g gabled) flanks(p kit.Pen) []kit.Pen {
	return []kit.Pen{p.Yaw(90).At(0, 0, g.width/2), p.Yaw(-90).At(0, 0, g.width/2)}
}
