package rig

import (
	"math/rand/v2"
	"slices"
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/tools"
	"diorama/scene"
	"diorama/xmlio"
)

// Monkey uses a rig at random, from a seed. It takes its tools from [tools.Table], so a new one joins by itself.
type Monkey struct {
	*Rig
	*rand.Rand
}

// NewMonkey returns a monkey in a scene that has something of every sort. Odd seeds put that far from the origin.
func NewMonkey(t testing.TB, seed uint64) *Monkey {
	nodes := Family + TwoCameras + Bus("Bus", "team='red'") +
		Element("Land", "position='0 -1 0'", SmallTerrain) + Element("Lamp", "", "<light/><ai/>")
	m := &Monkey{RigAt(t, Vec{300_000 * float64(seed%2)}, nodes), rand.New(rand.NewPCG(seed, 0))}
	m.Tools.Models = []scene.Component{scene.Model{Src: scene.Cylinder}}
	wall := scene.Model{Src: scene.Cube}
	m.Tools.Placer.Choose(&document.Piece{
		Name: "Wall", Model: wall, Components: []scene.Component{wall},
		Stance: scene.Transform{Scale: Vec{4, 3, 0.5}},
	})
	return m
}

// OneOf returns one of the choices.
func OneOf[T any](m *Monkey, choices ...T) T { return choices[m.IntN(len(choices))] }

// Chance returns true one time in so many.
func (m *Monkey) Chance(oneIn int) bool { return m.IntN(oneIn) == 0 }

// SomeNode returns a node, an inner node or the root.
func (m *Monkey) SomeNode() scene.Node {
	nodes := m.Scene.All()
	if m.Chance(3) {
		nodes = document.WalkInside(m.Scene, scene.Node{})
	}
	return OneOf(m, append(slices.Collect(nodes), scene.Node{})...)
}

// Run takes so many turns, each a gesture or one of the commands. It then demands that the scene can be
// read back, that undoing everything gives the first bytes, and that redoing everything gives the last.
// A command may be refused: only a panic or a broken history is a fault.
func (m *Monkey) Run(turns int, commands []func() error) {
	first := m.Text()
	for range turns {
		switch {
		case m.Scene.Len() > 100 || m.World.Solids().Len() > 200 || m.Scene.Len() < 5:
			m.Undo()
		case m.Chance(12):
			m.ChooseTool()
		case m.Chance(3):
			m.Gesture()
		default:
			_ = OneOf(m, commands...)()
		}
		m.CatchUp()
		if !m.Pane.Camera.Valid() {
			m.T.Fatalf("the camera is %+v after %s", m.Pane.Camera, m.Steps())
		}
	}
	m.Release()
	m.Tools.Cancel() // A gesture may outlast the release.
	last := m.Text()
	_, err := xmlio.Decode(m.File(), []byte(last))
	m.OK(err)
	_, done := m.Scene.History()
	m.JumpTo(0)
	m.Same("undone", m.Text(), first)
	m.JumpTo(done)
	m.Same("redone", m.Text(), last)
}

// ChooseTool takes up a tool, with random options, in one of the panes.
func (m *Monkey) ChooseTool() {
	t := m.Tools
	t.Choose(OneOf(m, tools.Table...).ID, m.Document)
	t.Sculpt.Mode = OneOf(m, scene.Raise, scene.Lower, scene.Smooth, scene.Flatten, scene.Paint)
	t.Blocks.Shape = OneOf(m, "box", "wall", "wedge", "cylinder", "stairs", "arch")
	for _, option := range []*bool{
		&t.Local, &t.Each, &t.Enclosed, &t.Snap.Steps, &t.Snap.Surface, &t.Snap.Normal, &t.Snap.Vertex, &t.Scatter.Lean,
	} {
		*option = m.Chance(3)
	}
	t.Navigation.SchemeID = OneOf(m, tools.Schemes...).ID
	m.Pane = &m.Views.Panes[m.IntN(len(m.Views.Panes))]
}

// Gesture makes a few frames of input. They usually start on something that the tool has painted,
// and may leave a button held.
func (m *Monkey) Gesture() {
	in := &m.In
	in.Cursor = Pixel{m.Float64() * m.Pane.Width, m.Float64() * m.Pane.Height}
	if painted := m.Paint(overlay.Overlays{}).Points; len(painted) > 0 && !m.Chance(4) {
		in.Cursor = OneOf(m, painted...)
	}
	*OneOf(m, &in.Left, &in.Left, &in.Left, &in.Middle, &in.Right) = true
	for range 1 + m.IntN(4) {
		in.Shift, in.Ctrl, in.Alt = m.Chance(6), m.Chance(6), m.Chance(9)
		in.Escape, in.Enter, in.Over = m.Chance(15), m.Chance(15), !m.Chance(20)
		in.Axes = tools.OnAxes{Over: !in.Over, OnKnob: in.Shift}
		in.Wheel, in.WheelSideways = OneOf(m, 0.0, 0, 0, 2, -2), OneOf(m, 0.0, 0, 0, 0.5)
		if m.Chance(3) {
			in.Typed = OneOf(m, "2", "-", "0")
		}
		if keys := m.Tools.TakenKeys(); len(keys) > 0 && m.Chance(4) {
			in.Key = OneOf(m, keys...)
		}
		m.Tick()
		m.Paint(overlay.Overlays{Icons: true, Radii: m.Chance(10), Colliders: m.Chance(10)})
		in.Cursor = in.Cursor.Add(Pixel{m.NormFloat64(), m.NormFloat64()}.Mul(OneOf(m, 0.0, 60, 60)))
	}
	if !m.Chance(8) {
		m.Release()
	}
}
