package scene_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
)

func Example() {
	s := scene.New(nil)
	var bus scene.Node
	_ = s.Edit("Add depot", func(tx *scene.Transaction) {
		depot := tx.Add(scene.Node{}, "Depot", scene.At(mgl64.Vec3{10, 0, 0}))
		bus = tx.Add(depot, "Bus", scene.At(mgl64.Vec3{0, 0, 2}), scene.Model{Src: "bus.ac"})
	})
	_ = s.Edit("Move", func(tx *scene.Transaction) { tx.SetTransform(bus, scene.At(mgl64.Vec3{0, 0, 5})) })
	fmt.Println(s.Path(bus), s.World(bus).Col(3).Vec3())
	s.Undo()
	fmt.Println(s.Path(bus), s.World(bus).Col(3).Vec3())
	// Output:
	// /Depot/Bus [10 0 5]
	// /Depot/Bus [10 0 2]
}

var root scene.Node

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func saved(s *scene.Scene) string { return string(xmlio.Encode(s.File(), "/level")) }

// depot returns a small scene with no history.
func depot(t *testing.T) *scene.Scene {
	f, err := xmlio.Decode("/level/depot.xml", []byte(`<diorama>
		<node name="Depot" position="10 0 -4" rotation="0 90 0" scale="2 2 2">
			<node name="Bus"><prefab src="bus.xml"/><node name="Wheel" position="1 0 0"/></node>
			<node name="Crate"><node name="Lid/Top"/></node>
		</node>
		<node name="Bus"/>
		<node name="Flat" scale="1 0 1"/>
	</diorama>`))
	if err != nil {
		t.Fatal(err)
	}
	return scene.New(f)
}

func at(s *scene.Scene, path string) scene.Node {
	n, ok := s.FindPath(path)
	if !ok {
		panic("no node at " + path)
	}
	return n
}

func edit(t *testing.T, s *scene.Scene, f func(*scene.Transaction)) {
	t.Helper()
	if err := s.Edit("Edit", f); err != nil {
		t.Fatal(err)
	}
}

func paths(s *scene.Scene, nodes []scene.Node) (out []string) {
	for _, n := range nodes {
		out = append(out, s.Path(n))
	}
	return out
}

func TestFindSearchesTheWholeTree(t *testing.T) {
	s := depot(t)
	found := func(n scene.Node, ok bool) string {
		if !ok {
			return "none"
		}
		return s.Path(n)
	}
	for name, want := range map[string]string{"Wheel": "/Depot/Bus/Wheel", "Bus": "/Depot/Bus", "Flat": "/Flat", "bus": "none", "": "none"} {
		same(t, "Find "+name, found(s.Find(name)), want)
	}
	for path, want := range map[string]string{
		"Bus": "/Depot/Bus", "/Bus": "/Bus", "Bus/Wheel": "/Depot/Bus/Wheel", "/Depot/Bus/Wheel": "/Depot/Bus/Wheel",
		"Crate/Lid/Top": "/Depot/Crate/Lid/Top", "/Wheel": "none", "us/Wheel": "none", "Depot/Wheel": "none", "": "none", "/": "none",
	} {
		same(t, "FindPath "+path, found(s.FindPath(path)), want)
	}
	edit(t, s, func(tx *scene.Transaction) { tx.SetName(at(s, "Wheel"), "Tyre") })
	same(t, "old name", found(s.Find("Wheel")), "none")
	same(t, "new name", found(s.Find("Tyre")), "/Depot/Bus/Tyre")
}

func TestFreeName(t *testing.T) {
	s := depot(t)
	var names []string
	edit(t, s, func(tx *scene.Transaction) {
		for _, wanted := range []string{"Van", "Crate", "Crate", "Crate 2"} {
			names = append(names, s.Name(tx.Add(root, s.FreeName(wanted), scene.Identity())))
		}
		tx.Remove(at(s, "Crate 3"))
	})
	same(t, "names", append(names, s.FreeName("Crate")), []string{"Van", "Crate 2", "Crate 3", "Crate 4", "Crate 3"})
}

func TestTopsAreInFileOrderWithoutDescendants(t *testing.T) {
	s := depot(t)
	chosen := []scene.Node{at(s, "Flat"), at(s, "Wheel"), at(s, "Lid/Top"), at(s, "Depot/Bus"), at(s, "Flat"), root}
	same(t, "tops", paths(s, s.Tops(chosen)), []string{"/Depot/Bus", "/Depot/Crate/Lid/Top", "/Flat"})
}

func TestHidingAndLockingAreInherited(t *testing.T) {
	s := depot(t)
	edit(t, s, func(tx *scene.Transaction) {
		tx.SetHidden(at(s, "Depot/Bus"), true)
		tx.SetLocked(at(s, "Depot"), true)
	})
	wheel, crate := at(s, "Wheel"), at(s, "Crate")
	same(t, "wheel hidden, shown, locked, free", []bool{s.Hidden(wheel), s.Shown(wheel), s.Locked(wheel), s.Free(wheel)}, []bool{false, false, false, false})
	same(t, "crate shown, flat free", []bool{s.Shown(crate), s.Free(at(s, "Flat"))}, []bool{true, true})
}

