package engine_test

import (
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// patrol is a game's component with a plain and an optional reference.
type patrol struct {
	From scene.ID  `field:"from"`
	To   *scene.ID `field:"to" start:"1"`
}

func (patrol) Element() string { return "patrol" }

func init() { scene.Register(patrol{}, scene.Info{}) }

func TestAReferenceToADeletedNodeIsAWarning(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": `<node id="a1" name="Door"><camera/></node>
<node name="Lever">
<property name="opens" type="node" node="a1"/>
<property name="unset" type="node"/><property name="unused" type="text" node="a1"/>
<patrol from="a1" to="a1"/></node>`})
	r.edit(func(tx *scene.Transaction) { tx.SetCamera(0xa1) })
	same(t, "problems at first", messagesOf(r.World), nil)

	r.edit(func(tx *scene.Transaction) { tx.Remove(r.node("Door")) })
	same(t, "problems after deleting", messagesOf(r.World), []string{
		`main.xml:1: the active camera is node 00000000000000a1, which is not in this file`,
		`main.xml:3: property "opens" of "Lever" refers to node 00000000000000a1, which is not in this file`,
		`main.xml:5: patrol from of "Lever" refers to node 00000000000000a1, which is not in this file`,
		`main.xml:5: patrol to of "Lever" refers to node 00000000000000a1, which is not in this file`,
	})
	for _, p := range r.Problems()[1:] {
		if p.Node != r.node("Lever") || p.Severity != asset.Warning {
			t.Errorf("%v is not a warning on Lever", p)
		}
	}

	r.Scene().Undo()
	r.Settle()
	same(t, "problems after undoing", messagesOf(r.World), nil)

	r.edit(func(tx *scene.Transaction) {
		tx.SetEntries(r.node("Lever"), []scene.Entry{{Component: patrol{From: 0xb2}}})
	})
	same(t, "a component that has no line yet", messagesOf(r.World), []string{
		`main.xml:2: patrol from of "Lever" refers to node 00000000000000b2, which is not in this file`,
	})
}

func TestABrokenReferenceInsideAPrefabOrSectionIsReportedOnce(t *testing.T) {
	inner := `<node id="c3" name="Self"><patrol from="c3"/></node>
<node name="Guard"><patrol from="a1"/></node>`
	r := settledWorld(t, texts{
		"main.xml": `<node id="a1" name="Post"/>` + line("One", origin, prefab("guard.xml")) +
			line("Two", origin, prefab("guard.xml")) + line("Far", origin, section("camp.xml")),
		"guard.xml": inner,
		"camp.xml":  inner,
	})
	same(t, "problems", messagesOf(r.World), []string{
		`camp.xml:2: patrol from of "Guard" refers to node 00000000000000a1, which is not in this file`,
		`guard.xml:2: patrol from of "Guard" refers to node 00000000000000a1, which is not in this file`,
	})
}

func TestAnOldAttributeWithANewFieldsNameIsKeptUntilTheFieldIsSet(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": `<node name="Clock"><model src="builtin:cube" time="noon"/></node>`})
	saved := func() string { return string(xmlio.Encode(r.Scene().File(), ".")) }
	same(t, "problems", messagesOf(r.World), []string{
		`main.xml:1: an attribute of <model> of "Clock" is kept as written and does nothing: ` +
			`time: "noon" is not a finite number`,
	})
	same(t, "the old text is saved", strings.Contains(saved(), `<model src="builtin:cube" time="noon"/>`), true)

	r.edit(func(tx *scene.Transaction) {
		tx.SetComponent(r.node("Clock"), 0, scene.Model{Src: scene.Cube, Time: 2})
	})
	same(t, "problems once it is set", messagesOf(r.World), nil)
	same(t, "only the value is saved", strings.Contains(saved(), `<model src="builtin:cube" time="2"/>`), true)
}
