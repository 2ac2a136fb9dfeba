package main

import (
	"math"

	"diorama/editor/internal/demo/generate/kit"
)

const fenceLength = 3.0

func (f files) addNature() {
	f.addModel("nature",
		shape{"Pine", pine}, shape{"Oak", broadleaf(leaves)}, shape{"Maple", broadleaf(autumn)}, shape{"Poplar", poplar},
		shape{"Bush", bush}, shape{"Rock", rock}, shape{"Reeds", reeds}, shape{"Flowers", flowers}, shape{"Fence", fence})
	f.addModel("mountains", shape{"Mountains", mountains})
	f.addModel("road", shape{"Road", roadway})
}

// Trunks and posts start below the ground, so that they stand on any slope.

func pine(p kit.Pen) {
	p.With(bark).Lathe(3, 0.4, -0.6, 0.25, 1.5)
	p.With(needles).Lathe(6, 0, 1.5, 2.3, 1.3, 0, 5.6)
	p.With(needles).Yaw(30).Lathe(6, 1.75, 3.4, 0, 7)
	p.With(needles).Lathe(6, 1.2, 5.3, 0, 8.6)
}

func broadleaf(crown kit.Paint) func(kit.Pen) {
	return func(p kit.Pen) {
		p.With(bark).Lathe(4, 0.42, -0.6, 0.22, 3)
		p.With(crown).At(0, 4.3, 0).Lump(1, 6, 2.4)
		p.With(crown).At(1.6, 3.2, 0.6).Lump(2, 4, 1.4)
	}
}

func poplar(p kit.Pen) {
	p.With(bark).Lathe(4, 0.3, -0.6, 0.18, 2)
	p.With(leaves).At(0, 5.2, 0).Scaled(1, 2.9, 1).Lump(5, 5, 1.45)
}

func bush(p kit.Pen) { p.With(leaves).At(0, 0.35, 0).Scaled(1.2, 0.9, 1).Lump(6, 5, 0.8) }

func rock(p kit.Pen) { p.With(stone).At(0, 0.12, 0).Scaled(1.25, 0.75, 1).Lump(9, 4, 0.7) }

func reeds(p kit.Pen) {
	for i, side := range p.Around(5) {
		stalk, height := side.At(0, -0.4, 0.15).Pitch(4+3*float64(i%3)), 1.3+0.5*scatter(i, 0, 1)
		stalk.With(needles).Lathe(3, 0.05, 0, 0, height+0.2)
		if i%2 == 0 {
			stalk.With(bark).Lathe(3, 0, height-0.35, 0.06, height-0.15, 0, height+0.1)
		}
	}
}

func flowers(p kit.Pen) {
	for i, side := range p.Around(4) {
		stalk := side.At(0, -0.1, 0.12+0.12*float64(i)).Pitch(10)
		stalk.With(needles).Lathe(3, 0.025, 0, 0, 0.42)
		stalk.With([]kit.Paint{white, yellow, pink, white}[i]).Lathe(4, 0, 0.34, 0.085, 0.42, 0, 0.44)
	}
}

// fence has a post at its origin, and rails along +Z to the next.
func fence(p kit.Pen) {
	p = p.With(white)
	p.Lathe(4, 0.1, -0.4, 0.1, 1.1, 0, 1.22)
	for _, y := range []float64{0.45, 0.85} {
		p.At(0, y, 0).Scaled(0.5, 1, 1).Pitch(90).Lathe(4, 0.08, 0, 0.08, fenceLength)
	}
}

// mountains is a ring that starts under the terrain, hides its edge, and closes the view.
func mountains(p kit.Pen) {
	const sides = 44
	point := func(ring, i int) vec {
		i %= sides
		jitter, peak := scatter(i, ring, 2)-0.5, scatter(i, 0, 6)*0.5+noise(float64(i)/2, 0, sides/2, 8)*0.5
		if ring == 0 {
			at := site{}.onCircle(360*(float64(i)+0.5)/sides, 1)
			return at.Mul((groundSize/2 - 6) / max(math.Abs(at[0]), math.Abs(at[2]))).Add(vec{0, 2, 0})
		}
		at := site{}.onCircle(360*(float64(i)+float64(ring+1)/2+0.4*jitter)/sides, [...]float64{1: 255, 300, 335, 365, 470}[ring]+24*jitter)
		at[1] = [...]float64{1: 28 + 22*jitter, 30 + 42*peak, 36 + 74*peak, 30 + 128*peak, -10}[ring]
		return at
	}
	facet := func(a, b, c vec) {
		paint := crag
		if top, foot := max(a[1], b[1], c[1]), min(a[1], b[1], c[1]); foot > 76 {
			paint = white
		} else if top < 52 {
			paint = needles
		}
		p.With(paint).Face(a, b, c)
	}
	for ring := range 5 {
		for i := range sides {
			facet(point(ring, i), point(ring+1, i), point(ring, i+1))
			facet(point(ring, i+1), point(ring+1, i), point(ring+1, i+1))
		}
	}
}

// roadway is in the world's space.
func roadway(p kit.Pen) {
	strip := func(p kit.Pen, i int, left, leftY, right, rightY float64) {
		p.Face(road.beside(i, left, leftY), road.beside(i, right, rightY), road.beside(i+1, right, rightY), road.beside(i+1, left, leftY))
	}
	const half, painted = roadWidth / 2, paved + 0.02
	for i := range len(road) - 1 {
		strip(p.With(asphalt), i, -half, paved, half, paved)
		strip(p.With(stone), i, half, paved, half+0.6, valleyFloor-0.05)
		strip(p.With(stone), i, -half-0.6, valleyFloor-0.05, -half, paved-0.01)
		strip(p.With(white), i, half-0.4, painted, half-0.27, painted)
		if i%2 == 0 {
			strip(p.With(white), i, -0.08, painted, 0.08, painted)
		}
	}
}
