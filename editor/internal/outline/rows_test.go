package outline

import (
	"math/rand/v2"
	"slices"
	"testing"

	. "diorama/editor/internal/rig"
	"diorama/scene"
)

// naiveRows lists the rows beneath a node from scratch.
func naiveRows(r *Rows, parent scene.Node) (nodes []scene.Node) {
	for n := range r.scene.Children(parent) {
		nodes = append(nodes, n)
		if r.Expanded(n) {
			nodes = append(nodes, naiveRows(r, n)...)
		}
	}
	return nodes
}

func TestRowsFollowRandomEdits(t *testing.T) {
	random, s := rand.New(rand.NewPCG(1, 2)), scene.New(nil)
	rows := newRows(s)
	some := func() scene.Node {
		nodes := append(slices.Collect(s.All()), scene.Node{})
		return nodes[random.IntN(len(nodes))]
	}
	name := func() string { return []string{"Crate", "Car", "Lamp", "light"}[random.IntN(4)] }
	edit := func(f func(*scene.Transaction)) { _ = s.Edit("Edit", f) } // Some are refused, as a user's are.
	actions := []func(){
		func() {
			edit(func(tx *scene.Transaction) {
				tx.Add(tx.Add(some(), name(), scene.Identity()), name(), scene.Identity())
			})
		},
		func() { edit(func(tx *scene.Transaction) { tx.Add(scene.Node{}, name(), scene.Identity()) }) },
		func() { edit(func(tx *scene.Transaction) { tx.Remove(some()) }) },
		func() {
			edit(func(tx *scene.Transaction) { next := some(); tx.Reparent(some(), s.Parent(next), next) })
		},
		func() { edit(func(tx *scene.Transaction) { tx.Reparent(some(), some(), scene.Node{}) }) },
		func() { edit(func(tx *scene.Transaction) { tx.SetName(some(), name()) }) },
		func() { edit(func(tx *scene.Transaction) { tx.AddComponent(some(), scene.NewLight(scene.Sun)) }) },
		func() { s.Undo() },
		func() { s.Redo() },
		func() { rows.Expand(some(), random.IntN(3) > 0) },
		func() { rows.ExpandAll(some(), random.IntN(3) > 0) },
		func() { rows.Reveal(some()) },
		func() { rows.SetFilter([]string{"", "", " ", "ca", "light", ":li a"}[random.IntN(6)]) },
	}
	for step := range 2000 {
		for range 1 + random.IntN(3) {
			actions[random.IntN(len(actions))]()
		}
		rows.Update()
		want := naiveRows(rows, scene.Node{})
		if rows.Filtered() {
			want = Search(s, rows.Filter())
		}
		if rows.Len() != len(want) {
			t.Fatalf("step %d: %d rows, want %d", step, rows.Len(), len(want))
		}
		for row, n := range want {
			if rows.At(row) != n || rows.Index(n) != row {
				t.Fatalf("step %d: row %d is wrong", step, row)
			}
		}
		if n := some(); rows.Index(n) != slices.Index(want, n) {
			t.Fatalf("step %d: a node without a row has the index %d", step, rows.Index(n))
		}
	}
}

func TestRowsWorkHardlyGrowsWithTheScene(t *testing.T) {
	work := func(size int) map[string]int {
		s := Crowd(size)
		rows, spent := newRows(s), map[string]int{}
		rows.Update()
		measure := func(what string, f func()) {
			before := rows.Work()
			f()
			rows.Update()
			spent[what] = rows.Work() - before
		}
		n := rows.At(size / 2)
		measure("scrolling", func() {
			for row := range 40 {
				rows.Index(rows.At(size/2 + row))
			}
		})
		measure("reordering", func() {
			_ = s.Edit("", func(tx *scene.Transaction) { tx.Reparent(n, scene.Node{}, rows.At(size/3)) })
		})
		rows.SetFilter(":light")
		measure("renaming under a filter", func() {
			_ = s.Edit("", func(tx *scene.Transaction) { tx.SetName(n, "Box") })
		})
		return spent
	}
	small, large := work(1000), work(100_000)
	for what := range small {
		if small[what] == 0 || large[what] > 3*small[what] {
			t.Errorf("%s takes %d steps at 1,000 rows and %d at 100,000", what, small[what], large[what])
		}
	}
}

func TestBetweenAndReveal(t *testing.T) {
	r := NewRig(t, Family)
	rows := New(r.Document)
	r.Same("to a node with no row", r.Names(rows.Between(r.Node("E"), r.Node("C"))), "C")
	rows.Reveal(r.Node("C"))
	r.Same("upwards", r.Names(rows.Between(r.Node("E"), r.Node("B"))), "E, D, C, B")
}

func TestSearch(t *testing.T) {
	r := NewRig(t, Cube("Old red crate", "0 0 0")+Cube("Crate", "0 0 0")+Element("Street lamp", "", "<light/>")+
		Cube("Lighthouse", "0 0 0")+Element("Ящик 50%##", "", "<AI/>"))
	for query, want := range map[string]string{
		"": "", "zz": "", "CRT": "Crate, Old red crate", "red cr": "Old red crate", "ящ": "Ящик 50%##",
		"%#":   "Ящик 50%##",
		":LIG": "Street lamp", ":model h": "Lighthouse", ":model :light": "", ":ai": "Ящик 50%##",
		"light": "Lighthouse, Street lamp",
	} {
		r.Same(query, r.Names(Search(r.Scene, query)), want)
	}
}
