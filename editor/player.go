package editor

import (
	"path"
	"slices"
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/engine/play"
	"diorama/icons"
	"diorama/resources"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// player is the play state's own: a session on a copy of the scene, and its controls.
type player struct {
	*app
	session *play.Session
	// steps is apart from the loop's iterator, because pausing and the time scale must not slow drawing.
	steps            engine.Iterator
	timeScale        float64
	paused, stepOnce bool
	looking          bool
	// spawnable are the files that Spawn offers, and chosen is the one that it uses.
	spawnable []string
	chosen    string
}

func startPlayer(a *app, scope *engine.Scope) *player {
	d := a.doc()
	p := &player{app: a, steps: engine.Iterator{Frequency: a.loop.Logic.Frequency, Cap: a.loop.Logic.Cap}, timeScale: 1}
	physics, err := a.physics()
	a.notices.report(err)
	view := d.Views.View(a.bench.viewport.pane())
	p.session = play.Start(a.library(), d.Scene.File(), d.World.Name, physics, view.Pose)
	scope.Defer(p.session.Close)
	scope.Defer(func() { p.look(false) })
	for _, t := range []resources.Type{resources.Brush, resources.Prefab} {
		for _, name := range d.World.Files() {
			if resources.ModelKey(name).Type == t || t == resources.Prefab && a.library().Find(resources.Key{Type: t, Name: name}) != nil {
				p.spawnable = append(p.spawnable, name)
			}
		}
	}
	p.spawnable = append(p.spawnable, string(scene.Cube), string(scene.Sphere))
	p.chosen = p.spawnable[0]
	return p
}

func (p *player) look(on bool) {
	p.looking = on
	p.window.CaptureMouse(on)
}

// input reads the keys and the mouse. A click on the picture captures the mouse, and Escape lets it go.
func (p *player) input(clicked bool) {
	if p.looking && (p.window.Escaped() || p.notices.asking() || p.picker.Showing()) {
		p.look(false)
	} else if clicked && !p.looking {
		p.look(true)
	}
	if !p.paused {
		p.session.Feed(p.window.Input(p.looking))
	}
}

func (p *player) paceStage(f *engine.Frame, _ func(engine.State)) {
	if f.Steps = 0; p.stepOnce {
		f.Steps, p.stepOnce = 1, false
	} else if !p.paused {
		f.Steps = p.steps.Advance(time.Duration(float64(f.Elapsed) * p.timeScale))
	}
	f.Fraction = p.steps.Fraction()
}

func (p *player) updateStage(f *engine.Frame, _ func(engine.State)) {
	p.session.Update(f.Fraction)
	f.Again = f.Again || !p.paused || p.session.World().Building() || !f.Draw
}

func (p *player) spawn() error { return p.session.Spawn(p.chosen) }

// controls shows what the toolbar has only while playing.
func (p *player) controls(roomy bool) {
	k, b := p.kit, p.bench
	width := k.Px(90)
	if roomy {
		width = k.Px(170)
	}
	k.Dropdown("spawnable", engine.NameOf(p.chosen), width, func() {
		for _, name := range p.spawnable {
			c, _ := edit.ComponentFor(name)
			if k.Item(ui.Item{ID: name, Icon: scene.IconOf(c), Text: path.Base(name), Checked: name == p.chosen}) {
				p.chosen = name
			}
		}
		if k.Item(ui.Item{ID: "other", Icon: icons.Open, Text: "Another file…"}) {
			b.askFile("Spawn", "Brushes, prefabs and models", append(modelExtensions(), "xml"), func(_ *document.Document, name string) error {
				if _, err := edit.ComponentFor(name); err != nil {
					return err
				}
				if p.chosen = name; !slices.Contains(p.spawnable, name) {
					p.spawnable = append(p.spawnable, name)
				}
				return nil
			})
		}
	})
	k.Tip("What to spawn", "", "")
	imgui.SameLineV(0, k.Px(6))
	b.number("time", numberField{value: &p.timeScale, unit: "×", least: 0.01, most: 8, step: 0.01, width: k.Px(60)})
	k.Tip("Time scale", "", "")
}

func (p *player) hint() string {
	switch {
	case p.paused:
		return "Paused. F6 goes on, and F7 takes one step."
	case !p.looking:
		return "Click the picture to look around. WASD moves, and F5 stops."
	case p.session.Holding():
		return "Click throws, and F drops. Escape frees the mouse."
	}
	return "WASD moves, Space jumps, Shift runs, V flies, F picks up, B spawns. Escape frees the mouse, and F5 stops."
}
