//go:build cgo && !nobullet

package physics_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"diorama/engine"
	"diorama/engine/physics"
)

// A crate falls onto a floor that has no body of its own.
func Example() {
	files := fstest.MapFS{"level.xml": {Data: []byte(`<diorama version="1">
		<node name="Floor" position="0 -0.5 0" scale="10 1 10"><model src="builtin:cube"/></node>
		<node name="Crate" position="0 5 0"><model src="builtin:cube"/><body mass="20"/></node>
	</diorama>`)}}
	world, err := engine.Load(files, "level.xml")
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()
	bullet, err := physics.New()
	if err != nil {
		log.Fatal(err)
	}
	simulation := engine.NewSimulation(world, bullet, engine.AllScenery)
	defer simulation.Close()

	for simulation.Ready() && !simulation.Asleep() {
		simulation.Step(1.0 / 60)
	}
	simulation.Show(1)
	crate, _ := world.Find("Crate")
	fmt.Printf("The crate rests with its centre %.1f m up.\n", crate.Matrix().Col(3).Y())
	// Output: The crate rests with its centre 0.5 m up.
}
