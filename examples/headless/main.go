// Headless walks a guard down a road until a gate comes into sight. It shows the
// engine with no window and no cgo:
//
//	CGO_ENABLED=0 go run ./examples/headless
package main

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"diorama/engine"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

//go:embed level
var files embed.FS

// patrol is the game's own component: <patrol speed="..."/> in a scene file.
type patrol struct {
	Speed float64 `field:"speed" unit:"m/s" min:"0"`
}

func (patrol) Element() string { return "patrol" }

func init() { scene.Register(patrol{Speed: 1}, scene.Info{Help: "Walks along -Z."}) }

func main() {
	if err := run(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(out io.Writer) error {
	world, err := engine.Load(files, "level/level.xml")
	if err != nil {
		return err
	}
	defer world.Close()
	guard, ok := world.Find("Guard")
	if !ok {
		return errors.New("the level has no guard")
	}
	walk, _ := scene.First[patrol](guard.Entries())
	motto, _ := scene.PropertyNamed(guard.Entries(), "motto")
	sight, _ := scene.PropertyNamed(guard.Entries(), "sight")
	fmt.Fprintf(out, "%s: %q, at %g m/s\n", guard.Name(), motto.Text, walk.Speed)

	ahead, at := mgl64.Vec3{0, 0, -1}, world.Scene().Transform(guard.Node())
	if hit, ok := world.Pick(picking.Along(at.Position, mgl64.Vec3{0, -1, 0}), nil); ok {
		fmt.Fprintf(out, "%s is %g m beneath\n", hit.Object.Name(), hit.Distance)
	}

	// With a clock of its own, the loop runs as fast as it can. A game passes engine.SystemClock().
	var now time.Duration
	var loop *engine.Loop
	var section engine.SectionState
	move := func(seconds float64) {
		at.Position = at.Position.Add(ahead.Mul(walk.Speed * seconds))
		err = world.Scene().Edit("Patrol", func(tx *scene.Transaction) { tx.SetTransform(guard.Node(), at) })
	}
	stream := func(*engine.Frame, func(engine.State)) {
		// Settle waits for what comes near. A game calls Update, which does not.
		world.Follow(at.Position)
		world.Settle()
		if outpost, ok := world.Find("Outpost"); ok && outpost.SectionState() != section {
			section = outpost.SectionState()
			fmt.Fprintf(out, "%.1f s: the outpost is %v\n", loop.Timer.Seconds(), section)
		}
	}
	look := func(_ *engine.Frame, next func(engine.State)) {
		ray := picking.Along(at.Position, ahead)
		ray.Limit = sight.Number
		hit, seen := world.Pick(ray, nil)
		if seen {
			fmt.Fprintf(out, "%.1f s: %s is %.1f m ahead\n", loop.Timer.Seconds(), hit.Object.Name(), hit.Distance)
		}
		if seen || err != nil || now > time.Minute {
			next(nil)
		}
	}
	loop = engine.NewLoop(func() time.Duration { return now }, nil, func(*engine.Scope) []engine.Stage {
		return []engine.Stage{loop.TimerStage, loop.IteratorStage, loop.LogicStage(move), stream, look}
	})
	for loop.Step() {
		now += 200 * time.Millisecond
	}
	return err
}
