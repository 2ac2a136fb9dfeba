package scene_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// randomEdit makes one edit, which may be refused. Its few values make edits that cancel out likely.
func randomEdit(r *rand.Rand, s *scene.Scene, tx *scene.Transaction) {
	nodes := slices.Collect(s.All())
	if len(nodes) == 0 {
		tx.Add(root, "First", scene.Identity())
		return
	}
	n, parent := nodes[r.IntN(len(nodes))], append(nodes, root, root)[r.IntN(len(nodes)+2)]
	if r.IntN(3) == 0 {
		n = nodes[len(nodes)-1]
	}
	siblings := append(slices.Collect(s.Children(parent)), root)
	next := siblings[r.IntN(len(siblings))]
	switch r.IntN(12) {
	case 0:
		tx.Add(parent, s.FreeName("Node"), randomTransform(r), scene.NewLight(scene.Sun))
	case 1:
		if len(nodes) < 30 {
			tx.Insert(s.Copy(n).Renewed(), parent, next)
		}
	case 2:
		tx.Remove(n)
	case 3, 4:
		tx.Reparent(n, parent, next)
	case 5:
		tx.SetTransform(n, randomTransform(r))
	case 6:
		tx.SetName(n, fmt.Sprint("Name ", r.IntN(3)))
	case 7:
		tx.SetHidden(n, !s.Hidden(n))
		tx.SetLocked(n, r.IntN(2) == 0)
	case 8:
		tx.AddComponent(n, scene.Property{Type: "number", Number: float64(r.IntN(3))})
	case 9:
		if count := len(s.Entries(n)); count > 0 {
			tx.RemoveComponent(n, r.IntN(count))
		}
	case 10:
		tx.SetCamera(s.ID(parent))
	case 11:
		// Cut and paste, which brings the same ids back.
		cut := s.Copy(n)
		tx.Remove(n)
		tx.Insert(cut, root, root)
	}
}

func TestUndoAndRedoRestoreTheBytes(t *testing.T) {
	for seed := range uint64(150) {
		r, s := rand.New(rand.NewPCG(seed, 1)), depot(t)
		states := []string{saved(s)} // one for each number of steps in effect
		for range 40 {
			if r.IntN(5) == 0 {
				s.JumpTo(r.IntN(len(states)))
			} else {
				serial, tx := s.Serial(), s.Begin("Edit")
				for range 1 + r.IntN(6) {
					randomEdit(r, s, tx)
				}
				if r.IntN(6) == 0 {
					tx.Cancel()
				}
				after := saved(s)
				if err := tx.Commit(); err == nil && saved(s) != after {
					t.Fatalf("seed %d: committing changed the scene", seed)
				}
				if _, done := s.History(); s.Serial() != serial {
					states = append(states[:done], after)
				}
			}
			if _, done := s.History(); saved(s) != states[done] {
				t.Fatalf("seed %d: after %d steps the scene is\n%s\nand should be\n%s", seed, done, saved(s), states[done])
			}
			worlds := s.File().Nodes.Matrices()
			for i, n := range slices.Collect(s.All()) {
				if s.World(n) != worlds[i] {
					t.Fatalf("seed %d: the world matrix of %s is stale", seed, s.Path(n))
				}
			}
		}
		for s.Undo() {
		}
		same(t, "all undone", saved(s), states[0])
		for _, want := range states[1:] {
			s.Redo()
			same(t, "redone", saved(s), want)
		}
	}
}

func TestEmptyTransactionsVanish(t *testing.T) {
	s := depot(t)
	edit(t, s, func(tx *scene.Transaction) { tx.SetName(at(s, "Flat"), "Undone") })
	s.Undo()
	before, bus, crate := saved(s), at(s, "Depot/Bus"), at(s, "Crate")
	for name, f := range map[string]func(*scene.Transaction){
		"nothing": func(*scene.Transaction) {},
		"the same value": func(tx *scene.Transaction) {
			tx.SetTransform(bus, s.Transform(bus))
			tx.SetEntries(bus, s.Entries(bus))
		},
		"the same place": func(tx *scene.Transaction) {
			tx.Reparent(bus, s.Parent(bus), crate)
			tx.Reparent(bus, s.Parent(bus), bus)
		},
		"the same world": func(tx *scene.Transaction) { tx.SetWorld(bus, s.World(bus)) },
		"drag and back": func(tx *scene.Transaction) {
			tx.SetTransform(bus, scene.At(mgl64.Vec3{1}))
			tx.SetTransform(bus, scene.Identity())
		},
		"hide and show": func(tx *scene.Transaction) { tx.SetHidden(bus, true); tx.SetHidden(bus, false) },
		"lock and free": func(tx *scene.Transaction) { tx.SetLocked(bus, true); tx.SetLocked(bus, false) },
		"camera":        func(tx *scene.Transaction) { tx.SetCamera(s.ID(bus)); tx.SetCamera(0) },
		"component":     func(tx *scene.Transaction) { tx.AddComponent(crate, scene.NewBody(1)); tx.RemoveComponent(crate, 0) },
		"out and in":    func(tx *scene.Transaction) { tx.Reparent(bus, root, root); tx.Reparent(bus, s.Parent(crate), crate) },
		"rewound":       func(tx *scene.Transaction) { tx.SetName(bus, "Van"); tx.Fail(errors.New("no")); tx.Rewind() },
		"add, move, remove": func(tx *scene.Transaction) {
			n := tx.Add(bus, "Ghost", scene.Identity())
			tx.SetTransform(n, scene.At(mgl64.Vec3{1}))
			tx.Remove(n)
		},
	} {
		edit(t, s, f)
		if steps, done := s.History(); len(steps) != 1 || done != 0 || saved(s) != before {
			t.Fatalf("%s: %d of %d steps are in effect; want none, and the one to redo", name, done, len(steps))
		}
	}
}

