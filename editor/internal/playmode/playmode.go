// Package playmode plays a copy of the active scene inside the editor, so that stopping leaves nothing to restore.
package playmode

import (
	"slices"
	"time"

	"diorama/editor/internal/document"
	"diorama/engine"
	"diorama/engine/play"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Mode is play and its controls. The zero Mode is not playing.
type Mode struct {
	// Wanted is what the user has asked for. The editor starts or stops play between two frames.
	Wanted bool
	// FromView asks to begin where the user is looking, even if the scene has a start.
	FromView bool
	// Session is nil unless the scene is being played.
	Session   *play.Session
	Paused    bool
	TimeScale float64
	// Looking says that the mouse is captured, and turns the view.
	Looking bool
	// Spawnable are the files that Spawn offers, and Chosen is the one that it uses.
	Spawnable []string
	Chosen    string

	// steps is apart from the loop's iterator, because pausing and the time scale must not slow drawing.
	steps    engine.Iterator
	stepOnce bool
}

// Playing reports whether a scene is being played.
func (m *Mode) Playing() bool { return m.Session != nil }

// Start plays a document from its start, or else from the pose of the view, with logic steps like the loop's.
// physics may be nil.
func (m *Mode) Start(d *document.Document, physics engine.Physics, pose mgl64.Mat4, logic engine.Iterator) {
	if start, ok := play.StartPose(d.World); ok && !m.FromView {
		pose = start
	}
	*m = Mode{
		Wanted:    true,
		Session:   play.Start(d.World.Library(), d.Scene.File(), d.World.Name, physics, pose),
		TimeScale: 1,
		Spawnable: spawnable(d.World),
		steps:     engine.Iterator{Frequency: logic.Frequency, Cap: logic.Cap},
	}
	m.Chosen = m.Spawnable[0]
}

// spawnable returns a world's brushes, then its prefabs, then two built-in shapes.
func spawnable(w *engine.World) []string {
	var brushes, prefabs []string
	for _, name := range w.Files() {
		if resources.ModelKey(name).Type == resources.Brush {
			brushes = append(brushes, name)
		} else if w.Library().Find(resources.Key{Type: resources.Prefab, Name: name}) != nil {
			prefabs = append(prefabs, name)
		}
	}
	return slices.Concat(brushes, prefabs, []string{string(scene.Cube), string(scene.Sphere)})
}

// Stop ends play.
func (m *Mode) Stop() {
	m.Session.Close()
	*m = Mode{}
}

// Choose makes a file the one to spawn.
func (m *Mode) Choose(name string) {
	m.Chosen = name
	if !slices.Contains(m.Spawnable, name) {
		m.Spawnable = append(m.Spawnable, name)
	}
}

// StepOnce pauses, and lets the next frame take one logic step.
func (m *Mode) StepOnce() { m.Paused, m.stepOnce = true, true }

// Pace replaces a frame's logic steps with those of play's own clock.
func (m *Mode) Pace(f *engine.Frame) {
	switch {
	case m.stepOnce:
		f.Steps, m.stepOnce = 1, false
	case m.Paused:
		f.Steps = 0
	default:
		f.Steps = m.steps.Advance(time.Duration(float64(f.Elapsed) * m.TimeScale))
	}
	f.Fraction = m.steps.Fraction()
}

// Update brings the played world up to date for drawing.
func (m *Mode) Update(f *engine.Frame) {
	m.Session.Update(f.Fraction)
	f.Again = f.Again || !m.Paused || m.Session.World().Building() || !f.Draw
}

// Hint says what the player can do now.
func (m *Mode) Hint() string {
	switch {
	case m.Paused:
		return "Paused. F6 goes on, and F7 takes one step."
	case !m.Looking:
		return "Click the picture to look around. WASD moves, and F5 stops."
	case m.Session.Holding():
		return "Click throws, and F drops. Escape frees the mouse."
	}
	return "WASD moves, Space jumps, Shift runs, V flies, F picks up, B spawns. Escape frees the mouse, and F5 stops."
}
