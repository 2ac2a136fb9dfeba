package main

import "diorama/editor/internal/demo/generate/kit"

const fenceLength = 3.0

func (f files) addNature() {
	f.addModel("nature",
		shape{"Pine", pine}, shape{"Oak", broadleaf(leaves)}, shape{"Maple", broadleaf(autumn)},
		shape{"Poplar", poplar}, shape{"Bush", bush}, shape{"Rock", rock}, shape{"Reeds", reeds},
		shape{"Flowers", flowers}, shape{"Rails", rails}, shape{"Post", post})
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

func bush(p kit.Pen) { p.With(shrub).At(0, 0.35, 0).Scaled(1.2, 0.9, 1).Lump(6, 5, 0.8) }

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

func post(p kit.Pen) { p.With(white).Lathe(4, 0.1, -0.4, 0.1, 1.1, 0, 1.22) }

// rails run along Z from one post to the next, with the origin midway.
func rails(p kit.Pen) {
	p = p.With(white)
	for _, y := range []float64{0.45, 0.85} {
		p.At(0, y, -fenceLength/2).Scaled(0.5, 1, 1).Pitch(90).Lathe(4, 0.08, 0, 0.08, fenceLength)
	}
}
