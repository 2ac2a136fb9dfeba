//go:build linux

package editor_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// square writes a model of one square, two metres wide, facing +Z.
func (d *desktop) square(name string, h hue) {
	colour := []string{"1 0 0", "0 1 0", "0 0 1"}[h]
	d.write("level/"+name+".mtl", "newmtl paint\nKd "+colour+"\nKs 0 0 0\n")
	d.write("level/"+name+".obj", "mtllib "+name+".mtl\nusemtl paint\n"+
		"v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n")
}

// level is seen from the front, at 10 m to the picture's height. Red hides the middle of Green, and Blue stands aside.
const level = `<diorama version="1">
  <node id="1" name="Camera" position="0 0 10"><camera projection="orthographic"/></node>
  <node id="2" name="Red"><model src="red.obj"/></node>
  <node id="3" name="Green" position="0 0 -2" scale="1.5 1.5 1"><model src="green.obj"/></node>
  <node id="4" name="Blue" position="-4 2 0"><model src="blue.obj"/></node>
</diorama>`

// openLevel starts the editor on the level, and returns where Red is on the screen.
func openLevel(t *testing.T) (*desktop, image.Rectangle) { return openLevelFrom(t, level) }

// openLevelFrom is openLevel for another text of the level.
func openLevelFrom(t *testing.T, text string) (*desktop, image.Rectangle) {
	d := newDesktop(t)
	return d, d.openLevel(text)
}

func (d *desktop) openLevel(text string) image.Rectangle {
	d.square("red", red)
	d.square("green", green)
	d.square("blue", blue)
	d.write("level/level.xml", text)
	d.start("level/level.xml")
	return d.awaitHue(red, d.picture())
}

func (d *desktop) read(name string) *scene.Scene {
	d.t.Helper()
	f, err := xmlio.Read(asset.Disk{}, d.path(name))
	if err != nil {
		d.t.Fatal(err)
	}
	return scene.New(f)
}

// save presses Ctrl+S on the edited level, and returns what the file then holds.
func (d *desktop) save() *scene.Scene {
	d.t.Helper()
	d.awaitTitle("*level.xml - Diorama")
	d.key("ctrl+s")
	d.awaitTitle("level.xml - Diorama")
	return d.read("level/level.xml")
}

func names(s *scene.Scene, wanted func(scene.Node) bool) (found []string) {
	for n := range s.All() {
		if wanted == nil || wanted(n) {
			found = append(found, s.Name(n))
		}
	}
	return found
}

func wantNames(t testing.TB, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("the nodes are %q, want %q", got, want)
	}
}

func position(t *testing.T, s *scene.Scene, name string) [3]float64 {
	t.Helper()
	n, ok := s.Find(name)
	if !ok {
		t.Fatalf("the scene has no node named %s", name)
	}
	return s.Transform(n).Position
}

func TestClickDragAndSaveThroughTheDialog(t *testing.T) {
	d, square := openLevel(t)
	off := centre(square).Sub(image.Pt(screenWidth/2, screenHeight/2))
	if max(off.X, -off.X, off.Y, -off.Y) > 100 {
		t.Errorf("the viewport's centre is %v from the window's", off)
	}
	metre, arrow := square.Dx()/2, centre(square).Add(image.Pt(70, 0))
	d.click(centre(square).Add(image.Pt(-20, 20)))
	d.click(arrow.Add(image.Pt(10, 0)))
	d.key("F13")
	if !d.hasWindow("level.xml - Diorama") {
		t.Fatalf("clicks changed the scene: the title is %q", d.titles())
	}
	d.drag(arrow, arrow.Add(image.Pt(2*metre, 30)))
	d.awaitTitle("*level.xml - Diorama")
	d.key("ctrl+z")
	d.awaitTitle("level.xml - Diorama")
	d.key("ctrl+y")

	d.write("elsewhere/note.txt", "")
	d.key("ctrl+shift+s")
	d.answer("Save File", "elsewhere/moved")
	d.awaitTitle("moved.xml - Diorama")
	if at := position(t, d.read("elsewhere/moved.xml"), "Red"); math.Abs(at[0]-2) > 0.1 || at[1] != 0 || at[2] != 0 {
		t.Errorf("Red was saved at %v, want 2 m along X", at)
	}
	text, _ := os.ReadFile(d.path("elsewhere/moved.xml"))
	if !strings.Contains(string(text), `<model src="../level/red.obj"/>`) {
		t.Errorf("the model's path was not rewritten:\n%s", text)
	}
}

