package main

import (
	"diorama/editor/internal/demo/generate/kit"
	"diorama/scene"
)

const wheelRadius = 0.52

// addVehicles adds the bus and the truck, which face +Z. Nothing else uses their
// wheel, so that its use count of 2 shows how prefabs share a model.
func (f files) addVehicles() {
	f.addEach(shape{"Wheel", wheel}, shape{"Bus", bus}, shape{"Truck", truck})
	f.addScene("prefabs/bus.xml", model("Body", "bus").with(glazing), wheels(1.13, 2.7, -2.5))
	f.addScene("prefabs/truck.xml", model("Body", "truck").with(glazing), wheels(1.05, 2.2, -1.8))
}

// glazing makes windows mirror the sky, which an AC3D material cannot ask for.
var glazing = scene.Material{Name: glass.Name, Reflectivity: new(0.16)}

func wheels(side, front, rear float64) node {
	w := model("", "wheel")
	return group("Wheels",
		w.named("Front left").at(side, wheelRadius, front),
		w.named("Front right").at(-side, wheelRadius, front).turned(180),
		w.named("Rear left").at(side, wheelRadius, rear),
		w.named("Rear right").at(-side, wheelRadius, rear).turned(180))
}

// wheel has its hub towards +X.
func wheel(p kit.Pen) {
	p = p.Roll(-90).Smooth()
	p.With(rubber).Lathe(14, 0, -0.18, wheelRadius+0.013, -0.18, wheelRadius+0.013, 0.13, 0.45, 0.2, 0.32, 0.2)
	p.With(cream).Lathe(14, 0.32, 0.2, 0.26, 0.15, 0.14, 0.15)
	p.With(steel).Lathe(14, 0.14, 0.15, 0, 0.24)
}

func bus(p kit.Pen) {
	ring := func(inset, y float64) kit.Ring { return kit.Rounded(2.5-2*inset, 9-2*inset, 0.5-inset/2, y) }
	p.With(slate).Loft(ring(0.04, 0.38), ring(0.04, 0.56))
	p.Smooth().With(livery).Loft(ring(0, 0.56), ring(0, 1.45))
	p.Smooth().With(cream).Skin(ring(0, 1.45), ring(0, 1.65))
	p.Smooth().With(glass).Skin(ring(0, 1.65), ring(0, 2.6))
	p.Smooth().With(livery).Skin(ring(0, 2.6), ring(0, 2.95))
	p.Smooth().With(cream).Skin(ring(0, 2.95), ring(0.1, 3.15), ring(0.42, 3.28))
	p.With(cream).Face(ring(0.42, 3.28)...)
	for _, z := range []float64{-2, 1.4} {
		p.With(white).At(0, 0, z).Loft(kit.Rounded(1.2, 1.7, 0.2, 3.26), kit.Rounded(1.05, 1.55, 0.15, 3.45))
	}
	for _, side := range p.Pair() {
		for i := range 7 {
			side.With(cream).At(1.24, 1.65, -3.93+1.31*float64(i)).Block(0.07, 0.95, 0.14)
		}
		for _, z := range []float64{2.7, -2.5} {
			side.With(rubber).At(1.2, 0.37, z).Yaw(90).Prism(0, 0.07, kit.Arc(8, 0, 0, 0.72, 0.85)...)
		}
		headlight(side.At(0.66, 1.02, 4.48))
		side.With(red).At(0.62, 0.9, -4.5).Block(0.22, 0.4, 0.08)
		side.With(rubber).Beam(vec{1.15, 2.6, 4.25}, vec{1.5, 2.45, 4.5}, 0.05)
		side.With(rubber).At(1.5, 2, 4.5).Block(0.2, 0.48, 0.08)
	}
	p.With(cream).At(0, 1.65, 4.5).Block(0.07, 0.95, 0.05)
	for i := range 3 {
		p.With(steel).At(0, 0.82+0.15*float64(i), 4.5).Block(0.76, 0.07, 0.06)
	}
	for _, z := range []float64{-4.42, 4.42} {
		p.With(steel).At(0, 0, z).Loft(kit.Rounded(2.4, 0.44, 0.2, 0.42), kit.Rounded(2.4, 0.44, 0.2, 0.64))
	}
	door := p.At(-1.25, 0, 0.655).Yaw(-90)
	door.With(cream).At(0, 0.5, 0).Block(1.25, 2.12, 0.09)
	for _, leaf := range door.With(glass).Pair() {
		leaf.At(0.28, 1.58, 0.06).Panel(0.46, 1.86)
	}
	p.With(rubber).At(0, 2.6, 4.45).Block(1.6, 0.4, 0.2)
}

func headlight(p kit.Pen) {
	p.With(steel).Pitch(90).Cylinder(10, 0.19, 0.08)
	p.With(lamplit).At(0, 0, 0.095).Disc(10, 0.14)
}

// truckBed is the height of the truck's floor.
const truckBed = 1.3

func truck(p kit.Pen) {
	p.With(slate).Box(-0.8, 0.45, -3.1, 0.8, 1.14, 2.9)
	cab := func(inset, y float64) kit.Ring { return kit.Rounded(2.3-2*inset, 2.1-2*inset, 0.3, y) }
	c := p.At(0, 0, 2.2).Smooth()
	c.With(orange).Loft(cab(0, 0.6), cab(0, 1.8))
	c.With(glass).Skin(cab(0, 1.8), cab(0.09, 2.55))
	c.With(orange).Loft(cab(0.07, 2.55), cab(0.1, 2.72), cab(0.3, 2.82))
	p.With(orange).Box(-1.16, 1.2, 1.12, 1.16, 2.6, 1.75)
	p.With(steel).Box(-1.2, 0.5, 3.1, 1.2, 0.76, 3.42)
	p.With(rubber).Box(-0.42, 0.9, 3.2, 0.42, 1.5, 3.29)
	p.With(yellow).At(0, 2.8, 2.2).Cylinder(8, 0.13, 0.2)
	p.With(timber).Box(-1.15, 1.14, -3.2, 1.15, truckBed, 1)
	p.With(teal).Box(-1.15, truckBed, 0.9, 1.15, 2.3, 1)
	p.With(teal).Box(-1.15, truckBed, -3.2, 1.15, 1.75, -3.12)
	for _, side := range p.Pair() {
		side.With(orange).Beam(vec{1.05, 1.78, 3.14}, vec{0.97, 2.58, 3.06}, 0.13)
		side.With(rubber).At(1.1, 0.55, 2.2).Yaw(90).Prism(0, 0.07, kit.Arc(8, 0, 0, 0.68, 0.68)...)
		side.With(teal).Box(1.15, 1.12, -3.2, 1.23, 1.75, 1)
		for i := range 4 {
			side.With(cream).At(1.24, 1.1, -3.1+1.33*float64(i)).Block(0.06, 0.68, 0.1)
		}
		side.With(steel).At(0.92, 0.76, -0.6).Pitch(90).Smooth().Cylinder(8, 0.28, 1.3)
		headlight(side.At(0.7, 1.12, 3.23))
	}
}
