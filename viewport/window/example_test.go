package window_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"diorama/engine"
	"diorama/scene"
	"diorama/viewport/window"
)

// The least that a game does: one state, which shows a level. This one quits by itself.
func Example() {
	files := fstest.MapFS{"level.xml": {Data: []byte(`<diorama>
	  <node><model src="builtin:cube"/><material diffuse="1 0 0"/></node>
	</diorama>`)}}
	world, err := engine.Load(files, "level.xml")
	if err != nil {
		log.Fatal(err)
	}
	defer world.Close()

	w, err := window.Open(window.Options{Title: "A game", Width: 320, Height: 240})
	if err != nil {
		log.Fatal(err)
	}
	var loop *engine.Loop
	frames := 0
	loop = engine.NewLoop(engine.SystemClock(), w, func(scope *engine.Scope) []engine.Stage {
		screen := w.NewScreen(scope, world.Library())
		return []engine.Stage{
			loop.TimerStage,
			loop.IteratorStage,
			loop.GraphicsStage(func(*engine.Frame) {
				world.Update()
				err = screen.Draw(world, world.View(w.Size()), scene.Moment{})
				frames++
			}),
			func(f *engine.Frame, next func(engine.State)) {
				screen.Show()
				w.Text(0.5, 0.9, "Escape quits")
				f.Again = true
				if frames == 3 || w.Escaped() || w.CloseRequested() || err != nil {
					next(nil)
				}
			},
		}
	})
	if runErr := w.Run(loop); runErr != nil || err != nil {
		log.Fatal(runErr, err)
	}
	fmt.Println(frames, "frames")
	// Output: 3 frames
}
