package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"diorama/engine"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

func TestNestedPrefabs(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml":    `<node id="1" name="Street" position="10 0 0" scale="2 2 2">` + prefab("a/house.xml") + `</node>`,
		"a/house.xml": `<node id="2" position="1 0 0"><node id="3" position="0 1 0">` + prefab("door.xml") + `</node></node><node hidden="true">` + prefab("door.xml") + `</node>`,
		"a/door.xml":  `<node id="4" name="Door" position="0 0 1"><model src="../panel.obj"/></node>`,
	})
	same(t, "the hit names the outermost instance", r.seenAt(12, 2), "Street 8")
	same(t, "the hidden one", r.seenAt(10, 0), "")
	same(t, "counts", r.counts(), map[string]int{"a/house.xml": 1, "a/door.xml": 1, "panel.obj": 1})
	for solid := range r.SolidsOf(r.node("Street")) {
		same(t, "path", r.ObjectAt(solid).Path(), []scene.ID{1, 3, 4})
		same(t, "file", r.ObjectAt(solid).File(), "a/door.xml")
	}
	door, _ := r.Find("Door")
	r.edit(func(tx *scene.Transaction) { tx.SetTransform(r.node("Street"), scene.Identity()) })
	same(t, "moved", r.seenAt(1, 1), "Street 9")
	r.change("a/door.xml", line("Gate", "0 0 3", `<model src="../panel.obj"/>`))
	same(t, "reloaded", r.seenAt(1, 1), "Street 7")
	same(t, "the old object is valid", door.Valid(), false)
	same(t, "steps of history", r.Scene().Serial(), 1)
}

func TestAnOpenDocumentStandsInForItsFile(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml":   line("Instance", origin, prefab("door.xml")) + line("Part", "0 0 1", section("door.xml")),
		"door.xml":   line("Door", origin, panel),
		"edited.xml": line("Gate", "0 0 5", panel),
	})
	other, err := r.Library().Load("main.xml")
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	r.Library().StandIn("door.xml", r.read("edited.xml"))
	r.Settle()
	other.Settle()
	same(t, "standing in", r.seenAt(0, 0), "Gate 4, Instance 5")
	same(t, "in another world", other.Measure(), r.Measure())
	r.Library().StandIn("door.xml", nil)
	r.Settle()
	same(t, "afterwards", r.seenAt(0, 0), "Door 9, Instance 10")
}

func TestACycleNamesItsChainAndEndsWhenFixed(t *testing.T) {
	for _, c := range []struct{ name, main, a, b, want string }{
		{"prefabs", prefab("a.xml"), prefab("b.xml"), prefab("a.xml"), "b.xml:1: holds itself: b.xml > a.xml > b.xml"},
		{"sections", section("a.xml"), section("b.xml"), section("a.xml"), "b.xml:1: a.xml holds itself: a.xml > b.xml > a.xml"},
		{"both", prefab("a.xml"), section("b.xml"), prefab("a.xml"), "b.xml:1: a.xml holds itself: a.xml > b.xml > a.xml"},
		{"the scene", section("a.xml"), section("b.xml"), section("main.xml"), "b.xml:1: main.xml holds itself: main.xml > a.xml > b.xml > main.xml"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := settledWorld(t, texts{"main.xml": line("Main", origin, c.main), "a.xml": line("A", origin, c.a+panel), "b.xml": line("B", origin, c.b+panel)})
			same(t, "problems", messagesOf(r.World), []string{c.want})
			r.change("b.xml", line("B", origin, panel))
			same(t, "problems once fixed", messagesOf(r.World), nil)
			same(t, "triangles", r.Measure().Triangles, 4)
		})
	}
}

// tenfold returns twelve files that each show ten of the next.
func tenfold(show func(src string) string) texts {
	files := texts{"main.xml": line("Top", origin, show("0.xml")), "12.xml": line("Leaf", origin, panel)}
	for i := range 12 {
		files[fmt.Sprint(i, ".xml")] = strings.Repeat(line("Next", origin, show(fmt.Sprint(i+1, ".xml"))), 10)
	}
	return files
}