type unregistered struct{}

func (unregistered) Element() string { return "unregistered" }

func chain(depth int) (tree scene.Tree) {
	for i := range depth {
		tree = append(tree, scene.NewRecord("Link", scene.Identity()))
		tree[i].Parent = int32(i - 1)
	}
	return tree
}

func TestARefusalRestoresTheSceneAndSaysWhy(t *testing.T) {
	var s *scene.Scene
	var bus scene.Node
	for cause, f := range map[string]func(*scene.Transaction){
		"control character U+0000":    func(tx *scene.Transaction) { tx.SetName(bus, "a\x00") },
		"not valid UTF-8":             func(tx *scene.Transaction) { tx.Add(bus, "\xff", scene.Identity()) },
		"numbers must lie within":     func(tx *scene.Transaction) { tx.SetTransform(bus, scene.At(mgl64.Vec3{math.NaN()})) },
		"cannot go inside itself":     func(tx *scene.Transaction) { tx.Reparent(bus, at(s, "Wheel"), root) },
		`"Flat" is scaled to nothing`: func(tx *scene.Transaction) { tx.Reparent(bus, at(s, "Flat"), root) },
		"has another parent":          func(tx *scene.Transaction) { tx.Reparent(bus, root, at(s, "Crate")) },
		"no longer in the scene":      func(tx *scene.Transaction) { tx.Remove(bus); tx.SetHidden(bus, true) },
		"only one prefab":             func(tx *scene.Transaction) { tx.AddComponent(bus, scene.Prefab{}) },
		"not a registered component":  func(tx *scene.Transaction) { tx.AddComponent(bus, unregistered{}) },
		"no such component":           func(tx *scene.Transaction) { tx.RemoveComponent(bus, 1) },
		"mass: -1 is less than 0":     func(tx *scene.Transaction) { tx.AddComponent(bus, scene.NewBody(-1)) },
		"not one of sun, point, spot": func(tx *scene.Transaction) { tx.AddComponent(bus, scene.NewLight("torch")) },
		"hold no semicolon":           func(tx *scene.Transaction) { tx.AddComponent(bus, scene.Material{Parameters: []string{"a;b"}}) },
		"missing or in use":           func(tx *scene.Transaction) { tx.Insert(s.Copy(bus), root, root) },
		"not in depth-first order":    func(tx *scene.Transaction) { tx.Insert(chain(3)[1:], root, root) },
		"may nest at most 1000":       func(tx *scene.Transaction) { tx.Insert(chain(scene.MaxDepth-1), bus, root) },
		"at most 1000 deep":           func(tx *scene.Transaction) { tx.Reparent(tx.Insert(chain(scene.MaxDepth), root, root)[0], bus, root) },
	} {
		s = depot(t)
		bus = at(s, "Depot/Bus")
		before := saved(s)
		err := s.Edit("Edit", func(tx *scene.Transaction) {
			tx.SetName(at(s, "/Bus"), "Before")
			f(tx)
			tx.SetName(at(s, "Crate"), "After")
		})
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		if saved(s) != before || s.Undo() || s.Editing() {
			t.Errorf("%s: the refused edit left a trace", cause)
		}
	}
}

func TestAnEndedTransactionChangesNothing(t *testing.T) {
	s := depot(t)
	flat := at(s, "Flat")
	first := s.Begin("First")
	first.SetName(flat, "One")
	second := s.Begin("Second")
	second.SetName(flat, "Two")
	first.SetName(flat, "Late")
	same(t, "the late edit", fmt.Sprint(first.Commit()), "the transaction has ended")
	same(t, "name", s.Name(flat), "Two")
	s.Undo()
	same(t, "undo cancels the open one and takes back the last", s.Name(flat), "Flat")
	same(t, "open", second.Open(), false)
}

