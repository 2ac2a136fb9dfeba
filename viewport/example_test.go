package viewport_test

import (
	"fmt"
	"log"
	"testing/fstest"
	"time"

	"diorama/engine"
	"diorama/viewport"
	"diorama/viewport/window"
)

func Example() {
	files := fstest.MapFS{"level.xml": {Data: []byte(`<diorama>
	  <node><model src="builtin:cube"/><material diffuse="1 0 0"/></node>
	</diorama>`)}}
	world, err := engine.Load(files, "level.xml")
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()

	err = window.Offscreen(func(r *viewport.Renderer) error {
		world.Library().SetDevice(r)
		defer world.Library().SetDevice(nil)
		world.Library().Upload(time.Minute)

		var target viewport.Target
		defer target.Delete()
		stats, err := r.Draw(&target, world, world.View(64, 64), &viewport.Options{})
		middle := target.Image().NRGBAAt(32, 32)
		fmt.Println(stats.Triangles, "triangles; red in the middle:", middle.R/2 > middle.G)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
}
