//go:build linux

package editor_test

import (
	"image"
	"strings"
	"testing"
)

// These are X's codes for the places of keys, named for what a US keyboard has there.
const (
	placeOf4     = "13"
	placeOfW     = "25"
	placeOfA     = "38"
	placeOfQ     = "24"
	placeOfComma = "59"
)

// openLevelOn is openLevel with a layout of the keyboard. The view has perspective, which flying would give it anyway,
// and flies so slowly that the level stays in sight.
func openLevelOn(t *testing.T, layout string) (*desktop, image.Rectangle) {
	d := newDesktop(t)
	// The server takes up the layout of xdotool's keyboard when that is first used, so that comes first.
	d.send("key", "shift")
	if out, err := d.command("setxkbmap", layout).CombinedOutput(); err != nil {
		t.Fatalf("setxkbmap: %v: %s", err, out)
	}
	d.write("home/config/diorama/settings.json",
		`{"version": 1, "drafts": false, "tools": {"navigation": {"fly_speed": 0.1}}}`)
	return d, d.openLevel(strings.Replace(level, ` projection="orthographic"`, "", 1))
}

// flyUntil holds the key at a place during a right drag, until the red square's box is as wanted.
func (d *desktop) flyUntil(place, what string, arrived func(square image.Rectangle) bool) {
	d.t.Helper()
	picture := d.picture()
	d.move(d.inPicture(0.9, 0.9))
	d.do("mousedown", "3")
	d.send("keydown", place)
	d.await(what, func() bool { return arrived(d.find(red, picture)) })
	d.do("keyup", place)
}

func TestTheKeysThatFlyStayTogether(t *testing.T) {
	for layout, names := range map[string]string{"us": "WASD flies, Q/E", "fr": "ZQSD flies, A/E", "ru": "WASD"} {
		t.Run(layout, func(t *testing.T) {
			d, square := openLevelOn(t, layout)
			d.flyUntil(placeOfA, "the camera to fly left", func(now image.Rectangle) bool {
				return now.Min.X > square.Min.X && now.Min.Y == square.Min.Y
			})
			d.awaitHint("hint", names)
			d.key("Escape")
			d.do("mouseup", "3")
			d.flyUntil(placeOfQ, "the camera to fly down", func(now image.Rectangle) bool {
				return now.Max.Y < square.Max.Y && now.Min.X == square.Min.X
			})
		})
	}
}

func TestAFrenchKeyboard(t *testing.T) {
	d, square := openLevelOn(t, "fr")
	d.click(centre(square))
	d.key("ctrl+d")
	d.key("ctrl+d")
	// Letters go by what is printed on them, and Z is where a US keyboard has W.
	d.key("ctrl+" + placeOfW)
	// This key has the full stop printed on it, and types that with Shift.
	d.key(placeOfComma)
	saved := d.save()
	wantNames(t, names(saved, nil), "Camera", "Red", "Red 2", "Green", "Blue")
	if copied, _ := saved.Find("Red 2"); saved.Transform(copied).Rotation[1] != -90 {
		t.Errorf("the copy is turned by %v, want 90° to the right", saved.Transform(copied).Rotation)
	}
	for _, want := range []int{4, 1} {
		d.key(placeOf4)
		if panes := d.shown(widget{panel: "Viewport", name: "pane"}); len(panes) != want {
			t.Fatalf("after the key of 4 there are %d panes, want %d", len(panes), want)
		}
	}
}

func TestAGermanKeyboardHasNoMarksForShortcuts(t *testing.T) {
	d, square := openLevelOn(t, "de")
	d.click(centre(square))
	d.key("ctrl+g")
	d.key("alt+Down")
	d.key("h")
	d.key("alt+Up")
	d.key("l")
	d.key("i")
	d.box(widget{panel: "Viewport", name: "Isolated"})
	saved := d.save()
	wantNames(t, names(saved, saved.Hidden), "Red")
	wantNames(t, names(saved, saved.Locked), "Group")
}

func TestNoShortcutFiresWhileSuperIsHeld(t *testing.T) {
	d, square := openLevel(t)
	d.click(centre(square))
	d.key("super+h")
	d.key("l")
	saved := d.save()
	wantNames(t, names(saved, saved.Hidden))
	wantNames(t, names(saved, saved.Locked), "Red")
}

func TestAShortcutThatTheUserChoseComesBeforeADefault(t *testing.T) {
	d := newDesktop(t)
	d.write("home/config/diorama/settings.json",
		`{"version": 1, "drafts": false, "keys": [{"action": "hide", "chords": ["I"]}]}`)
	d.click(centre(d.openLevel(level)))
	d.key("i")
	saved := d.save()
	wantNames(t, names(saved, saved.Hidden), "Red")
}

func TestAFormOpensOnItsFirstField(t *testing.T) {
	d, square := openLevel(t)
	d.click(centre(square))
	// Until something has been typed, Escape and Enter are the dialog's.
	d.key("shift+F2")
	d.key("Escape")
	d.key("shift+F2")
	d.do("type", "Wall")
	d.key("Return")
	d.key("Return")
	// In a form of one line of text, the Enter that ends typing also answers.
	d.key("ctrl+l")
	d.do("type", "Walls")
	d.key("Return")
	saved := d.save()
	if wall, found := saved.Find("Wall"); !found || !saved.InLayers(wall, "Walls") {
		t.Errorf("the nodes are %q, want Wall in the layer Walls", names(saved, nil))
	}
}
