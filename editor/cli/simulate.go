package cli

import (
	"fmt"
	"math"
	"path"
	"strings"

	"diorama/engine"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

type simulateCommand struct {
	input
	Seconds float64 `required:"" placeholder:"S" help:"How long to simulate. It ends early once all is at rest."`
	Output  string  `short:"o" required:"" placeholder:"OUT.xml" help:"The scene to write."`
}

const (
	maxSimulatedSeconds = 3600
	stepsASecond        = 60
)

func (s *session) physics() (engine.Physics, error) {
	if s.Physics == nil {
		return nil, lacks("physics")
	}
	return s.Physics()
}

func (c *simulateCommand) Run(s *session) error {
	if !(c.Seconds >= 0 && c.Seconds <= maxSimulatedSeconds) {
		return fmt.Errorf("--seconds: %v is not between 0 and %d", c.Seconds, maxSimulatedSeconds)
	}
	name := asset.DiskPath(c.Output)
	if !strings.EqualFold(path.Ext(name), ".xml") {
		return asset.Errorf(name, 0, "cannot be written: the output's extension must be .xml")
	}
	physics, err := s.physics()
	if err != nil {
		return err
	}
	w, err := s.open(&c.input, geometryOnly)
	if err != nil {
		return err
	}
	if err := mayReplace(w, name); err != nil {
		return err
	}
	if err := c.simulate(s, w, physics); err != nil {
		return err
	}
	return xmlio.Save(w.Scene().File(), name)
}

func (c *simulateCommand) simulate(s *session, w *engine.World, physics engine.Physics) error {
	simulation := engine.NewSimulation(w, physics, engine.GroundOnly)
	defer simulation.Close()
	if !simulation.Ready() {
		return asset.Errorf(w.Name, 0, "did not finish loading")
	}
	warn := func(line int, format string, args ...any) {
		fmt.Fprintln(s.messages, local(asset.Warnf(w.Name, line, format, args...)))
	}
	if simulation.Asleep() {
		warn(0, "nothing can move: no node that shows has a body with a mass")
	}
	steps, bar := int(math.Round(c.Seconds*stepsASecond)), newProgress(s, "Simulating")
	if steps == 0 {
		return nil
	}
	for i := 0; i < steps && !simulation.Asleep(); i++ {
		simulation.Step(1.0 / stepsASecond)
		bar.set(i, steps)
	}
	bar.clear()
	rests, unplaced := simulation.Rests()
	if unplaced > 0 {
		warn(0, "%d of the bodies that moved are inside prefabs or sections, and are not saved: "+
			"simulate those files themselves", unplaced)
	}
	for _, r := range rests {
		if simulation.Fell(r.Node) {
			line, name := w.Scene().Line(r.Node), w.Scene().Name(r.Node)
			warn(line, "%q fell out of the world; a floor needs a body to stop it", name)
		}
	}
	return w.Scene().Edit("Simulate", func(tx *scene.Transaction) {
		for _, r := range rests {
			tx.SetWorld(r.Node, r.Matrix)
		}
	})
}