func TestAVastExpansionIsRefusedBeforeItIsMade(t *testing.T) {
	for name, show := range map[string]func(string) string{"prefabs": prefab, "sections": section} {
		t.Run(name, func(t *testing.T) {
			r := settledWorld(t, tenfold(show))
			want := fmt.Sprintf("main.xml:1: 0.xml would take the scene past the limit of %d nodes in prefabs and sections", engine.MaxExpanded)
			same(t, "problems", messagesOf(r.World), []string{want})
			if r.Work() > 1000 {
				t.Errorf("refusing took %d units of work", r.Work())
			}
			r.change("2.xml", line("Leaf", origin, panel))
			same(t, "problems once a file deep inside is fixed", messagesOf(r.World), nil)
			same(t, "triangles", r.Measure().Triangles, 200)
		})
	}
}

func twoSections() texts {
	return texts{
		"main.xml": line("West", origin, section("west.xml")) + line("East", "35 0 0", section("east.xml")),
		"west.xml": line("Wall", origin, panel) + line("Door", "0 0 1", prefab("door.xml")),
		"east.xml": line("Wall", origin, panel),
		"door.xml": line("Leaf", origin, panel) + line("Handle", "0 0 1", panel),
	}
}

func (r *worldRig) statesAt(x float64) string {
	r.Follow(mgl64.Vec3{x, 0, 0})
	r.Settle()
	west, _ := r.Find("West")
	east, _ := r.Find("East")
	return fmt.Sprint(west.SectionState(), east.SectionState())
}

func TestSectionsStreamWithHysteresis(t *testing.T) {
	r := newWorld(t, twoSections())
	for _, c := range []struct {
		x    float64
		want string
	}{
		{-10.1, "unloaded unloaded"}, {-10, "loaded unloaded"}, {20, "loaded unloaded"}, {20.1, "unloaded unloaded"},
		{11, "unloaded unloaded"}, {25, "unloaded loaded"}, {15, "unloaded loaded"}, {0, "loaded unloaded"},
	} {
		same(t, fmt.Sprint("at ", c.x), r.statesAt(c.x), c.want)
	}
	var orders []string
	for _, order := range r.Library().Log() {
		orders = append(orders, strings.TrimSpace(order.Asked.String()))
	}
	same(t, "orders", orders, []string{"+1 section west.xml", "-1 section west.xml", "+1 section east.xml", "+1 section west.xml", "-1 section east.xml"})
	same(t, "reads", r.takeReads(), []string{"door.xml", "east.xml", "paint.mtl", "panel.obj", "west.xml"})
	same(t, "hits name the section's own nodes", r.seenAt(0, 0), "Door 8, Wall 10")
}

func TestPinningAndLoadingAll(t *testing.T) {
	r := newWorld(t, twoSections())
	east := r.Scene().ID(r.node("East"))
	r.Pin(east, true)
	same(t, "pinned", r.statesAt(-99), "unloaded loaded")
	r.Pin(east, false)
	same(t, "unpinned", r.statesAt(-99), "unloaded unloaded")
	r.LoadAll()
	r.Settle()
	same(t, "all", r.counts(), map[string]int{"west.xml": 1, "east.xml": 1, "door.xml": 1, "panel.obj": 3})
	same(t, "following again", r.statesAt(-99), "unloaded unloaded")
	r.edit(func(tx *scene.Transaction) { tx.SetTransform(r.node("East"), scene.At(mgl64.Vec3{-95, 0, 0})) })
	same(t, "a section that is moved to the viewer", r.statesAt(-99), "unloaded loaded")
}

func TestSwappingSectionsKeepsWhatTheyShareWithNoBudget(t *testing.T) {
	r := newWorld(t, twoSections())
	budgets := r.Library().Budgets()
	budgets.RAM = 0
	r.Library().SetBudgets(budgets)
	r.statesAt(0)
	r.takeReads()
	r.statesAt(35)
	same(t, "reads", r.takeReads(), []string{"east.xml"})
	same(t, "bytes sidelined", r.Library().Stats().RAMBytes, 0)
}

func TestAttachingIsSpreadOverUpdates(t *testing.T) {
	const nodes = 20_000
	r := newWorld(t, texts{"main.xml": line("West", origin, section("west.xml")), "west.xml": strings.Repeat(line("Wall", origin, panel), nodes)})
	largest := 0
	for r.Update(); r.Busy(); {
		before := r.Solids().Len()
		r.Update()
		largest = max(largest, r.Solids().Len()-before)
		if west, _ := r.Find("West"); r.Solids().Len() < nodes/2 && west.SectionState() != engine.Loading {
			t.Fatalf("with %d solids the section is %v", r.Solids().Len(), west.SectionState())
		}
	}
	if r.Solids().Len() != nodes || largest > nodes/2 {
		t.Errorf("%d solids came, %d of them in one update", r.Solids().Len(), largest)
	}
}
