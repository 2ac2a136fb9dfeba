//go:build linux

package editor_test

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"diorama/editor"
	"diorama/editor/cli"
	"diorama/editor/internal/ui/uitest"
	"diorama/engine/physics"
	"diorama/viewport/window"
)

// This file runs the real editor on an X server of its own, and drives it as a user would.

const (
	// The window fills a screen of this size.
	screenWidth, screenHeight = 1280, 800
	// patience is only how long a failing test takes to say so.
	patience = 2 * time.Minute
	// asEditor makes the test binary run the editor on the file that the variable names.
	asEditor = "DIORAMA_TEST_EDITOR"
	// withScript names a script of probe_test.go that drives that editor from within.
	withScript = "DIORAMA_TEST_SCRIPT"
)

func TestMain(m *testing.M) {
	// A new project's Run starts the editor's own program, which here is the test binary.
	if len(os.Args) > 1 && os.Args[1] == "play" {
		os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, cli.Hands{Play: window.Play, Physics: physics.New}))
	}
	if name, ok := os.LookupEnv(asEditor); ok {
		uitest.Serve()
		run := editor.Run
		if script := os.Getenv(withScript); script != "" {
			run = editor.Scripted(script)
		} else if name == "" {
			ExampleRun()
			return
		}
		if err := run(name, physics.New); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(2)
		}
		return
	}
	os.Exit(m.Run())
}

// desktop is a screen with a window manager, a home folder and, once started, the editor.
type desktop struct {
	t      testing.TB
	dir    string
	size   image.Point
	env    []string
	editor *exec.Cmd
	output bytes.Buffer
	exited chan error
}

func newDesktop(t testing.TB) *desktop {
	return newDesktopOf(t, image.Pt(screenWidth, screenHeight), false)
}

func newDesktopOf(t testing.TB, size image.Point, titleBars bool) *desktop {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	d := &desktop{t: t, dir: dir, size: size}
	geometry := fmt.Sprintf("%dx%dx24", size.X, size.Y)
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", geometry, "-fbdir", dir)
	announcement, _ := server.StdoutPipe()
	d.spawn(server)
	display, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display),
		"NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "GDK_BACKEND=x11", "LC_ALL=C.UTF-8")
	for _, folder := range []string{"CONFIG", "DATA", "STATE"} {
		d.env = append(d.env, "XDG_"+folder+"_HOME="+filepath.Join(dir, "home", strings.ToLower(folder)))
	}
	// After a draft the editor sleeps until the full picture is due, and would seem to have come to rest.
	d.write("home/config/diorama/settings.json", `{"version": 1, "drafts": false}`)
	decorated := "no"
	if titleBars {
		decorated = "yes"
	}
	d.write("openbox.xml", `<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
  <application class="*"><decor>`+decorated+`</decor></application>
</applications></openbox_config>`)
	d.spawn(d.command("openbox", "--config-file", d.path("openbox.xml")))
	d.await("the window manager", func() bool { return d.command("wmctrl", "-m").Run() == nil })
	return d
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = d.env, d.dir
	return cmd
}

// spawn starts a process that ends with the test, and returns its exit.
func (d *desktop) spawn(cmd *exec.Cmd) chan error {
	if err := cmd.Start(); err != nil {
		d.t.Fatalf("%v; ./dev setup installs what window tests need", err)
	}
	exited := make(chan error, 1)
	go func() {
		exited <- cmd.Wait()
		close(exited)
	}()
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		<-exited
	})
	return exited
}

func (d *desktop) await(what string, condition func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(30 * time.Millisecond) {
		if d.editor != nil && len(d.exited) > 0 {
			d.t.Fatalf("the editor ended (%v) before %s:\n%s", <-d.exited, what, &d.output)
		}
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s; the windows are %q", what, d.titles())
		}
	}
}

func (d *desktop) path(name string) string { return filepath.Join(d.dir, name) }

// write saves a file as most programs do, by renaming a new one over it.
func (d *desktop) write(name, text string) {
	d.t.Helper()
	err := os.MkdirAll(filepath.Dir(d.path(name)), 0o777)
	if err == nil {
		err = os.WriteFile(d.path(name)+".new", []byte(text), 0o666)
	}
	if err == nil {
		err = os.Rename(d.path(name)+".new", d.path(name))
	}
	if err != nil {
		d.t.Fatal(err)
	}
}

// start runs the editor on a file, or on none.
func (d *desktop) start(name string) {
	d.t.Helper()
	title := "Diorama"
	if name != "" {
		name, title = d.path(name), filepath.Base(name)+" - Diorama"
	}
	self, _ := os.Executable()
	cmd := d.command(self)
	cmd.Env = append(cmd.Env, asEditor+"="+name)
	d.startProgram(cmd, title)
}

// startProgram runs a program that has the editor in it, and waits for its window.
func (d *desktop) startProgram(cmd *exec.Cmd, title string) {
	d.t.Helper()
	cmd.Env = append(cmd.Env, uitest.SocketVariable+"="+d.widgetSocket())
	cmd.Stdout, cmd.Stderr = &d.output, &d.output
	d.editor, d.exited = cmd, d.spawn(cmd)
	d.awaitTitle(title)
}

// ended waits for the editor to exit, and returns how it did.
func (d *desktop) ended() error {
	d.t.Helper()
	d.editor = nil
	d.await("the editor's exit", func() bool { return len(d.exited) > 0 })
	return <-d.exited
}

