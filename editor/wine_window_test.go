//go:build linux && wine

package editor_test

import (
	"bytes"
	"image"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// The packaged editor does not list its widgets, so these tests go by its title, its colours and its files.

var wholeScreen = image.Rect(0, 0, screenWidth, screenHeight)

// newWineDesktop returns a desktop on which Wine starts afresh, and the folder that is its %LOCALAPPDATA%.
func newWineDesktop(t *testing.T) (*desktop, place) {
	d, home := newDesktop(t), drive().newFolder(t)
	// One server of Wine has one display.
	stopWine := func() {
		_ = exec.Command("wineserver", "--kill").Run() // It fails if none is running.
		_ = exec.Command("wineserver", "--wait").Run()
	}
	stopWine()
	for _, folder := range []string{"CONFIG", "DATA", "STATE"} {
		// Wine keeps the system's own XDG variables from its programs, and hands over these without the prefix.
		d.env = append(d.env, "WINEXDG_"+folder+"_HOME="+home.windows, "XDG_"+folder+"_HOME="+home.windows)
	}
	// Started by the editor, Wine's services would hold its output open.
	d.spawn(d.command("wineserver", "--foreground", "--persistent"))
	// This runs before spawn's own cleanup, whose signal would leave Wine's services behind.
	t.Cleanup(stopWine)
	if err := d.command("wine", "wineboot").Run(); err != nil {
		t.Fatal("Wine did not start:", err)
	}
	return d, home
}

func (d *desktop) startOnWindows(title string, args ...string) {
	d.t.Helper()
	d.startProgram(d.command("wine", append([]string{inPackage("diorama.exe")}, args...)...), title)
}

// openOnWindows is openLevelFrom for a folder of Windows.
func (d *desktop) openOnWindows(folder place, text string) image.Rectangle {
	d.t.Helper()
	if err := os.Symlink(folder.linux, d.path("level")); err != nil {
		d.t.Fatal(err)
	}
	d.square("red", red)
	d.square("green", green)
	d.square("blue", blue)
	d.write("level/level.xml", text)
	d.startOnWindows("level.xml - Diorama", folder.join("level.xml").windows)
	return d.awaitHue(red, wholeScreen)
}

// answerOnWindows types a name into the dialog, whose field has the keyboard as it opens.
func (d *desktop) answerOnWindows(title, name string) {
	d.t.Helper()
	d.awaitDialog(title)
	d.do("type", name)
	d.key("Return")
}

func (d *desktop) closeWindow(title string) {
	d.t.Helper()
	if err := d.command("wmctrl", "-F", "-c", title).Run(); err != nil {
		d.t.Fatal(err)
	}
}

func (p place) scene(t *testing.T) *scene.Scene {
	t.Helper()
	f, err := xmlio.Read(asset.Disk{}, p.linux)
	if err != nil {
		t.Fatal(err)
	}
	return scene.New(f)
}

func TestWineEditsTheDemo(t *testing.T) {
	d, _ := newWineDesktop(t)
	folder := share().newFolder(t)
	mustSucceed(t, onLinux("demo", folder.linux))
	file := folder.join("demo.xml")
	before := file.read(t)
	d.startOnWindows("demo.xml - Diorama", file.windows)
	d.click(centre(wholeScreen))
	d.key("Prior")
	d.awaitTitle("*demo.xml - Diorama")
	d.key("ctrl+s")
	d.awaitTitle("demo.xml - Diorama")
	if bytes.Equal(file.read(t), before) {
		t.Error("the move was not saved")
	}
	d.key("ctrl+z")
	d.awaitTitle("*demo.xml - Diorama")
	d.key("ctrl+s")
	d.awaitTitle("demo.xml - Diorama")
	if !bytes.Equal(file.read(t), before) {
		t.Error("after an undo, the demo is not the bytes that Linux wrote")
	}
	d.closeWindow("demo.xml - Diorama")
	if err := d.ended(); err != nil {
		t.Fatal(err, &d.output)
	}
}

func TestWineDragsAndSavesThroughTheDialog(t *testing.T) {
	d, _ := newWineDesktop(t)
	folder := drive().newFolder(t)
	square := d.openOnWindows(folder, level)
	metre, arrow := square.Dx()/2, centre(square).Add(image.Pt(70, 0))
	d.click(centre(square).Add(image.Pt(-20, 20)))
	d.drag(arrow, arrow.Add(image.Pt(2*metre, 30)))
	d.awaitTitle("*level.xml - Diorama")
	d.key("ctrl+z")
	d.awaitTitle("level.xml - Diorama")
	d.key("ctrl+y")

	d.write("level/old versions/note.txt", "")
	d.key("ctrl+shift+s")
	d.answerOnWindows("Save As", `old versions\moved`)
	d.awaitTitle("moved.xml - Diorama")
	moved := folder.join("old versions/moved.xml")
	if at := position(t, moved.scene(t), "Red"); math.Abs(at[0]-2) > 0.1 || at[1] != 0 || at[2] != 0 {
		t.Errorf("Red was saved at %v, want 2 m along X", at)
	}
	again := folder.join("old versions/again.xml")
	mustSucceed(t, onLinux("convert", moved.linux, again.linux))
	if text := moved.read(t); !bytes.Equal(text, again.read(t)) || !bytes.Contains(text, []byte(`"../red.obj"`)) {
		t.Errorf("Windows saved\n%s\nand Linux\n%s", text, again.read(t))
	}
}

// No relative path leads from a drive to a share. The other way is not tried: Wine's dialog takes no name on a share.
func TestWineSavesFromAShareToADrive(t *testing.T) {
	d, _ := newWineDesktop(t)
	folder, copied := share().newFolder(t), drive().join("on the drive.xml")
	d.openOnWindows(folder, level)
	d.key("ctrl+shift+s")
	d.answerOnWindows("Save As", copied.windows)
	d.awaitTitle("on the drive.xml - Diorama")
	want := `"` + strings.ReplaceAll(folder.join("red.obj").windows, `\`, "/") + `"`
	if text := copied.read(t); !bytes.Contains(text, []byte(want)) {
		t.Errorf("the scene on the drive does not name %s:\n%s", want, text)
	}
	d.awaitHue(red, wholeScreen)
	if err := os.Remove(copied.linux); err != nil {
		t.Error(err)
	}
}

func TestWineReloadsAChangedModel(t *testing.T) {
	for name, root := range map[string]place{"drive": drive(), "share": share()} {
		t.Run(name, func(t *testing.T) {
			d, _ := newWineDesktop(t)
			square := d.openOnWindows(root.newFolder(t), level)
			d.write("level/red.mtl", "newmtl paint\nKd 0 0 1\nKs 0 0 0\n")
			d.awaitHue(blue, square)
			d.awaitTitle("level.xml - Diorama")
		})
	}
}

func TestWineRecoversAfterAKill(t *testing.T) {
	d, home := newWineDesktop(t)
	square := d.openOnWindows(share().newFolder(t), level)
	d.recoverADeletion(square, home.join("diorama/recovery").linux, func() { d.startOnWindows("Diorama") })
}

func TestWinePlays(t *testing.T) {
	d, _ := newWineDesktop(t)
	before := d.openOnWindows(drive().newFolder(t), `<diorama>
  <node name="Camera" position="0 0 10"><camera/></node>
  <node name="Crate"><model src="builtin:cube"/><material diffuse="1 0 0" specular="0 0 0"/><body mass="1"/></node>
</diorama>`)
	d.send("key", "F5")
	d.await("the crate to fall", func() bool { return !d.find(red, wholeScreen).Overlaps(before) })
	d.send("key", "F5")
	d.await("the crate to be back", func() bool { return d.find(red, wholeScreen) == before })
	d.awaitTitle("level.xml - Diorama")
}

// Wine's start runs a program as Explorer does, and gives a console program a window.
func TestWineDoubleClickShowsOnlyTheEditor(t *testing.T) {
	d, _ := newWineDesktop(t)
	doubleClick := func(program, title string, status int, args ...string) {
		cmd := d.command("wine", append([]string{"start", "/wait", program}, args...)...)
		cmd.Dir = *packageFolder
		d.exited = d.spawn(cmd)
		d.await("only a window named "+title, func() bool {
			titles := d.titles()
			if program == launcher && len(titles) > 0 && !slices.Equal(titles, []string{title}) {
				t.Fatalf("the windows are %q", titles)
			}
			return slices.Equal(titles, []string{title})
		})
		d.closeWindow(title)
		if err := d.ended(); cmd.ProcessState.ExitCode() != status {
			t.Errorf("%s %q ended with %v, want status %d", program, args, err, status)
		}
	}
	doubleClick(launcher, "Diorama", 0)
	doubleClick("diorama.exe", "Diorama", 0)
	doubleClick(launcher, "Diorama cannot go on", 2, "gone.xml")
}
