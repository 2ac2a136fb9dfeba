package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"diorama/engine"
	"diorama/resources"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// torchXML has a flame with a spark beneath it, and a wall bracket that is itself a prefab.
const (
	torchXML = `<node id="f1" name="Flame" position="0 2 0"><light/><property name="fuel" type="number" number="1"/>
<node id="f4" name="Spark"><emitter/></node></node>
<node id="f2" name="Bracket"><prefab src="bracket.xml"/></node>`
	bracketXML = `<node id="c3" name="Plate">` + panel + `</node>`
)

func instance(id, src string, overrides ...string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "<node id=%q name=%q><prefab src=%q/>", id, id, src)
	for _, attributes := range overrides {
		text.WriteString("\n<override " + attributes + "/>")
	}
	return text.String() + "</node>\n"
}

func torches(t *testing.T, main string, more texts) *worldRig {
	files := texts{"main.xml": main, "torch.xml": torchXML, "bracket.xml": bracketXML}
	for name, text := range more {
		files[name] = text
	}
	return settledWorld(t, files)
}

func (r *worldRig) at(address string) engine.Object {
	r.t.Helper()
	a, err := scene.ParseAddress(address)
	if err != nil {
		r.t.Fatal(err)
	}
	o, _ := r.At(a)
	return o
}

func colourOf(o engine.Object) scene.Colour {
	light, _ := scene.First[scene.Light](o.Entries())
	return light.Colour
}

func positionOf(o engine.Object) mgl64.Vec3 { return o.Matrix().Col(3).Vec3() }

// short leaves the leading zeros out of the ids in some messages.
func short(messages []string) []string {
	for i := range messages {
		messages[i] = strings.ReplaceAll(messages[i], "00000000000000", "")
	}
	return messages
}

const blue = `node="f1" component="light" field="colour" value="0 0 1"`

func TestOverridesChangeOneInstance(t *testing.T) {
	r := torches(t, instance("a1", "torch.xml", blue,
		`node="f1" component="property" name="fuel" field="number" value="5"`,
		`node="f2/c3" field="position" value="0 1 0"`,
		`node="f4" component="emitter" remove="true"`,
		`node="f4" component="light" field="range" value="3"`,
	)+instance("a2", "torch.xml", `node="f1" remove="true"`)+instance("a3", "torch.xml"), nil)
	same(t, "problems", messagesOf(r.World), nil)
	same(t, "overridden", colourOf(r.at("a1/f1")), scene.Colour{0, 0, 1})
	same(t, "other instance", colourOf(r.at("a3/f1")), scene.NewLight(scene.PointLight).Colour)
	fuel, _ := scene.PropertyNamed(r.at("a1/f1").Entries(), "fuel")
	same(t, "fuel", fuel.Number, 5)
	same(t, "two deep", r.seenAt(0, 1), "a1 10")
	spark := r.at("a1/f4").Entries()
	same(t, "swapped component", []any{len(spark), spark[0].Component.(scene.Light).Range}, []any{1, 3.0})
	same(t, "removed with its child", []bool{r.at("a2/f1").Valid(), r.at("a2/f4").Valid(), r.at("a2/f2/c3").Valid()},
		[]bool{false, false, true})

	r.change("torch.xml", strings.Replace(torchXML, "<light/>", `<light colour="1 0 0" range="7"/>`, 1))
	light, _ := scene.First[scene.Light](r.at("a1/f1").Entries())
	same(t, "after an edit of the prefab", []any{light.Colour, light.Range}, []any{scene.Colour{0, 0, 1}, 7.0})
}

func TestAnOuterOverrideWinsOverAVariants(t *testing.T) {
	r := torches(t, instance("a1", "blue.xml")+
		instance("a2", "blue.xml", `node="b1/f1" component="light" field="color" value="0 1 0"`),
		texts{"blue.xml": instance("b1", "torch.xml", blue)})
	same(t, "variant", colourOf(r.at("a1/b1/f1")), scene.Colour{0, 0, 1})
	same(t, "outer", colourOf(r.at("a2/b1/f1")), scene.Colour{0, 1, 0})
}

func TestChangingAnOverrideRebuildsThatInstanceAlone(t *testing.T) {
	work := func(others int) int {
		main := instance("a1", "torch.xml", blue)
		for i := range others {
			main += instance(fmt.Sprintf("%x", 0x1000+i), "torch.xml", blue)
		}
		r := torches(t, main, nil)
		flame, plate, before := r.at("a1/f1"), r.at("a1/f2/c3"), r.Work()
		r.edit(func(tx *scene.Transaction) {
			moved := scene.Override{Node: scene.AddressOf(0xf1), Field: "position", Value: "1 0 0"}
			tx.SetComponent(r.node("a1"), 1, moved)
		})
		same(t, "the objects stay", flame.Valid() && plate.Valid(), true)
		same(t, "child", positionOf(r.at("a1/f4")), mgl64.Vec3{1, 0, 0})
		same(t, "colour", colourOf(flame), scene.NewLight(scene.PointLight).Colour)
		return r.Work() - before
	}
	same(t, "work among 200 others", work(200), work(0))
}

