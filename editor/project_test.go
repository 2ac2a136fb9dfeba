//go:build linux

package editor_test

import (
	"testing"

	"diorama/scene"
)

func TestATypeIsDeclaredPlacedAndRenamedWithoutXML(t *testing.T) {
	d := newDesktop(t)
	d.write("level/diorama.project", "<project/>")
	d.write("level/level.xml", `<diorama version="1"/>`)
	d.start("level/level.xml")
	awaitProject := func(text string) { d.awaitText("level/diorama.project", text) }

	d.run("project")
	d.enter(inProject("", "new type"), "chest")
	d.enter(inProject("", "new field"), "gold")
	awaitProject(`<field name="gold" kind="number"/>`)
	d.key("Escape")

	d.run("add chest")
	d.enter(inspector("Gold", "value"), "25")

	d.run("project")
	names := d.shown(inProject("Name", "name"))
	d.click(centre(names[len(names)-1].Box))
	d.key("ctrl+a")
	d.do("type", "coins")
	d.key("Return")
	awaitProject(`<field name="coins" kind="number" formerly="gold"/>`)
	// While the panel has the keyboard, undo is the project's, and leaves the scene alone.
	d.key("ctrl+z")
	awaitProject(`<field name="gold" kind="number"/>`)
	d.key("ctrl+shift+z")
	awaitProject(`name="coins"`)
	d.key("Escape")

	s := d.save()
	n, _ := s.Find("Chest")
	if chest, _ := scene.DeclaredNamed(s.Entries(n), "chest"); chest.Value("coins").Number != 25 {
		t.Errorf("the chest has %v", chest.Given())
	}
}
