// Skittles is a small game: throw balls until every skittle is down. It shows a
// window, a menu state, a play state, physics, and a component and rules of a game's own:
//
//	go run ./examples/skittles
//
// With arguments it is Diorama's editor and command line, which then know both, and play by them on F5:
//
//	go run ./examples/skittles edit examples/skittles/level.xml
package main

import (
	"embed"
	"fmt"
	"log"
	"os"

	"diorama/engine"
	"diorama/engine/physics"
	"diorama/engine/play"
	"diorama/scene"
	"diorama/viewport/window"
)

//go:embed *.xml
var files embed.FS

type game struct {
	window  *window.Window
	loop    *engine.Loop
	physics engine.Physics
	// level is never played itself: each round runs on a copy.
	level *engine.World
	err   error
}

func main() {
	if len(os.Args) > 1 {
		os.Exit(tools(os.Args[1:], os.Stdout, os.Stderr))
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	g := &game{}
	g.physics, err = physics.New()
	if err != nil {
		return err
	}
	g.level, err = engine.Load(files, "level.xml")
	if err != nil {
		return err
	}
	defer g.level.Close()
	g.window, err = window.Open(window.Options{Title: "Skittles", Width: 960, Height: 600})
	if err != nil {
		return err
	}
	g.loop = engine.NewLoop(engine.SystemClock(), g.window, g.menu("Knock all the skittles down. R shakes them."))
	if err := g.window.Run(g.loop); err != nil {
		return err
	}
	return g.err
}

// menu returns the state that shows a message over the level.
func (g *game) menu(message string) engine.State {
	return func(scope *engine.Scope) []engine.Stage {
		screen := g.window.NewScreen(scope, g.level.Library())
		g.window.Settle()
		return []engine.Stage{
			g.loop.TimerStage,
			g.loop.IteratorStage,
			g.loop.GraphicsStage(func(*engine.Frame) {
				g.err = screen.Draw(g.level, g.level.View(g.window.Size()), scene.Moment{})
			}),
			func(_ *engine.Frame, next func(engine.State)) {
				screen.Show()
				switch choice := g.window.Menu(message, "Play", "Quit"); {
				case choice == "Quit" || g.window.CloseRequested() || g.err != nil:
					next(nil)
				case choice == "Play":
					next(g.round)
				}
			},
		}
	}
}

// round is the state in which the game is played.
func (g *game) round(scope *engine.Scope) []engine.Stage {
	eye := g.level.View(g.window.Size()).Pose
	session := play.Start(g.level.Library(), g.level.Scene().File(), g.level.Name, g.physics, eye)
	scope.Defer(session.Close)
	return g.window.PlayStages(g.loop, scope, session, func(err error) engine.State {
		g.err = err
		if err != nil || g.window.CloseRequested() {
			return nil
		}
		seconds := float64(session.Moment().Step) * session.Moment().Seconds
		return g.menu(fmt.Sprintf("%s, after %.1f seconds.", session.Status, seconds))
	})
}