func (d *desktop) windowSize() (size image.Point) {
	d.t.Helper()
	var at image.Point
	out, _ := d.command("xdotool", "getactivewindow", "getwindowgeometry", "--shell").Output()
	_, err := fmt.Sscanf(string(out), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d",
		new(int), &at.X, &at.Y, &size.X, &size.Y)
	if err != nil {
		d.t.Fatal(err)
	}
	return size
}

// setScale gives the display a scale, as desktops do, for the programs that start after it.
func (d *desktop) setScale(scale float64) {
	d.t.Helper()
	const resources = "RESOURCE_MANAGER"
	set := d.command("xprop", "-root", "-f", resources, "8s", "-set", resources, fmt.Sprint("Xft.dpi: ", 96*scale))
	if out, err := set.CombinedOutput(); err != nil {
		d.t.Fatalf("xprop: %v: %s", err, out)
	}
}

func TestTheWindowFitsASmallScreen(t *testing.T) {
	for screen, scale := range map[image.Point]float64{{1366, 768}: 1, {1920, 1080}: 1.5} {
		t.Run(screen.String(), func(t *testing.T) {
			d := newDesktopOf(t, screen, true)
			d.setScale(scale)
			d.start("")
			if size := d.windowSize(); size.X != screen.X || size.Y >= screen.Y || size.Y < screen.Y-50 {
				t.Errorf("the window is %v, want the whole screen but for its title bar", size)
			}
		})
	}
}

func TestTheWindowGrowsWithTheDisplaysScale(t *testing.T) {
	d := newDesktopOf(t, image.Pt(2560, 1440), true)
	d.setScale(1.5)
	d.start("")
	if size := d.windowSize(); size != image.Pt(2400, 1350) {
		t.Errorf("the window is %v, want 1600 by 900 times 1.5", size)
	}
}

func TestPanelsKeepTheirRoomOnADisplayOfAnotherScale(t *testing.T) {
	d := newDesktopOf(t, image.Pt(1920, 1080), true)
	d.write("level.xml", `<diorama version="1"/>`)
	leftOfViewport := func(scale float64) float64 {
		d.setScale(scale)
		d.start("level.xml")
		left := d.box(widget{panel: "Viewport", name: "Perspective"}).Min.X
		d.send("key", "ctrl+q")
		if err := d.ended(); err != nil {
			t.Fatal(err)
		}
		return float64(left)
	}
	before, after := leftOfViewport(1), leftOfViewport(1.5)
	if math.Abs(after-1.5*before) > 10 {
		t.Errorf("the viewport began at x = %v, and at 1.5 times the scale begins at %v", before, after)
	}
}

func TestClickingAgainStepsBehind(t *testing.T) {
	d, square := openLevel(t)
	// The second click lands on the gizmo that the first one put there.
	d.click(centre(square))
	d.click(centre(square))
	d.key("Delete")
	wantNames(t, names(d.save(), nil), "Camera", "Red", "Blue")
}

func TestBoxSelection(t *testing.T) {
	d, square := openLevel(t)
	// The box starts on Blue and just touches Green's corner.
	d.drag(centre(d.find(blue, d.picture())), square.Min.Sub(image.Pt(8, 8)))
	d.key("h")
	saved := d.save()
	wantNames(t, names(saved, saved.Hidden), "Green", "Blue")
}

func TestSnappingAndTypedValues(t *testing.T) {
	d, square := openLevel(t)
	metre, arrow := square.Dx()/2, centre(square).Add(image.Pt(70, 0))
	d.click(centre(square))
	d.do("keydown", "ctrl")
	d.drag(arrow, arrow.Add(image.Pt(metre*13/10, 0)))
	d.do("keyup", "ctrl")
	if at := position(t, d.save(), "Red"); at != [3]float64{1, 0, 0} {
		t.Fatalf("snapped to %v, want 1 0 0", at)
	}
	d.move(centre(square).Add(image.Pt(metre, -70)))
	d.do("mousedown", "1")
	d.do("type", "2.25")
	d.key("Return")
	d.do("mouseup", "1")
	if at := position(t, d.save(), "Red"); at != [3]float64{1, 2.25, 0} {
		t.Errorf("typed to %v, want 1 2.25 0", at)
	}
}

