package main

import "diorama/editor/internal/demo/generate/kit"

const (
	lampHeight = 5.2
	lampReach  = 1.3
	crateSize  = 0.9
)

// addProps adds the small things. They are objects of one file, which nodes show part by part.
func (f files) addProps() {
	f.addModel("props",
		shape{"Lamp post", lampPost}, shape{"Bench", parkBench},
		shape{"Shelter", shelter}, shape{"Sign post", signPost},
		shape{"Barrel", barrel}, shape{"Cone", trafficCone}, shape{"Hay bale", hayBale},
		shape{"Sheep", sheep}, shape{"Duck", duck},
		shape{"Tent", tent}, shape{"Campfire", campfire}, shape{"Jetty", jetty},
		shape{"Boat", boat}, shape{"Well", well})
	f.addEach(shape{"Crate", crate})
}

// lampPost reaches out along +Z.
func lampPost(p kit.Pen) {
	p = p.With(slate)
	p.Lathe(6, 0.2, -0.3, 0.2, 0.7, 0.1, 0.95, 0.07, lampHeight, 0, lampHeight+0.05)
	p.Beam(vec{0, lampHeight - 0.1, 0}, vec{0, lampHeight + 0.4, 0.5}, 0.09)
	p.Beam(vec{0, lampHeight + 0.39, 0.47}, vec{0, lampHeight + 0.39, lampReach}, 0.08)
	head := p.At(0, lampHeight, lampReach)
	head.Lathe(8, 0, 0.05, 0.42, 0.05, 0.14, 0.3, 0, 0.5)
	head.With(lamplit).Lathe(8, 0, -0.2, 0.2, -0.12, 0.27, 0.05)
}

func parkBench(p kit.Pen) {
	for _, side := range p.With(slate).Pair() {
		side.At(0.7, -0.2, 0).Block(0.08, 0.62, 0.44)
		side.At(0.7, 0.42, -0.24).Block(0.08, 0.5, 0.05)
	}
	p.With(timber).At(0, 0.42, 0.03).Block(1.8, 0.06, 0.48)
	p.With(timber).At(0, 0.62, -0.19).Block(1.8, 0.28, 0.05)
}

func shelter(p kit.Pen) {
	p.With(stone).At(0, -0.5, 0.2).Block(4.6, 0.62, 2.4)
	for _, side := range p.With(teal).Pair() {
		side.At(1.8, 0, -0.7).Block(0.12, 2.5, 0.12)
		side.At(1.8, 0, 0.6).Block(0.12, 2.5, 0.12)
		side.With(cream).At(1.8, 0.35, -0.05).Block(0.05, 0.9, 1.2)
	}
	p.With(cream).At(0, 0.35, -0.7).Block(3.5, 0.9, 0.05)
	p.With(red).At(0, 2.5, 0.05).Yaw(90).Prism(-2.1, 2.1, kit.Arc(6, 0, 0, 1.1, 0.4)...)
	parkBench(p.At(0, 0.12, -0.3))
}

func signPost(p kit.Pen) { p.With(steel).At(0, -0.4, 0).Cylinder(6, 0.045, 3.2) }

func barrel(p kit.Pen) {
	p = p.Smooth()
	p.With(teal).Lathe(10, 0, 0, 0.33, 0, 0.33, 0.32)
	p.With(cream).Lathe(10, 0.33, 0.32, 0.33, 0.62)
	p.With(teal).Lathe(10, 0.33, 0.62, 0.33, 0.95, 0.29, 0.95, 0.29, 0.91, 0, 0.91)
}

func trafficCone(p kit.Pen) {
	p.With(orange).Block(0.46, 0.05, 0.46)
	p = p.Smooth()
	p.With(orange).Lathe(8, 0.18, 0.05, 0.125, 0.3)
	p.With(white).Lathe(8, 0.125, 0.3, 0.085, 0.48)
	p.With(orange).Lathe(8, 0.085, 0.48, 0.035, 0.7, 0, 0.7)
}

func crate(p kit.Pen) {
	const half, bar = crateSize / 2, 0.11
	p.With(timber).Box(0.03-half, 0.03-half, 0.03-half, half-0.03, half-0.03, half-0.03)
	for _, side := range p.With(bark).Around(4) {
		side.Box(half-bar, -half, half-bar, half, half, half)
		side.Box(bar-half, half-bar, half-bar, half-bar, half, half)
		side.Box(bar-half, -half, half-bar, half-bar, bar-half, half)
		side.At(0, 0, half-0.03).Roll(45).Box(-0.05, -0.5, 0, 0.05, 0.5, 0.02)
	}
}