func TestSerialsAreNeverReused(t *testing.T) {
	s := depot(t)
	edit(t, s, func(tx *scene.Transaction) { tx.SetName(at(s, "Flat"), "One") })
	first := s.Serial()
	s.Undo()
	same(t, "serial at the start", s.Serial(), 0)
	edit(t, s, func(tx *scene.Transaction) { tx.SetName(at(s, "Flat"), "Two") })
	if s.Serial() == first || s.Redo() {
		t.Error("the replaced step lives on")
	}
}

func TestASceneWithoutHistoryStillCancels(t *testing.T) {
	s := depot(t)
	s.DropHistory()
	edit(t, s, func(tx *scene.Transaction) { tx.Remove(at(s, "Flat")) })
	before, tx := saved(s), s.Begin("Drag")
	tx.Remove(at(s, "Depot"))
	tx.Cancel()
	same(t, "can undo", s.Undo(), false)
	same(t, "scene", saved(s), before)
}

func TestAnEditInsideAnEditJoinsIt(t *testing.T) {
	inners := map[string]func(*scene.Scene, func(*scene.Transaction)) error{
		"Edit": func(s *scene.Scene, f func(*scene.Transaction)) error { return s.Edit("Inner", f) },
		"Begin and Commit": func(s *scene.Scene, f func(*scene.Transaction)) error {
			tx := s.Begin("Inner")
			f(tx)
			return tx.Commit()
		},
	}
	refusal := errors.New("refused")
	for name, inner := range inners {
		for _, failing := range []string{"neither", "inner", "outer"} {
			t.Run(name+" with "+failing+" failing", func(t *testing.T) {
				s := scene.New(nil)
				var innerErr error
				err := s.Edit("Outer", func(tx *scene.Transaction) {
					tx.Add(root, "First", scene.Identity())
					innerErr = inner(s, func(tx *scene.Transaction) {
						tx.Add(root, "Second", scene.Identity())
						if failing == "inner" {
							tx.Fail(refusal)
						}
					})
					tx.Add(root, "Third", scene.Identity())
					if failing == "outer" {
						tx.Fail(refusal)
					}
				})
				steps, _ := s.History()
				same(t, "the inner edit was refused", innerErr == refusal, failing == "inner")
				same(t, "a transaction is open", s.Editing(), false)
				if failing == "neither" {
					if err != nil || s.Len() != 3 || len(steps) != 1 || steps[0].Name != "Outer" {
						t.Errorf("got %v, %d nodes and %d steps", err, s.Len(), len(steps))
					}
				} else if err != refusal || s.Len() != 0 || len(steps) != 0 {
					t.Errorf("got %v, %d nodes and %d steps", err, s.Len(), len(steps))
				}
			})
		}
	}
}

func TestAnEditCommitsAGestureThatIsStillOpen(t *testing.T) {
	s := scene.New(nil)
	gesture := s.Begin("Drag")
	gesture.Add(root, "First", scene.Identity())
	edit(t, s, func(tx *scene.Transaction) { tx.Add(root, "Second", scene.Identity()) })
	gesture.Cancel()
	steps, _ := s.History()
	same(t, "nodes and steps", []int{s.Len(), len(steps)}, []int{2, 2})
}

func TestAnEditThatPanicsIsCancelled(t *testing.T) {
	half := func(tx *scene.Transaction) {
		tx.Add(root, "Half", scene.Identity())
		panic("a fault")
	}
	survive := func(s *scene.Scene) {
		defer func() { same(t, "the panic", recover(), any("a fault")) }()
		_ = s.Edit("Broken", half)
	}
	s := scene.New(nil)
	survive(s)
	if s.Editing() || s.Len() != 0 {
		t.Errorf("after a panic, editing is %v and there are %d nodes", s.Editing(), s.Len())
	}
	err := s.Edit("Outer", func(*scene.Transaction) { survive(s) })
	if err == nil || s.Len() != 0 {
		t.Errorf("an edit that recovers from an inner one's panic gives %v and %d nodes", err, s.Len())
	}
}

func TestTheHistoryForgetsItsOldestSteps(t *testing.T) {
	s := scene.New(nil)
	edit(t, s, func(tx *scene.Transaction) { tx.Add(root, "0", scene.Identity()) })
	n := s.FirstChild(root)
	serials := map[string]int{}
	for i := 1; i <= 10_005; i++ {
		edit(t, s, func(tx *scene.Transaction) { tx.SetName(n, fmt.Sprint(i)) })
		serials[s.Name(n)] = s.Serial()
	}
	steps, done := s.History()
	same(t, "steps kept and done", []int{len(steps), done}, []int{10_000, 10_000})
	s.JumpTo(0)
	same(t, "the oldest state", s.Name(n), "5")
	// A serial of 0 would claim that this is the scene as it was opened, with nothing to save.
	same(t, "its serial", s.Serial(), serials["5"])
	s.JumpTo(len(steps))
	same(t, "the newest state", s.Name(n), "10005")
}
