//go:build linux

package editor_test

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/editor/cli"
	"diorama/engine"
	"diorama/engine/physics"
	"diorama/engine/play"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

const tutorialLevel = "game/levels/first.xml"

// tutorial has a method for each section of docs/tutorial.md.
type tutorial struct {
	*desktop
	// point finds a point of the level in the picture.
	point func(x, y, z float64) image.Point
}

// TestTutorial takes the steps of docs/tutorial.md, and then walks through what they have exported.
func TestTutorial(t *testing.T) {
	d := &tutorial{desktop: newDesktop(t)}
	d.newProject()
	d.greybox()
	d.kit()
	d.prefab()
	d.declareType()
	d.trigger()
	d.light()
	d.runGame()

	var out strings.Builder
	if status := cli.Run([]string{"check", d.path("game")}, &out, &out, cli.Hands{}); out.String() != "No problems.\n" {
		t.Errorf("check ends with %d:\n%s", status, &out)
	}
	exported, err := engine.Load(asset.Disk{}, d.path("game/build/first.glb"))
	if err != nil {
		t.Fatal(err)
	}
	defer exported.Close()
	wantTutorialObjects(t, exported)
	wantTutorialWalk(t, exported)
}

func inAssets(name string) widget   { return widget{panel: "Assets", name: name} }
func inOutliner(name string) widget { return widget{panel: "Outliner", name: name} }

// The buttons that X gives to the wheel.
const wheelUp, wheelDown = "4", "5"

// scrollOutliner turns the wheel until the outliner is at one of its ends.
func (d *tutorial) scrollOutliner(wheel string) {
	d.move(d.at(inOutliner("filter")).Add(image.Pt(0, 100)))
	d.do("click", "--repeat", "20", "--delay", "10", wheel)
}

func (d *tutorial) holding(key string, action func()) {
	d.do("keydown", key)
	action()
	d.do("keyup", key)
}

func (d *tutorial) newProject() {
	if err := os.Mkdir(d.path("game"), 0o777); err != nil {
		d.t.Fatal(err)
	}
	d.start("")
	d.click(d.at(widget{name: "new-project"}))
	d.answer("Open Folder", "game")
	d.awaitTitle("first.xml - Diorama")
	d.point = d.projector(tutorialLevel)
}

func (d *tutorial) greybox() {
	d.key("shift+b")
	d.drag(d.point(-3, 0, 2), d.point(5, 0, 2))
	d.box(inspector("", "8 × 3 × 0.25 m"))
	d.holding("shift", func() { d.drag(d.point(0, 2.25, 2.125), d.point(2, 0, 2.125)) })
	d.click(d.at(widget{panel: "Viewport", name: "Stairs"}))
	d.drag(d.point(-5, 0, 6), d.point(-3, 0, 2))
	d.do("type", "3")
	d.key("Return")
	d.box(inspector("", "2 × 3 × 4 m"))
	d.key("w")
}

func (d *tutorial) kit() {
	d.run("window assets")
	d.enter(inAssets("search"), "kit")
	d.click(d.at(inAssets("floor.xml")))
	d.drag(d.point(-1, 0, -3), d.point(3, 0, -7))
	d.click(d.at(inAssets("wall.xml")))
	d.drag(d.point(-1, 0, -2.1), d.point(3.8, 0, -7.8))
	d.click(d.at(inAssets("doorway.xml")))
	d.click(d.point(1, 1.5, -1.9))
	d.key("Escape")
	d.key("q") // The Select tool has no gizmo to hide the pictures.
	d.photograph("tutorial-kit")
}

func (d *tutorial) prefab() {
	d.run("add cylinder")
	d.enter(inspector("Position", "X"), "-1", "0.8", "3")
	d.enter(inspector("Scale", "X"), "0.1", "1.6", "0.1")
	d.run("add point light")
	d.enter(inspector("Position", "X"), "-1", "2", "3")
	d.enter(inspector("Colour", "hex"), "#ffb060")
	d.holding("ctrl", func() { d.click(d.at(inOutliner("Cylinder"))) })
	d.run("make prefab")
	d.answer("Save File", "game/kit/torch.xml")
	d.key("ctrl+d")
	d.enter(inspector("Position", "X"), "+=4")
	d.key("ctrl+d")
	d.enter(inspector("Position", "X"), "-1", "0", "-7")

	row := d.box(inOutliner("torch 3"))
	arrow := image.Pt(row.Min.X+row.Dy()/2, centre(row).Y)
	d.click(arrow)
	d.scrollOutliner(wheelDown)
	d.click(d.at(inOutliner("Point Light")))
	d.enter(inspector("Colour", "hex"), "#4080ff")
}