func TestAHandleDiesWithItsNodeAndAnIDComesBack(t *testing.T) {
	s := depot(t)
	wheel := at(s, "Wheel")
	id := s.ID(wheel)
	edit(t, s, func(tx *scene.Transaction) { tx.Remove(at(s, "Depot")) })
	_, found := s.ByID(id)
	same(t, "handle and id after removing", []bool{s.Has(wheel), found}, []bool{false, false})
	s.Undo()
	back, found := s.ByID(id)
	same(t, "handle and id after undoing", []bool{s.Has(wheel), found}, []bool{false, true})
	same(t, "path", s.Path(back), "/Depot/Bus/Wheel")
}

func TestChangeLists(t *testing.T) {
	s := depot(t)
	all, moves := s.Watch(scene.AnyChange), s.Watch(scene.Moved)
	type touched = map[string]scene.Change
	drain := func(c *scene.Changes) touched {
		out := touched{}
		c.Drain(func(n scene.Node, what scene.Change) {
			name := "gone"
			if s.Has(n) {
				name = s.Name(n)
			}
			out[name] = what
		})
		return out
	}
	same(t, "a new list", all.Len(), s.Len())
	drain(all)
	drain(moves)
	bus, wheel := at(s, "Depot/Bus"), at(s, "Wheel")
	for _, c := range []struct {
		name string
		edit func(*scene.Transaction)
		want touched
	}{
		{"move twice", func(tx *scene.Transaction) {
			tx.SetTransform(bus, scene.At(mgl64.Vec3{1, 0, 0}))
			tx.SetTransform(bus, scene.At(mgl64.Vec3{2, 0, 0}))
		}, touched{"Bus": scene.Moved, "Wheel": scene.Moved}},
		{"hide", func(tx *scene.Transaction) { tx.SetHidden(bus, true) }, touched{"Bus": scene.Reshown, "Wheel": scene.Reshown}},
		{"lock and recompose", func(tx *scene.Transaction) {
			tx.SetLocked(bus, true)
			tx.RemoveComponent(bus, 0)
		}, touched{"Bus": scene.Relabelled | scene.Recomposed}},
		{"reparent", func(tx *scene.Transaction) { tx.Reparent(wheel, root, root) }, touched{"Wheel": scene.Moved | scene.Reshown | scene.Rearranged}},
		{"no change", func(tx *scene.Transaction) { tx.SetName(bus, "Bus") }, touched{}},
		{"remove", func(tx *scene.Transaction) { tx.Remove(wheel) }, touched{"gone": scene.AnyChange}},
	} {
		edit(t, s, c.edit)
		same(t, c.name, drain(all), c.want)
	}
	same(t, "a list of moves alone, drained late", drain(moves), touched{"Bus": scene.Moved, "gone": scene.Moved})
	s.Undo()
	moves.Close()
	same(t, "undo", drain(all), touched{"Wheel": scene.AnyChange})
	s.Undo()
	same(t, "a closed list", moves.Len(), 0)
}

func TestReferencesFollowACopy(t *testing.T) {
	s := depot(t)
	outside := s.ID(at(s, "Flat"))
	edit(t, s, func(tx *scene.Transaction) {
		tx.AddComponent(at(s, "Crate"), scene.Property{Name: "inside", Type: "node", Node: s.ID(at(s, "Wheel"))})
		tx.AddComponent(at(s, "Crate"), scene.Property{Name: "outside", Type: "node", Node: outside})
	})
	original := s.Copy(at(s, "Depot"))
	copied := original.Renewed()
	named := func(tree scene.Tree, name string) scene.Record {
		return tree[slices.IndexFunc(tree, func(r scene.Record) bool { return r.Name == name })]
	}
	target := func(tree scene.Tree, property string) scene.ID {
		p, _ := scene.PropertyNamed(named(tree, "Crate").Entries, property)
		return p.Node
	}
	same(t, "a reference within the copy", target(copied, "inside"), named(copied, "Wheel").ID)
	same(t, "a reference out of it", target(copied, "outside"), outside)
	same(t, "the original's", target(original, "inside"), s.ID(at(s, "Wheel")))
	edit(t, s, func(tx *scene.Transaction) { tx.Insert(copied, root, at(s, "Flat")) })
	same(t, "top level", strings.Join(paths(s, slices.Collect(s.Children(root))), " "), "/Depot /Bus /Depot /Flat")
}

func TestFreeNameFollowsALongSeries(t *testing.T) {
	for length := 1; length < 300; length += 7 {
		nodes := make(scene.Tree, length)
		for i := range nodes {
			nodes[i] = scene.NewRecord(fmt.Sprint("Crate ", i+1), scene.Identity())
		}
		same(t, "the next name", scene.New(&scene.File{Nodes: nodes}).FreeName("Crate 1"), fmt.Sprint("Crate ", length+1))
	}
}
