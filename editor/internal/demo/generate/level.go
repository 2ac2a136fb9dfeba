package main

import "diorama/scene"

func level() []node {
	sun := scene.NewLight(scene.Sun)
	bus := item("Bus", scene.Prefab{Src: "prefabs/bus.xml"})
	yard := item("Yard", scene.Model{Src: scene.Plane}).scaled(60)
	return []node{
		item("Camera", scene.NewCamera()).at(8, 3, 16).rotated(-4, 25, 0),
		item("Sun", sun).rotated(-28, -35, 0),
		item("Sky", scene.NewEnvironment()),
		yard,
		group("Vehicles", bus.at(-5, 0, 0), bus, bus.at(5, 0, 0), item("Truck", scene.Prefab{Src: "prefabs/truck.xml"}).at(-9, 0, 4).turned(40)),
	}
}
