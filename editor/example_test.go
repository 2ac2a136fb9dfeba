package editor_test

import (
	"log"

	"diorama/editor"
	"diorama/engine/physics"
)

// A game's own build of the editor knows the components that the game registers.
func ExampleRun() {
	if err := editor.Run("", physics.New); err != nil {
		log.Fatal(err)
	}
}
