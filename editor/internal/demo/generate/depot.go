package main

import "diorama/editor/internal/demo/generate/kit"

const (
	bayWidth  = 8.0
	hallDepth = 18.0
	hallEaves = 8.2
	// chimneyHeight is where the smoke starts.
	chimneyHeight = 18.0
)

var depotBuildings = []shape{
	{"Hall", hall}, {"Office", office}, {"Boiler house", boilerHouse},
	{"Water tower", waterTower}, {"Fuel stand", fuelStand}, {"Yard", yard},
}

// hall has its origin in the middle of its front, and three open bays.
func hall(p kit.Pen) {
	const half, opening, spring = bayWidth / 2, 2.7, 3.7
	bay := gabled{width: bayWidth, depth: hallDepth, eaves: hallEaves, rise: 2.7, roof: roofing}
	for i := range 3 {
		b := p.At(bayWidth*float64(i-1), 0, 0)
		gable := []float64{half, 0, half, hallEaves, 0, hallEaves + bay.rise, -half, hallEaves, -half, 0}
		inner, outer := kit.Arc(10, 0, spring, -opening, 1.7), kit.Arc(10, 0, spring, opening+0.4, 2.1)
		b.With(bricks).Prism(-0.5, 0, append(append(append(gable, -opening, 0), inner...), opening, 0)...)
		b.With(bricks).Prism(-hallDepth, 0.5-hallDepth, gable...)
		lining := append(append([]float64{opening + 0.4, 0}, outer...), -opening-0.4, 0, 0.05-opening, 0)
		lining = append(append(lining, kit.Arc(10, 0, spring, 0.05-opening, 1.65)...), opening-0.05, 0)
		b.With(cream).Prism(-0.55, 0.12, lining...)
		bay.drawRoof(b.At(0, 0, -hallDepth/2), 0)
		b.With(cream).At(0, 9.2, 0).Pitch(90).Cylinder(12, 0.8, 0.12)
		b.With(glass).At(0, 9.2, 0.14).Disc(12, 0.6)
		for _, z := range []float64{-4, -9, -14} {
			b.With(slate).At(0, 6.2, z).Block(bayWidth, 0.3, 0.2)
			b.With(lamplit).At(0, 6.05, z).Block(2.2, 0.15, 0.3)
			b.With(white).At(0, hallEaves+bay.rise, z).Lathe(8, 0.3, 0, 0.3, 0.7, 0.55, 0.7, 0, 1.1)
		}
		b.With(teal).At(0, 0, 0.6-hallDepth).Block(4, 2.2, 0.5)
		archedWindow(b.At(0, 3, 0.5-hallDepth), 2.4, 3.4)
		archedWindow(b.At(0, 3, -hallDepth).Yaw(180), 2.4, 3.4)
	}
	for i := range 4 {
		pier := p.At(bayWidth*(float64(i)-1.5), 0, 0)
		pier.With(stone).Block(1.1, 1, 0.8)
		pier.With(bricks).At(0, 1, 0).Block(0.9, 5.1, 0.6)
	}
	p.With(cream).Box(-12.55, 6.1, -0.45, 12.55, 6.35, 0.4)
	p.With(teal).Box(-8.2, 6.35, 0, 8.2, 7.95, 0.25)
	for _, side := range p.Pair() {
		side.With(bricks).Box(11.5, 0, 0.5-hallDepth, 12, hallEaves, -0.5)
		side.With(stone).Box(12, 0, -hallDepth, 12.1, 0.9, -0.4)
		side.With(cream).Box(12, 6.1, -hallDepth, 12.15, 6.35, -0.45)
		side.With(white).Box(11.95, hallEaves-0.15, -hallDepth-0.35, 12.3, hallEaves+0.1, 0.35)
		for i := range 4 {
			archedWindow(side.At(12, 1.7, -2.8-4.1*float64(i)).Yaw(90), 1.7, 3.2)
		}
	}
}

func office(p kit.Pen) {
	wing := gabled{width: 8, depth: 10, eaves: 6, rise: 2.6, walls: plaster, roof: tiles}
	w := p.At(-3.5, 0, -1.5).Yaw(90)
	wing.draw(w)
	for _, wall := range append(wing.flanks(w), wing.back(w)) {
		for i := range 6 {
			window(wall.At(2.5*float64(i%3-1), 1+2.6*float64(i/3), 0), 1.2, 1.4)
		}
	}
	tower := p.At(3, 0, 1.5)
	tower.With(stone).At(0, -1, 0).Block(4.2, 1.9, 4.2)
	tower.With(bricks).At(0, 0.9, 0).Block(4, 10.1, 4)
	tower.With(cream).At(0, 6.1, 0).Block(4.25, 0.25, 4.25)
	tower.With(cream).At(0, 11, 0).Block(4.6, 0.3, 4.6)
	tower.With(cream).At(0, 11.3, 0).Block(4.1, 3.3, 4.1)
	tower.With(white).At(0, 14.6, 0).Block(4.8, 0.25, 4.8)
	tower.With(roofing).Lathe(4, 3.3, 14.85, 1.6, 16.2, 0, 19)
	tower.With(yellow).At(0, 19, 0).Smooth().Ball(8, 0.28)
	for _, face := range tower.Around(4) {
		clockFace(face.At(0, 12.95, 2.05), 1.2)
		archedWindow(face.At(0, 7.4, 2), 0.9, 2.2)
	}
	door(tower.At(0, 0, 2.08), teal)
	archedWindow(tower.At(0, 3.4, 2), 0.9, 1.6)
}