func (d *tutorial) declareType() {
	d.run("project")
	d.enter(inProject("", "new type"), "chest")
	d.enter(inProject("", "new field"), "gold")
	d.click(d.at(inProject("", "gold")))
	d.enter(inProject("", "new field"), "alarm")
	d.click(d.at(inProject("Kind", "kind")))
	d.click(d.at(listItem("node")))
	d.awaitText("game/diorama.project", `<field name="alarm" kind="node"/>`)
	d.key("Escape")

	d.run("add cube")
	d.enter(inspector("", "name"), "Chest")
	d.enter(inspector("Position", "X"), "1", "0.5", "-7")
	d.click(d.at(inspector("", "Add Component")))
	d.click(d.at(listItem("chest")))
	d.enter(inspector("Gold", "value"), "50")
}

func (d *tutorial) trigger() {
	d.run("add trigger")
	d.enter(inspector("", "name"), "Alarm")
	d.enter(inspector("Position", "X"), "1", "1", "-2")
	d.click(d.at(inOutliner("Chest")))
	d.click(d.at(inspector("Alarm", "point")))
	d.click(d.point(1, 1, -2))
	d.box(inspector("Alarm", "Alarm"))
}

func (d *tutorial) light() {
	d.scrollOutliner(wheelUp)
	d.click(d.at(inOutliner("Sun")))
	d.enter(inspector("Intensity", "value"), "0.2")
	d.click(d.at(inOutliner("Environment")))
	d.enter(inspector("Zenith", "hex"), "#2c3a70")
	d.enter(inspector("Horizon", "hex"), "#c08060")

	d.scrollOutliner(wheelDown)
	d.click(d.at(inOutliner("Chest")))
	d.photograph("tutorial-level")
}

func (d *tutorial) runGame() {
	const game = "first.glb - Diorama"
	d.key("F8")
	d.click(d.at(dialog("", "Run")))
	d.box(inOutput("Game is running"))
	d.awaitTitle(game)
	d.await("the wall in the torches' light", func() bool {
		wall := d.screen().RGBAAt(d.size.X/4, d.size.Y/2)
		return int(wall.R) > int(wall.B)+40
	})
	if *screenshots != "" {
		d.saveScreen("tutorial-run") // Moving the pointer would turn the player.
	}
	d.send("key", "Escape")
	d.box(inOutput("Game has ended"))
	d.awaitTitle("first.xml - Diorama")
}

func wantTutorialObjects(t *testing.T, exported *engine.World) {
	var lamps []string
	for _, light := range engine.Each[scene.Light](exported) {
		if light.Type == "point" {
			lamps = append(lamps, fmt.Sprintf("%.2f", light.Colour))
		}
	}
	slices.Sort(lamps)
	if want := []string{"[0.25 0.50 1.00]", "[1.00 0.69 0.38]", "[1.00 0.69 0.38]"}; !slices.Equal(lamps, want) {
		t.Errorf("the lamps' colours are %v, want %v", lamps, want)
	}
	var chests []string
	for object, chest := range engine.EachDeclared(exported, "chest") {
		alarm, _ := object.Resolve(chest.Value("alarm").Address)
		chests = append(chests, fmt.Sprint(chest.Value("gold").Number, " behind ", alarm.Name()))
	}
	if want := []string{"50 behind Alarm"}; !slices.Equal(chests, want) {
		t.Errorf("the chests are %q, want %q", chests, want)
	}
}

// wantTutorialWalk goes straight ahead from the start, through both doors and up to the chest.
func wantTutorialWalk(t *testing.T, exported *engine.World) {
	bodies, err := physics.New()
	from, hasStart := play.StartPose(exported)
	if err != nil || !hasStart {
		t.Fatalf("physics gives %v, and the export has a start: %v", err, hasStart)
	}
	session := play.Start(exported.Library(), exported.Scene().File(), exported.Name, bodies, from)
	defer session.Close()
	session.World().Settle()
	var entered []string
	for range 10 * 60 {
		session.Feed(engine.Input{Move: mgl64.Vec3{0, 0, 1}})
		session.Step(1.0 / 60)
		session.Update(1)
		for _, crossing := range session.Crossings() {
			if crossing.Entered {
				entered = append(entered, crossing.Trigger.Name())
			}
		}
	}
	wantNames(t, entered, "Gate", "Alarm")
	view := session.View(1, 1)
	if z := view.Eye().Z(); z > -6 || z < -6.5 {
		t.Errorf("the player has stopped at z = %.2f, and not before the chest", z)
	}
}
