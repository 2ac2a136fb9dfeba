package main

import "diorama/scene"

// gameplay is what a game would read and no player sees. It has a layer, so that one click hides it all.
func gameplay(g ground) node {
	doors := scene.NewTrigger()
	doors.Size = vec{3 * bayWidth, 5, 2}
	return item("Gameplay", scene.Layer{Name: "Gameplay"}).holding(
		item("Player", scene.Start{}).at(g.under(lookout.centre).Elem()).turned(lookoutYaw),
		item("Hall doors", doors).at(0, paved+2.5, -11))
}

// loadingDock stands behind the office. It is only blocked out, as a part of a level is before its art arrives.
func loadingDock() node {
	const height = 1.2
	block := func(shape string, size vec) scene.Block {
		b := scene.NewBlock()
		b.Shape, b.Size = shape, size
		return b
	}
	truckBay := block("box", vec{3, 2 * height, 4})
	truckBay.Cut = true
	return group("Loading dock",
		item("Platform", block("box", vec{9, height, 4})).holding(item("Truck bay", truckBay).at(2, 0, 2)),
		item("Steps", block("stairs", vec{2, height, 1.8})).at(-3, 0, 2.9),
	).at(-20, height/2, -28)
}

// steered returns the overrides that turn the front wheels of one truck.
func steered() []scene.Component {
	turn := func(wheel, rotation string) scene.Component {
		target := scene.AddressOf(idOf("prefabs/truck.xml/Wheels/" + wheel))
		return scene.Override{Node: target, Field: "rotation", Value: rotation}
	}
	return []scene.Component{turn("Front left", "0 25 0"), turn("Front right", "0 205 0")}
}
