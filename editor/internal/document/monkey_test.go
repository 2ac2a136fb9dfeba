package document

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"diorama/scene"
	"diorama/xmlio"
)

// monkey uses a rig at random.
type monkey struct {
	*rig
	*rand.Rand
	clipboard string
	prefabs   int
}

func oneOf[T any](m *monkey, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *monkey) chance(oneIn int) bool { return m.IntN(oneIn) == 0 }

// some returns a node or the root.
func (m *monkey) some() scene.Node {
	return oneOf(m, append(slices.Collect(m.Scene.All()), scene.Node{})...)
}

// commands may be refused: only a panic or a broken history is a fault.
func (m *monkey) commands() []func() error {
	do := func(f func()) func() error { return func() error { f(); return nil } }
	shared := func(f func(*Shared) error) func() error {
		return func() error {
			if in := m.Inspect(); in != nil && len(in.Components) > 0 {
				return f(&in.Components[m.IntN(len(in.Components))])
			}
			return nil
		}
	}
	newFile := func() string { m.prefabs++; return m.file(fmt.Sprint("made", m.prefabs, ".xml")) }
	return []func() error{
		m.Delete, m.Duplicate, m.Group, m.Ungroup, m.Drop, m.Again, m.ShowAll, m.Unpack, m.ToggleIsolation, m.MakeCameraActive,
		do(m.Undo), do(m.Redo), do(m.SelectAll), do(m.SelectInverse), do(m.SelectParents), do(m.SelectChildren), do(m.SelectSameModel),
		do(func() { m.Selection.Set(m.some(), m.some(), m.some()) }),
		do(func() { m.Selection.Set(m.some()); m.Frame(m.pane) }),
		do(func() { m.pane = &m.Panes[m.IntN(4)] }),
		do(func() { m.Rows.SetFilter(oneOf(m, "", "", "a", ":model")) }),
		do(func() {
			m.tools.Tool, m.tools.Sculpt.Mode = Tool(m.IntN(7)), scene.BrushMode(m.IntN(5))
			for _, option := range []*bool{&m.tools.Local, &m.tools.Each, &m.tools.Enclosed, &m.tools.Snap.Steps, &m.tools.Snap.Surface, &m.tools.Snap.Normal, &m.tools.Snap.Vertex, &m.tools.Scatter.Lean} {
				*option = m.chance(3)
			}
		}),
		do(m.addCube),
		func() (err error) { m.clipboard, err = oneOf(m, m.Copy, m.Cut)(); return err },
		func() error { return m.Paste(m.clipboard) },
		func() error { return m.PasteComponents(m.clipboard, nil) },
		func() error { return m.Reparent(m.some(), scene.Node{}) },
		func() error { next := m.some(); return m.Reparent(m.Scene.Parent(next), next) },
		func() error { return oneOf(m, m.ToggleHidden, m.ToggleLocked)(m.some()) },
		func() error { return m.Rename(m.some(), oneOf(m, "", "a<b", "\x00")) },
		func() error { return m.Nudge(m.pane, 1, -1, 1, 0.5) },
		func() error { return m.Turn(37, m.chance(2)) },
		func() error { return m.Align(m.IntN(3), Edge(m.IntN(3))/2) },
		func() error { return m.Distribute(m.IntN(3)) },
		func() error { return oneOf(m, m.LookThrough, m.MoveToView)(m.pane) },
		func() error { return m.Replace(m.file(oneOf(m, "pair.obj", "bus.xml", "lost.obj"))) },
		func() error { return m.AddComponent(oneOf(m, scene.Types()...).Default) },
		func() error { return oneOf(m, m.w.MakePrefab, m.w.MakeSection)(m.Document, newFile()) },
		shared(m.RemoveComponent), shared(m.ResetComponent),
		func() error {
			return m.Edit("Inspector", func(tx *scene.Transaction) {
				m.ChangeTransforms(tx, TransformPart(m.IntN(4)), func(v *vec) { v[m.IntN(3)] = oneOf(m, 0.0, 1, -2, 0.5) })
			})
		},
		func() error {
			return m.Edit("Array", func(tx *scene.Transaction) {
				m.ArrayIn(tx, m.Selection.Tops(), Array{Layout(m.IntN(3)), [3]int{2, m.IntN(2), 1}, vec{2, 0, 1}, 3})
			})
		},
	}
}

// mouse makes a few frames of input, which usually start on the gizmo and may leave a button held.
func (m *monkey) mouse() {
	m.in.Cursor = px{m.Float64() * 1000, m.Float64() * 750}
	if g, ok := m.tools.gizmoIn(m.Document, new(m.View(m.pane))); ok && !m.chance(4) {
		m.in.Cursor = g.at(g.axes.Mul3x1(oneOf(m, arrowX, arrowY, arrowZ, squareXZ, middle)))
	}
	*oneOf(m, &m.in.Left, &m.in.Left, &m.in.Left, &m.in.Middle, &m.in.Right) = true
	for range 1 + m.IntN(4) {
		m.in.Shift, m.in.Ctrl, m.in.Alt, m.in.Escape, m.in.Enter = m.chance(6), m.chance(6), m.chance(9), m.chance(15), m.chance(15)
		m.in.Typed, m.in.Wheel, m.in.Over = oneOf(m, "", "", "", "", "", "", "", "2", "-", "0"), oneOf(m, 0.0, 0, 0, 2, -2), !m.chance(20)
		m.frame()
		m.paint(Overlays{Icons: true, Radii: m.chance(10), Colliders: m.chance(10)})
		m.in.Cursor = m.in.Cursor.Add(px{m.NormFloat64(), m.NormFloat64()}.Mul(oneOf(m, 0.0, 60, 60)))
	}
	if !m.chance(8) {
		m.release()
	}
}

func TestUndoingAMonkeyRestoresTheBytes(t *testing.T) {
	nodes := family + twoCameras + bus("Bus", "team='red'") + element("Land", "position='0 -1 0'", smallTerrain) + element("Lamp", "", "<light/><ai/>")
	for seed := range uint64(10) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := &monkey{rig: rigAt(t, vec{300_000 * float64(seed%2)}, nodes), Rand: rand.New(rand.NewPCG(seed, 0))}
			m.tools.Models = []scene.Component{scene.Model{Src: scene.Cylinder}}
			first, commands := m.text(), m.commands()
			for range 500 {
				switch {
				case m.Scene.Len() > 100 || m.World.Solids().Len() > 200 || m.Scene.Len() < 5:
					m.Undo()
				case m.chance(3):
					m.mouse()
				default:
					_ = oneOf(m, commands...)()
				}
				if m.settle(); !m.pane.Camera.Valid() {
					t.Fatalf("the camera is %+v after %s", m.pane.Camera, m.steps())
				}
			}
			m.release()
			last := m.text()
			_, err := xmlio.Decode(m.File(), []byte(last))
			m.ok(err)
			_, done := m.Scene.History()
			m.JumpTo(0)
			m.same("undone", m.text(), first)
			m.JumpTo(done)
			m.same("redone", m.text(), last)
		})
	}
}