func TestRemovingAndRestoringANodeKeepsTheOthers(t *testing.T) {
	r := torches(t, instance("a1", "torch.xml"), nil)
	plate := r.at("a1/f2/c3")
	r.edit(func(tx *scene.Transaction) {
		tx.AddComponent(r.node("a1"), scene.Override{Node: scene.AddressOf(0xf1), Remove: true})
	})
	same(t, "removed", r.at("a1/f4").Valid(), false)
	same(t, "name", plate.Name(), "Plate")
	r.Scene().Undo()
	r.Settle()
	same(t, "restored", positionOf(r.at("a1/f4")), mgl64.Vec3{0, 2, 0})
	same(t, "address", plate.Address(), scene.AddressOf(0xa1, 0xf2, 0xc3))
}

func TestAnInstanceHoldsWhatItsOverridesName(t *testing.T) {
	r := torches(t, instance("a1", "torch.xml")+instance("a2", "sub/fenced.xml")+
		instance("a3", "bracket.xml", `node="c3" component="material" field="texture" value="sub/own.png"`),
		texts{"sub/own.png": fencePNG(), "sub/fenced.xml": instance("b1", "../bracket.xml",
			`node="c3" component="material" field="texture" value="../fence.png"`)})
	same(t, "problems", messagesOf(r.World), nil)
	holders := func(name string) (names []string) {
		for _, o := range r.Holders(r.Library().Find(resources.Key{Type: resources.Texture, Name: name})) {
			names = append(names, o.Name())
		}
		return names
	}
	same(t, "holders", [][]string{holders("sub/own.png"), holders("fence.png")}, [][]string{{"a3"}, {"b1"}})
	same(t, "held", r.Held([]scene.Node{r.node("a3")}).Len(), 2)
	r.edit(func(tx *scene.Transaction) { tx.RemoveComponent(r.node("a3"), 1) })
	same(t, "released", countsOf(r.World, resources.Texture)["own.png"], 0)
	saved := string(xmlio.Encode(r.read("sub/fenced.xml"), "."))
	same(t, "a path follows its file", strings.Contains(saved, `value="fence.png"`), true)
}

func TestBadOverridesAreProblemsWhereTheyAreWritten(t *testing.T) {
	main := instance("a1", "torch.xml",
		`node="ff" field="name" value="x"`,
		`node="f2/ff" component="light" remove="true"`,
		`node="f1" component="light" field="range" value="far"`,
		`node="f2/c3" component="material" field="texture" value="none.png"`,
		`node="`+strings.Repeat("f2/", scene.MaxAddressDepth)+`c3" remove="true"`,
		`node="f1" component="property" name="to" field="node" value="a1/ee"`,
	) + instance("a2", "loop.xml") + instance("a3", "old.xml") + instance("a4", "old.xml") +
		`<node name="Bare"><override node="f1" remove="true"/></node>`
	r := torches(t, main, texts{
		"loop.xml": instance("b1", "loop.xml", blue),
		"old.xml":  instance("b1", "bracket.xml", blue),
	})
	same(t, "problems", short(messagesOf(r.World)), []string{
		"loop.xml:1: holds itself: loop.xml > loop.xml",
		`main.xml:2: "a1" overrides name of ff, which does nothing: its target is gone`,
		`main.xml:3: "a1" overrides light of f2/ff, which does nothing: its target is gone`,
		`main.xml:4: "a1" overrides light range of f1, which does nothing: "far" is not a finite number`,
		"main.xml:5: the texture none.png is missing",
		`main.xml:6: <override> of "a1" is kept as written and does nothing: ` +
			`override node: the address has 129 steps, and the limit is 128`,
		`main.xml:7: the override of property "to" node of "a1" refers to a1/ee, which does not exist`,
		`main.xml:11: "Bare" overrides f1, which does nothing: the node shows no prefab or section`,
		`old.xml:2: "b1" overrides light colour of f1, which does nothing: its target is gone`,
	})
	var droppable []int
	for _, p := range r.Problems() {
		if p.Override != nil {
			droppable = append(droppable, p.Line)
		}
	}
	same(t, "lines of the scene's own overrides", droppable, []int{2, 3, 4, 11})
	saved := string(xmlio.Encode(r.Scene().File(), "."))
	same(t, "nothing is lost", strings.Count(saved, "<override"), 7)
}

func TestReferencesCrossFiles(t *testing.T) {
	r := torches(t, `<node id="d1" name="Door"><property name="lit" type="node" node="a1/f2/c3"/></node>`+
		instance("a1", "torch.xml",
			`node="f2/c3" component="property" name="opens" field="type" value="node"`,
			`node="f2/c3" component="property" name="opens" field="node" value="d1"`), nil)
	same(t, "problems", messagesOf(r.World), nil)
	follow := func(o engine.Object, name string) engine.Object {
		property, _ := scene.PropertyNamed(o.Entries(), name)
		target, _ := o.Resolve(property.Target())
		return target
	}
	plate := follow(r.at("d1"), "lit")
	same(t, "in, and out again", []string{plate.Name(), follow(plate, "opens").Name()}, []string{"Plate", "Door"})
	r.change("bracket.xml", `<node id="c4"/>`)
	same(t, "a broken one", short(messagesOf(r.World))[0],
		`main.xml:1: property "lit" of "Door" refers to a1/f2/c3, which does not exist`)
}

