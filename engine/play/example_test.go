package play_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"diorama/engine"
	"diorama/engine/play"

	"github.com/go-gl/mathgl/mgl64"
)

// With no physics the player flies. Given that of package physics, the same calls walk.
func Example() {
	files := fstest.MapFS{"level.xml": {Data: []byte(`<diorama version="1">
		<node name="Camera" position="0 2 30"><camera/></node>
	</diorama>`)}}
	level, err := engine.Load(files, "level.xml")
	if err != nil {
		log.Fatal(err)
	}
	defer level.Close()
	session := play.Start(level.Library(), level.Scene().File(), level.Name, nil, level.View(16, 9).Pose)
	defer session.Close()

	// A game feeds and updates once a frame, and steps as often as its loop says.
	session.Feed(engine.Input{Move: mgl64.Vec3{0, 0, 1}})
	for range 60 {
		session.Step(1.0 / 60)
	}
	session.Update(1)
	view := session.View(16, 9)
	fmt.Printf("After a second the eye is at %.0f.\n", view.Eye())
	// Output: After a second the eye is at [0 2 20].
}