// boilerHouse has its chimney at the origin.
func boilerHouse(p kit.Pen) {
	house := gabled{width: 6, depth: 7, eaves: 3.8, rise: 1.9, walls: bricks, roof: roofing}
	h := p.At(0, 0, 4.6)
	house.draw(h)
	door(house.front(h).At(-1.2, 0, 0.04), teal)
	window(house.front(h).At(1.2, 1.2, 0), 1.3, 1.2)
	for _, wall := range house.flanks(h) {
		for _, half := range wall.Pair() {
			archedWindow(half.At(1.6, 1, 0), 1, 1.7)
		}
	}
	p.With(stone).At(0, -1, 0).Block(2.8, 3, 2.8)
	const top = chimneyHeight
	p.With(bricks).Lathe(8, 1.25, 2, 0.9, top-4)
	p.With(cream).Lathe(8, 0.9, top-4, 0.87, top-3)
	p.With(red).Lathe(8, 0.87, top-3, 0.84, top-2)
	p.With(cream).Lathe(8, 0.84, top-2, 0.81, top-1)
	p.With(slate).Lathe(8, 0.81, top-1, 1.05, top-0.6, 1.05, top, 0.7, top, 0, top-1)
}

func waterTower(p kit.Pen) {
	const deck = 7.0
	for _, side := range p.Around(4) {
		leg := func(x, y float64) vec {
			reach := 2.2 - y/deck*0.7
			return vec{x * reach, y, reach}
		}
		side.With(stone).At(2.2, -0.5, 2.2).Block(0.8, 0.9, 0.8)
		side = side.With(red)
		side.Beam(leg(1, 0), leg(1, deck), 0.26)
		side.Beam(leg(-1, 3.7), leg(1, 3.7), 0.15)
		for _, x := range []float64{-1, 1} {
			side.Beam(leg(x, 0.5), leg(-x, 3.7), 0.09+0.01*x)
			side.Beam(leg(x, 3.7), leg(-x, deck), 0.09+0.01*x)
		}
	}
	p.With(slate).Cylinder(8, 0.22, deck)
	p.With(red).Lathe(16, 0, deck-0.1, 2.5, deck-0.1, 2.5, deck+0.15, 1.9, deck+0.15, 1.9, deck+0.9)
	p.With(chrome).At(0, deck+2.9, 0).Smooth().Ball(24, 2.9)
	p.With(red).At(0, deck+5.7, 0).Lathe(8, 0.55, 0, 0.55, 0.2, 0.08, 0.5, 0, 1.3)
}

func fuelStand(p kit.Pen) {
	p.With(stone).Loft(kit.Rounded(6, 1.8, 0.8, 0), kit.Rounded(6, 1.8, 0.8, 0.2))
	p.With(white).Loft(kit.Rounded(7.4, 4.6, 1, 4), kit.Rounded(7.4, 4.6, 1, 4.15))
	p.With(red).Loft(kit.Rounded(7.6, 4.8, 1.1, 4.15), kit.Rounded(7.6, 4.8, 1.1, 4.6))
	for _, side := range p.Pair() {
		side.With(white).At(2.3, 0.2, 0).Smooth().Cylinder(8, 0.15, 3.8)
		side.With(lamplit).At(1.2, 3.94, 0).Block(0.9, 0.06, 0.9)
		pump := side.At(0.9, 0.2, 0)
		foot, shoulder := kit.Rounded(0.75, 0.55, 0.12, 0), kit.Rounded(0.75, 0.55, 0.12, 1.6)
		pump.With(red).Loft(foot, shoulder, kit.Rounded(0.5, 0.4, 0.12, 1.75))
		pump.With(white).At(0, 1, 0).Block(0.48, 0.45, 0.6)
		pump.With(lamplit).At(0, 1.93, 0).Smooth().Ball(8, 0.22)
		pump.With(rubber).Beam(vec{0.38, 1.4, 0}, vec{0.55, 0.4, 0}, 0.06)
		pump.With(rubber).Beam(vec{0.55, 0.4, 0}, vec{0.38, 0.9, 0.12}, 0.06)
	}
}

// yardFront is where the yard meets the road.
const yardFront = 10.0

// yard is the paving, whose top is at the origin's height, with its markings and low walls.
func yard(p kit.Pen) {
	p.With(paving).Box(-28, -0.6, -32, 28, 0, yardFront)
	mark := p.At(0, 0.02, 0).Pitch(-90).With(yellow)
	for i := range 3 {
		for _, side := range mark.At(bayWidth*float64(i-1), 0, 0).Pair() {
			side.At(2.2, 6, 0).Panel(0.16, 18)
		}
		arrow := kit.Outline(0, 0, -1.4, 0.7, -0.2, 0.2, -0.2, 0.2, 1.2, -0.2, 1.2, -0.2, -0.2, -0.7, -0.2)
		mark.With(white).At(bayWidth*float64(i-1), -5.5, 0).Face(arrow...)
	}
	wall := func(p kit.Pen, length float64) {
		p.With(bricks).At(0, -0.5, 0).Block(length, 1.2, 0.4)
		p.With(cream).At(0, 0.7, 0).Block(length, 0.12, 0.52)
	}
	for _, side := range p.Pair() {
		wall(side.At(27.7, 0, -11).Yaw(90), 41)
		wall(side.At(21.85, 0, yardFront-0.4), 11.7)
		posts := []vec{{16, 0, yardFront - 0.4}, {27.7, 0, yardFront - 0.4}, {27.7, 0, -11}, {27.7, 0, -31.6}}
		for _, post := range posts {
			side.With(bricks).At(post[0], -0.5, post[2]).Block(0.7, 1.8, 0.7)
			side.With(cream).At(post.Elem()).Lathe(4, 0, 1.3, 0.62, 1.3, 0.62, 1.42, 0, 1.7)
		}
	}
}