func TestObjectsKnowTheirParentsAndChildren(t *testing.T) {
	r := torches(t, `<node id="91" name="Group">`+instance("a1", "torch.xml")+`</node>`, nil)
	var walk func(o engine.Object) string
	walk = func(o engine.Object) string {
		text := o.Name() + "("
		for child := range o.Children() {
			parent, _ := child.Parent()
			same(t, "parent of "+child.Name(), parent == o, true)
			text += walk(child)
		}
		return text + ")"
	}
	same(t, "tree", walk(r.at("91")), "Group(a1(Flame(Spark())Bracket(Plate())))")
}

func TestRunTimeChangesSurviveStreamingAndAreNotSaved(t *testing.T) {
	room := ""
	for i := range 4 {
		room += fmt.Sprintf(`<node id="e%d" name="P%d" position="%d 0 0">%s</node>`, i, i, 2*i, panel)
	}
	r := torches(t, `<node id="a1">`+section("room.xml")+`</node>`+
		`<node id="91" position="0 5 0">`+strings.ReplaceAll(room, `id="e`, `id="d`)+`</node>`, texts{"room.xml": room})
	saved := string(xmlio.Encode(r.Scene().File(), "."))
	for row, prefix := range map[float64]string{0: "a1/e", 5: "d"} {
		r.Remove(r.at(prefix + "0"))
		r.Hide(r.at(prefix+"1"), true)
		same(t, "move", r.Move(r.at(prefix+"2"), mgl64.Translate3D(4, row, 3)), nil)
		same(t, "change", r.Change(r.at(prefix+"3"), scene.Model{Src: scene.Cube}), nil)
	}
	check := func(when string) {
		r.Settle()
		for _, y := range []float64{0, 5} {
			seen := []string{r.seenAt(0, y), r.seenAt(2, y), r.seenAt(4, y), r.seenAt(6, y)}
			same(t, when, seen, []string{"", "", "P2 7", "P3 9.5"})
		}
	}
	check("at once")
	other := engine.NewWorld(r.Library(), scene.New(r.read("main.xml")), "main.xml")
	other.Settle()
	untouched, _ := other.At(scene.AddressOf(0xa1, 0xe2))
	same(t, "in another world", positionOf(untouched), mgl64.Vec3{4, 0, 0})
	other.Close()
	r.Follow(mgl64.Vec3{1000, 0, 0})
	r.Settle()
	same(t, "streamed out", r.at("a1/e2").Valid(), false)
	r.Follow(mgl64.Vec3{})
	check("streamed in again")
	same(t, "scene", string(xmlio.Encode(r.Scene().File(), ".")), saved)
	same(t, "history", r.Scene().Serial(), scene.New(nil).Serial())

	var visited []string
	for o := range engine.Each[scene.Model](r.World) {
		visited = append(visited, o.Name())
		r.Remove(o)
	}
	slices.Sort(visited)
	same(t, "removed within a loop", visited, []string{"P1", "P1", "P2", "P2", "P3", "P3"})
}

func TestManyInstancesEachGetTheirOwnOverrides(t *testing.T) {
	const count, orphan = 500, 321
	var main strings.Builder
	for i := range count {
		target := "f2/c3"
		if i == orphan {
			target = "f2/dead"
		}
		override := fmt.Sprintf(`node=%q field="name" value="Plate %d"`, target, i)
		main.WriteString(instance(fmt.Sprintf("%x", 0x1000+i), "torch.xml", override))
	}
	r := torches(t, main.String(), nil)
	for i := range count {
		want := fmt.Sprint("Plate ", i)
		if i == orphan {
			want = "Plate"
		}
		plate, found := r.At(scene.AddressOf(scene.ID(0x1000+i), 0xf2, 0xc3))
		if !found || plate.Name() != want {
			t.Fatalf("instance %d has no plate called %q", i, want)
		}
	}
	if problems := r.Problems(); len(problems) != 1 {
		t.Errorf("one override is an orphan, but the problems are %v", problems)
	}
}

func TestAMaterialCoversAnInstanceWithAnyNumberOfOverrides(t *testing.T) {
	for _, count := range []int{1, 100} {
		torch := instance("a1", "torch.xml", slices.Repeat([]string{blue}, count)...)
		r := torches(t, strings.Replace(torch, "</node>", `<material opacity="0.5"/></node>`, 1), nil)
		same(t, "the opacity", r.LookOf(0).Surface.Shading.Opacity, 0.5)
		first := r.Scene().FirstChild(scene.Node{})
		r.edit(func(tx *scene.Transaction) { tx.RemoveComponent(first, count+1) })
		same(t, "without the material", r.LookOf(0).Surface.Shading.Opacity, 1)
	}
}
