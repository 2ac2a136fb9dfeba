package engine_test

import (
	"fmt"
	"testing/fstest"

	"diorama/engine"
)

func ExampleEachDeclared() {
	world, _ := engine.Load(fstest.MapFS{
		"diorama.project": {Data: []byte(`<project><type name="spawner">
			<field name="health" kind="integer" default="100"/>
			<field name="species" kind="enum" options="orc; troll"/>
		</type></project>`)},
		"camp.xml": {Data: []byte(`<diorama><node name="Chief"><spawner health="250"/></node></diorama>`)},
		"level.xml": {Data: []byte(`<diorama>
			<node name="Bridge"><spawner species="troll"/></node>
			<node name="Camp"><prefab src="camp.xml"/></node>
		</diorama>`)},
	}, "level.xml")
	for object, spawner := range engine.EachDeclared(world, "spawner") {
		fmt.Println(object.Name(), spawner.Value("species").Text, spawner.Value("health").Number)
	}
	// Output:
	// Bridge troll 100
	// Chief orc 250
}
