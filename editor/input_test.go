//go:build linux

package editor_test

import (
	"image"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// sluggard stands for a scene that is slow to draw. It adds a byte to its file for each picture.
type sluggard struct {
	File scene.Asset `field:"file"`
}

func (sluggard) Element() string { return "sluggard" }

func (s sluggard) RenderChildren(*mgl64.Mat4, scene.Moment, *scene.Sprites) {
	count, _ := os.ReadFile(string(s.File))
	_ = os.WriteFile(string(s.File), append(count, '.'), 0o666)
	for start := time.Now(); time.Since(start) < 300*time.Millisecond; {
		// An editor that slept here would seem to have come to rest.
	}
}

func init() { scene.Register(sluggard{}, scene.Info{}) }

// openSlowLevel is openLevel with a node named Slow, which makes each picture slow.
func openSlowLevel(t *testing.T) (*desktop, image.Rectangle) {
	const slow = `<node id="5" name="Slow" position="4 -3 0"><sluggard file="pictures"/></node></diorama>`
	return openLevelFrom(t, strings.Replace(level, "</diorama>", slow, 1))
}

// picturesDrawn returns how many pictures of the slow level have been drawn.
func (d *desktop) picturesDrawn() int {
	count, _ := os.ReadFile(d.path("level/pictures"))
	return len(count)
}

// inOneFrame stops the editor while input is sent, so that all of it waits for the next frame.
func (d *desktop) inOneFrame(send func()) {
	d.t.Helper()
	signal := func(s syscall.Signal) {
		if err := d.editor.Process.Signal(s); err != nil {
			d.t.Error(err)
		}
	}
	signal(syscall.SIGSTOP)
	defer d.rest()
	defer signal(syscall.SIGCONT)
	send()
}

func TestTypingAheadOfSlowFrames(t *testing.T) {
	paces := map[string]func(d *desktop, send func()){
		"over several frames": func(_ *desktop, send func()) { send() },
		"in one frame":        (*desktop).inOneFrame,
	}
	for name, pace := range paces {
		t.Run(name, func(t *testing.T) {
			d, _ := openSlowLevel(t)
			// Each shortcut opens a field. As shortcuts, the letters after it would hide, frame and change tools.
			pace(d, func() {
				steps := [][2]string{{"F3", "blue"}, {"F2", "Wheel house"}, {"F3", "add sphere"}, {"F2", "hh"}}
				for _, step := range steps {
					d.send("key", step[0], "type", step[1])
					d.send("key", "Return")
				}
				// The palette opens a form, which opens on the count, where Enter ends typing and then answers.
				d.send("key", "F3", "type", "array")
				d.send("key", "Return", "2", "Return", "Return")
			})
			d.rest()
			saved := d.save()
			wantNames(t, names(saved, nil), "Camera", "Red", "Green", "Wheel house", "Slow", "hh", "hh 2")
			wantNames(t, names(saved, saved.Hidden))
		})
	}
}

func TestACapitalThatBeginsAFrameKeepsItsPlace(t *testing.T) {
	d, square := openLevel(t)
	d.click(centre(square))
	d.key("F2")
	d.inOneFrame(func() {
		d.send("type", "Ground")
		d.send("key", "Return")
	})
	wantNames(t, names(d.save(), nil), "Camera", "Ground", "Green", "Blue")
}

func TestOneFrameTakesAllTheInputThatWaits(t *testing.T) {
	d, square := openSlowLevel(t)
	onBlue := centre(d.find(blue, d.picture()))
	metre, arrow := square.Dx()/2, centre(square).Add(image.Pt(70, 0))
	before := d.picturesDrawn()
	d.inOneFrame(func() {
		d.send(pointAt(onBlue, "click", "1", "key", "ctrl+d", "ctrl+d", "ctrl+d", "ctrl+z")...)
		d.send(pointAt(centre(square), "click", "1")...)
		d.send(pointAt(arrow, "keydown", "ctrl", "mousedown", "1")...)
		for step := 1; step <= 20; step++ {
			d.send(pointAt(arrow.Add(image.Pt(2*metre*step/20, 0)))...)
		}
		d.send("mouseup", "1", "keyup", "ctrl")
		d.send(pointAt(square.Max.Add(image.Pt(0, 2*metre)))...)
	})
	// The second picture is for what the mouse comes to rest on.
	if drawn := d.picturesDrawn() - before; drawn < 1 || drawn > 2 {
		t.Errorf("the input took %d pictures, want 1 or 2", drawn)
	}
	saved := d.save()
	wantNames(t, names(saved, nil), "Camera", "Red", "Green", "Blue", "Blue 2", "Blue 3", "Slow")
	if at := position(t, saved, "Red"); at != [3]float64{2, 0, 0} {
		t.Errorf("Red was dragged to %v, want 2 0 0", at)
	}
}