func TestDragFromAssetsLandsOnTheSurface(t *testing.T) {
	d, square := openLevel(t)
	d.run("window assets")
	tile := d.box(widget{panel: "Assets", name: "blue"})
	d.drag(centre(d.awaitHue(blue, tile)), square.Max.Add(image.Pt(8, 8)))
	// An upright square of two metres is taken for a kit's wall. So it lines up with Green, and stands on its floor.
	if at := position(t, d.save(), "blue"); at != [3]float64{1.5, -0.5, -2} {
		t.Errorf("the model landed at %v, want the corner of Green", at)
	}
}

func TestAnImportCanBeCancelled(t *testing.T) {
	d := newDesktop(t)
	// An FBX file is read through assimp. This one never ends, until the test does.
	d.write("bin/assimp", "#!/bin/sh\nwhile [ -e \"$0\" ]; do sleep 0.1; done\n")
	if err := os.Chmod(d.path("bin/assimp"), 0o777); err != nil {
		t.Fatal(err)
	}
	d.env = append(d.env, "PATH="+d.path("bin")+":"+os.Getenv("PATH"))
	d.write("level/slow.fbx", "a model")
	d.write("level/level.xml", "<diorama/>")
	d.start("level/level.xml")
	d.key("ctrl+i")
	d.typePath("Open File", "level/slow.fbx")
	// The progress bar moves, so the editor never rests.
	d.await("the import to start", func() bool {
		d.send("key", "Return", "sleep", "0.3")
		return d.hasWindow("*level.xml - Diorama")
	})
	d.await("Cancel, in the status bar, to undo it", func() bool {
		for _, cancel := range d.shown(widget{panel: "status", name: "Cancel"}) {
			d.send(pointAt(centre(cancel.Box), "click", "1")...)
		}
		return d.hasWindow("level.xml - Diorama")
	})
}

func TestPaletteFindsNodesAndCommands(t *testing.T) {
	d, _ := openLevel(t)
	d.run("blue")
	d.key("F2")
	d.do("type", "100% ##1 %s")
	d.key("Return")
	d.run("add sphere")
	wantNames(t, names(d.save(), nil), "Camera", "Red", "Green", "100% ##1 %s", "Sphere")
}

func TestChangedModelReloads(t *testing.T) {
	d, square := openLevel(t)
	d.write("level/red.mtl", "newmtl paint\nKd 0 0 1\nKs 0 0 0\n")
	d.awaitHue(blue, square)
	if !d.hasWindow("level.xml - Diorama") {
		t.Errorf("reloading was an edit: the title is %q", d.titles())
	}
}

func TestBadFileLeavesTheSceneOpen(t *testing.T) {
	d, square := openLevel(t)
	d.write("bad.xml", "<diorama>\n<node>\n</diorama>")
	d.key("ctrl+o")
	d.answer("Open File", "bad.xml")
	d.key("Return")
	d.click(centre(square))
	d.key("ctrl+d")
	wantNames(t, names(d.save(), nil), "Camera", "Red", "Red 2", "Green", "Blue")
}

func TestClosingAsksAboutChanges(t *testing.T) {
	d, square := openLevel(t)
	d.click(centre(square))
	d.key("Delete")
	closeWindow := func() {
		if err := d.command("wmctrl", "-c", "Diorama").Run(); err != nil {
			t.Fatal(err)
		}
		d.await("the question, which dims the picture", func() bool { return d.find(blue, d.picture()).Empty() })
		d.rest()
	}
	closeWindow()
	d.key("Escape")
	d.awaitHue(blue, d.picture())
	wantNames(t, names(d.read("level/level.xml"), nil), "Camera", "Red", "Green", "Blue")
	closeWindow()
	d.send("key", "Return")
	if err := d.ended(); err != nil {
		t.Fatal(err, &d.output)
	}
	wantNames(t, names(d.read("level/level.xml"), nil), "Camera", "Green", "Blue")
}

