package main

import "diorama/editor/internal/demo/generate/kit"

// countryBuildings are those of the sections.
var countryBuildings = []shape{
	{"Cottage", cottage}, {"Church", church}, {"Barn", barn},
	{"Windmill", windmill}, {"Crane", crane}, {"Lighthouse", lighthouse},
}

func cottage(p kit.Pen) {
	house := gabled{width: 6, depth: 8, eaves: 3.4, rise: 2.9, walls: plaster, roof: tiles}
	house.draw(p)
	door(house.front(p).At(-1.3, 0, 0.04), teal)
	window(house.front(p).At(1.2, 1.1, 0), 1.3, 1.1)
	window(house.front(p).At(0, 3.6, 0), 0.9, 0.9)
	for _, wall := range append(house.flanks(p), house.back(p)) {
		for _, half := range wall.Pair() {
			window(half.At(1.6, 1.1, 0), 1.1, 1.1)
		}
	}
	p.With(bricks).At(1.2, 4.5, -1.8).Block(0.8, 2.5, 0.8)
	p.With(cream).At(1.2, 7, -1.8).Block(1, 0.15, 1)
}

func church(p kit.Pen) {
	nave := gabled{width: 8, depth: 13, eaves: 5.5, rise: 4, walls: white, roof: tiles}
	nave.draw(p)
	for _, wall := range nave.flanks(p) {
		for i := range 3 {
			archedWindow(wall.At(3.8*float64(i-1), 1.5, 0), 1.1, 2.8)
		}
	}
	tower := p.At(0, -1, 7.5)
	tower.With(white).Block(4.2, 14, 4.2)
	tower.With(stone).At(0, 10.2, 0).Block(4.5, 0.25, 4.5)
	tower.With(slate).Lathe(4, 0, 14, 3.5, 14, 2, 15.4, 0, 22)
	tower.With(yellow).At(0, 22, 0).Ball(6, 0.3)
	for _, face := range tower.Around(4) {
		archedWindow(face.At(0, 10.9, 2.1), 1, 2)
	}
	clockFace(tower.At(0, 8, 2.1), 1)
	tower.With(bark).At(0, 1, 2.1).Prism(0, 0.1, arch(1.9, 3.2)...)
}

func barn(p kit.Pen) {
	b := gabled{width: 9, depth: 13, eaves: 4.6, rise: 3.6, walls: red, roof: slate}
	b.draw(p)
	for _, leaf := range b.front(p).With(white).Pair() {
		leaf.Box(0, 0, 0, 2.1, 3.7, 0.1)
		leaf.With(red).At(1.05, 1.85, 0.12).Panel(1.75, 3.3)
		leaf.Beam(vec{0.15, 0.2, 0.1}, vec{1.95, 3.5, 0.1}, 0.16)
		leaf.Beam(vec{0.15, 3.5, 0.1}, vec{1.95, 0.2, 0.1}, 0.14)
	}
	window(b.front(p).At(0, 4.9, 0), 1.3, 1.3)
	for _, wall := range b.flanks(p) {
		for i := range 3 {
			window(wall.At(4*float64(i-1), 2, 0), 1.2, 0.9)
		}
	}
	silo := p.At(7.2, -1, -2).Smooth()
	silo.With(cream).Lathe(12, 2.2, 0, 2.2, 11)
	silo.With(steel).Lathe(12, 2.2, 11, 2.35, 11, 2.05, 12.1, 1.2, 12.9, 0, 13.2)
}

func windmill(p kit.Pen) {
	p.With(stone).Lathe(8, 3.7, -1.5, 3.7, 2.8)
	p.With(bark).Lathe(8, 3.7, 2.8, 4.5, 3, 4.5, 3.2, 0, 3.2)
	p.With(white).Lathe(8, 3.3, 3.2, 2.1, 12)
	p.With(red).Lathe(8, 2.1, 12, 2.6, 12, 2.2, 13.6, 1.2, 14.7, 0, 15.1)
	door(p.At(0, 0, 3.44), teal)
	window(p.At(0, 5.5, 2.76).Pitch(-7), 0.8, 1)
	hub := p.At(0, 12.8, 3.2).Pitch(-8)
	hub.With(bark).At(0, 0, -1.6).Pitch(90).Cylinder(8, 0.35, 2)
	for i := range 4 {
		sail := hub.Roll(28 + 90*float64(i))
		sail.With(bark).Block(0.24, 8.4, 0.24)
		sail.With(cream).Box(0.12, 1.6, -0.04, 1.9, 8.2, 0.04)
		for rung := range 4 {
			sail.With(bark).At(1.04, 1.55+2.2*float64(rung), 0).Block(1.84, 0.1, 0.14)
		}
	}
}

// crane holds a block of stone over a point along +Z.
func crane(p kit.Pen) {
	for _, side := range p.Pair() {
		side.With(rubber).At(1.4, 0, 0).Yaw(90).Prism(-0.4, 0.4, -1.9, 0, 1.9, 0, 2.4, 0.5, 2, 1, -2, 1, -2.4, 0.5)
		side.With(yellow).Beam(vec{0.7, 1.6, 1.4}, vec{0.15, 11, 7}, 0.22)
		side.With(rubber).Beam(vec{0.6, 3.2, -2}, vec{0.1, 11, 7}, 0.05)
	}
	for i := range 7 {
		at := func(t, side float64) vec { return vec{side * (0.7 - 0.55*t), 1.6 + 9.4*t, 1.4 + 5.6*t} }
		side := float64(i%2*2 - 1)
		p.With(yellow).Beam(at(float64(i)/8, side), at(float64(i+1)/8, -side), 0.1)
	}
	p.With(slate).At(0, 0.5, 0).Cylinder(8, 1.2, 0.7)
	p.With(yellow).Box(-1.4, 1.2, -2.4, 1.4, 3.3, 1.5)
	p.With(glass).Box(-1.43, 2.2, 0.2, 1.43, 3.1, 1.53)
	p.With(slate).Box(-1.5, 1.15, -2.9, 1.5, 2.3, -1.8)
	p.With(rubber).At(0, 4, 7).Block(0.06, 7, 0.06)
	p.With(cream).At(0, 2.9, 7).Yaw(25).Block(1.8, 1.1, 1.2)
}

// beaconHeight is where the lighthouse's lamp is.
const beaconHeight = 11.9

func lighthouse(p kit.Pen) {
	p.With(stone).Lathe(10, 2.9, -3, 2.7, 0.1, 0, 0.1)
	for i := range 5 {
		y := 2.2 * float64(i)
		p.With([]kit.Paint{white, red}[i%2]).Smooth().Lathe(14, 2.1-y*0.07, y, 2.1-(y+2.2)*0.07, y+2.2)
	}
	door(p.At(0, 0.1, 2.02), teal)
	p.With(slate).Lathe(10, 1.3, 10.6, 2, 11, 2, 11.2, 0, 11.2)
	p.With(lamplit).Lathe(8, 1, 11.2, 1, 12.6)
	for _, side := range p.With(slate).Around(8) {
		side.Yaw(22.5).At(0, 11.2, 1).Block(0.1, 1.4, 0.1)
	}
	p.With(red).Lathe(8, 0, 12.6, 1.5, 12.6, 0.2, 13.7, 0, 14.4)
}