func hayBale(p kit.Pen) {
	p.With(yellow).At(0, 0.68, 0).Pitch(90).Lathe(10, 0, -0.6, 0.62, -0.6, 0.75, -0.48, 0.75, 0.48, 0.62, 0.6, 0, 0.6)
}

func sheep(p kit.Pen) {
	p.With(white).At(0, 0.72, 0).Scaled(1, 0.9, 1.4).Lump(3, 6, 0.48)
	p.With(rubber).At(0, 0.85, 0.7).Pitch(30).Box(-0.12, -0.13, -0.15, 0.12, 0.13, 0.24)
	for _, side := range p.With(rubber).Pair() {
		side.At(0.2, -0.1, 0.32).Block(0.09, 0.6, 0.09)
		side.At(0.2, -0.1, -0.32).Block(0.09, 0.6, 0.09)
	}
}

// duck has its origin on the waterline.
func duck(p kit.Pen) {
	p.With(white).At(0, 0.07, 0).Pitch(100).Lathe(6, 0, -0.4, 0.16, -0.16, 0.18, 0.1, 0, 0.28)
	p.With(white).At(0, 0.28, 0.18).Ball(6, 0.11)
	p.With(orange).At(0, 0.27, 0.25).Pitch(90).Lathe(4, 0.05, 0, 0, 0.16)
}

func tent(p kit.Pen) {
	p.With(orange).Prism(-1.5, 1.5, -1.5, -0.1, 1.5, -0.1, 0, 1.9)
	p.With(rubber).Face(kit.Outline(1.52, -0.55, 0, 0.55, 0, 0, 1.55)...)
	p.With(bark).Beam(vec{0, 1.9, -1.7}, vec{0, 1.9, 1.7}, 0.08)
}

func campfire(p kit.Pen) {
	for i, side := range p.Around(7) {
		side.With(stone).At(0, 0.06, 0.7).Lump(uint64(i), 4, 0.22)
	}
	for _, side := range p.Around(4) {
		side.With(bark).Beam(vec{0, 0, 0.45}, vec{0.05, 0.5, 0}, 0.11)
	}
}

// jetty runs from its origin along +Z.
func jetty(p kit.Pen) {
	for i := range 18 {
		p.With(timber).At(0, 0.1, 0.6*float64(i)).Block(2, 0.08, 0.54)
	}
	for _, side := range p.With(bark).Pair() {
		side.Box(0.7, -0.1, -0.2, 0.85, 0.1, 10.4)
		for i := range 4 {
			side.At(1, -4, 0.3+3.3*float64(i)).Cylinder(6, 0.13, 4.7)
		}
	}
}

// boat has its origin on the waterline.
func boat(p kit.Pen) {
	hull := func(size, y float64) kit.Ring {
		return kit.Ring{
			{0, y, 2.4 * size},
			{0.7 * size, y, 1.1 * size}, {0.85 * size, y, -0.4 * size}, {0.6 * size, y, -1.9 * size},
			{-0.6 * size, y, -1.9 * size}, {-0.85 * size, y, -0.4 * size}, {-0.7 * size, y, 1.1 * size},
		}
	}
	p.With(red).Skin(hull(0.65, -0.2), hull(0.95, 0.35))
	p.With(white).Skin(hull(0.95, 0.35), hull(1, 0.52), hull(0.9, 0.52))
	p.With(timber).Skin(hull(0.9, 0.52), hull(0.75, 0.15), hull(0, 0.15))
	p.With(bark).At(0, 0.15, 0.7).Cylinder(6, 0.05, 4.8)
	p.With(white).Yaw(-90).Prism(-0.02, 0.02, -1.7, 1, 0.65, 1, 0.65, 4.8)
	p.With(yellow).Yaw(-90).Prism(-0.02, 0.02, 0.8, 0.9, 2.3, 0.55, 0.75, 4.2)
}

func well(p kit.Pen) {
	p.With(stone).Lathe(10, 1.1, -0.3, 1.1, 0.9, 0.85, 0.9, 0.85, 0.4)
	p.With(glass).Face(kit.Circle(10, 0.85, 0.4)...)
	for _, side := range p.With(bark).Pair() {
		side.At(0.97, 0.9, 0).Block(0.14, 1.4, 0.14)
	}
	p.With(red).Yaw(90).Prism(-1.3, 1.3, -1, 2.3, 1, 2.3, 0, 3)
}