func TestNewSceneFromTheMainMenu(t *testing.T) {
	d := newDesktop(t)
	d.square("red", red)
	d.start("")
	d.key("ctrl+n")
	d.awaitTitle("Untitled - Diorama")
	d.key("ctrl+i")
	d.answer("Open File", "level/red.obj")
	d.awaitHue(red, d.picture())
	d.key("ctrl+s")
	d.answer("Save File", "level/first.xml")
	d.awaitTitle("first.xml - Diorama")
	wantNames(t, names(d.read("level/first.xml"), nil), "red")
	d.key("ctrl+w")
	d.awaitTitle("Diorama")
	d.send("key", "Escape")
	if err := d.ended(); err != nil {
		t.Fatal(err, &d.output)
	}
}

func TestStoppingPlayRestoresTheScene(t *testing.T) {
	d := newDesktop(t)
	d.write("level/level.xml", `<diorama>
  <node name="Camera" position="0 0 10"><camera/></node>
  <node name="Crate"><model src="builtin:cube"/><material diffuse="1 0 0" specular="0 0 0"/><body mass="1"/></node>
</diorama>`)
	d.start("level/level.xml")
	before := d.awaitHue(red, d.picture())
	d.send("key", "F5")
	d.await("the crate to fall", func() bool { return !d.find(red, d.picture()).Overlaps(before) })
	d.send("key", "F5")
	d.await("the crate to be back", func() bool { return d.find(red, d.picture()) == before })
	d.awaitTitle("level.xml - Diorama")
}

func TestRecoveryAfterAKill(t *testing.T) {
	d, square := openLevel(t)
	d.recoverADeletion(square, d.path("home/state/diorama/recovery"), func() { d.start("") })
}

// recoverADeletion deletes Red, which shows in square, kills the editor, and has the next one restore that.
func (d *desktop) recoverADeletion(square image.Rectangle, recoveryFolder string, restart func()) {
	d.t.Helper()
	d.click(centre(square))
	d.key("Delete")
	d.await("recovery data", func() bool {
		copies, _ := filepath.Glob(recoveryFolder + "/*/*.zip")
		return len(copies) > 0
	})
	d.rest()
	if err := d.editor.Process.Kill(); err != nil || d.ended() == nil {
		d.t.Fatal("the editor was not killed:", err)
	}
	wantNames(d.t, names(d.read("level/level.xml"), nil), "Camera", "Red", "Green", "Blue")
	restart()
	d.key("Return")
	wantNames(d.t, names(d.save(), nil), "Camera", "Green", "Blue")
}

func TestChangeOnDiskIsMerged(t *testing.T) {
	d, square := openLevel(t)
	d.click(centre(square))
	d.key("Delete")
	d.write("level/level.xml", strings.Replace(level, `name="Blue"`, `name="Theirs"`, 1))
	d.await("the question, which dims the picture", func() bool { return d.find(blue, d.picture()).Empty() })
	d.rest()
	d.key("Return")
	wantNames(t, names(d.save(), nil), "Camera", "Green", "Theirs")
}

// tripwire stands for a fault in the editor or in a game's component: it panics once its file exists.
type tripwire struct {
	File scene.Asset `field:"file"`
}

func (tripwire) Element() string { return "tripwire" }

func (w tripwire) Render(scene.Canvas) {
	if os.Remove(string(w.File)) == nil {
		panic("tripped")
	}
}

func init() { scene.Register(tripwire{}, scene.Info{}) }

func TestRecoveryAfterAPanic(t *testing.T) {
	d := newDesktop(t)
	d.write("level/level.xml", `<diorama><node name="Wire"><tripwire file="armed"/></node></diorama>`)
	d.start("level/level.xml")
	d.key("ctrl+a")
	d.write("level/armed", "")
	// The copy panics in the very frame that makes it, long before recovery data is due.
	d.send("key", "ctrl+d")
	if err := d.ended(); err == nil || !strings.Contains(d.output.String(), "tripped") {
		t.Fatalf("the editor ended with %v:\n%s", err, &d.output)
	}
	d.start("")
	d.key("Return")
	wantNames(t, names(d.save(), nil), "Wire", "Wire 2")
}