func (d *desktop) titles() (titles []string) {
	listing, _ := d.command("wmctrl", "-l").Output()
	for line := range strings.Lines(string(listing)) {
		if words := strings.Fields(line); len(words) > 3 {
			titles = append(titles, strings.Join(words[3:], " "))
		}
	}
	return titles
}

func (d *desktop) hasWindow(title string) bool {
	return strings.Contains("\n"+strings.Join(d.titles(), "\n")+"\n", "\n"+title+"\n")
}

func (d *desktop) awaitTitle(title string) {
	d.t.Helper()
	d.await("a window named "+title, func() bool { return d.hasWindow(title) })
	d.rest()
}

// rest waits until every thread of the editor sleeps and it has stopped using the processor.
func (d *desktop) rest() {
	d.t.Helper()
	last, still := "", 0
	d.await("the editor to go idle", func() bool {
		tasks, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", d.editor.Process.Pid))
		ticks, running := "", false
		for _, task := range tasks {
			stat, _ := os.ReadFile(task)
			// After the thread's name come its state and, as the 12th and 13th fields, its time on the processor.
			fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
			if len(fields) > 12 {
				ticks += fields[11] + " " + fields[12] + " "
				running = running || fields[0] != "S"
			}
		}
		still++
		if running || ticks != last {
			last, still = ticks, 0
		}
		return still >= 4
	})
}

// send runs xdotool, and does not wait for the editor.
func (d *desktop) send(args ...string) {
	d.t.Helper()
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
}

func (d *desktop) do(args ...string) {
	d.t.Helper()
	d.send(args...)
	d.rest()
}

func (d *desktop) key(chord string) { d.t.Helper(); d.do("key", chord) }

// pointAt returns xdotool's command for moving the mouse, followed by others.
func pointAt(at image.Point, then ...string) []string {
	return append([]string{"mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y)}, then...)
}

func (d *desktop) move(to image.Point) {
	d.t.Helper()
	d.do(pointAt(to)...)
}

func (d *desktop) click(at image.Point) {
	d.t.Helper()
	d.move(at)
	d.do("mousedown", "1")
	d.do("mouseup", "1")
}

func (d *desktop) drag(from, to image.Point) {
	d.t.Helper()
	d.move(from)
	d.do("mousedown", "1")
	d.move(from.Add(to).Div(2))
	d.move(to)
	d.do("mouseup", "1")
}

// enter types into a field, and into those that Tab reaches from there.
func (d *desktop) enter(field widget, values ...string) {
	d.t.Helper()
	d.click(d.at(field))
	d.key("ctrl+a")
	for i, value := range values {
		if i > 0 {
			d.key("Tab")
		}
		d.do("type", "--", value)
	}
	d.key("Return")
}

// run runs the palette's first match.
func (d *desktop) run(query string) {
	d.t.Helper()
	d.key("F3")
	d.do("type", query)
	d.key("Return")
}

// awaitDialog waits until one of the system's dialogs has the keyboard.
func (d *desktop) awaitDialog(title string) {
	d.t.Helper()
	d.await("the "+title+" dialog", func() bool {
		active, _ := d.command("xdotool", "getactivewindow", "getwindowname").Output()
		return strings.TrimSpace(string(active)) == title
	})
	d.rest()
}

// typePath types a path into the system's file dialog. On Linux its title says only what kind it is.
func (d *desktop) typePath(title, name string) {
	d.t.Helper()
	d.awaitDialog(title)
	d.do("key", "ctrl+l", "ctrl+a")
	d.do("type", d.path(name))
}

// answer chooses a file in the system's file dialog.
func (d *desktop) answer(title, name string) {
	d.t.Helper()
	d.typePath(title, name)
	d.await("the dialog to close", func() bool {
		if d.hasWindow(title) {
			// GTK ignores Return while it is still looking the path up.
			d.key("Return")
		}
		return !d.hasWindow(title)
	})
	d.rest()
}

// pixelsOf takes the file in which Xvfb keeps the screen:
// a header, twelve bytes for each palette entry, then BGRX pixels.
func pixelsOf(screen []byte) []byte {
	return screen[binary.BigEndian.Uint32(screen)+12*binary.BigEndian.Uint32(screen[76:]):]
}

// A hue is which of red, green and blue a test's model is. Nothing in the UI is as pure.
type hue int

const (
	red hue = iota
	green
	blue
)

// screen returns what is on the screen.
func (d *desktop) screen() *image.RGBA {
	d.t.Helper()
	screen, err := os.ReadFile(d.path("Xvfb_screen0"))
	if err != nil {
		d.t.Fatal(err)
	}
	all := &image.RGBA{Pix: pixelsOf(screen), Stride: 4 * d.size.X, Rect: image.Rectangle{Max: d.size}}
	for p := range slices.Chunk(all.Pix, 4) {
		p[0], p[2], p[3] = p[2], p[0], 255
	}
	return all
}

// find returns the box around the pixels of a hue within a part of the screen.
func (d *desktop) find(h hue, within image.Rectangle) (box image.Rectangle) {
	d.t.Helper()
	screen := d.screen()
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			rgb := screen.Pix[screen.PixOffset(x, y):]
			if rgb[h] > 145 && rgb[(h+1)%3] < 20 && rgb[(h+2)%3] < 20 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func (d *desktop) awaitHue(h hue, within image.Rectangle) (box image.Rectangle) {
	d.t.Helper()
	d.await(fmt.Sprint("hue ", h, " to show"), func() bool { return !d.find(h, within).Empty() })
	d.rest()
	return d.find(h, within)
}

func centre(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }
