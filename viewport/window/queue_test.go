package window

import (
	"slices"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"
)

func TestBatches(t *testing.T) {
	move := func(x float32) event { return event{kind: mouseMove, xy: imgui.Vec2{X: x}} }
	wheel := func(y float32) event { return event{kind: mouseWheel, xy: imgui.Vec2{Y: y}} }
	down := func(key imgui.Key) event { return event{kind: keyDown, key: key} }
	up := func(key imgui.Key) event { return event{kind: keyUp, key: key} }
	press, release := event{kind: mouseButton, on: true}, event{kind: mouseButton}
	letter := event{kind: character, char: 'a'}
	const a, s, ctrl, leftCtrl = imgui.KeyA, imgui.KeyS, imgui.ModCtrl, imgui.KeyLeftCtrl

	for name, c := range map[string]struct {
		events []event
		want   [][]event
	}{
		"moves merge, but not across a button": {
			[]event{move(1), move(2), press, move(3), move(4), release, move(5)},
			[][]event{{move(2)}, {press}, {move(4)}, {release}, {move(5)}},
		},
		"turns of the wheel add up": {
			[]event{wheel(1), wheel(2), move(1), wheel(-1)},
			[][]event{{wheel(3)}, {move(1)}, {wheel(-1)}},
		},
		"a double click is two clicks": {
			[]event{press, release, press, release},
			[][]event{{press}, {release}, {press}, {release}},
		},
		"a key that is typed twice goes down twice": {
			[]event{down(a), letter, up(a), down(a), letter, up(a)},
			[][]event{{down(a), letter}, {up(a)}, {down(a), letter}, {up(a)}},
		},
		"a chord is whole even if its modifier comes up first": {
			[]event{down(ctrl), down(leftCtrl), down(s), up(ctrl), up(leftCtrl), up(s)},
			[][]event{{down(ctrl), down(leftCtrl), down(s)}, {up(ctrl), up(leftCtrl), up(s)}},
		},
		"a modifier does not count for the key before it": {
			[]event{down(a), down(ctrl), down(s), down(imgui.KeyEnter)},
			[][]event{{down(a)}, {down(ctrl), down(s)}, {down(imgui.KeyEnter)}},
		},
	} {
		var q queue
		for _, e := range c.events {
			q.push(e)
		}
		var got [][]event
		for !q.empty() {
			got = append(got, q.pop())
		}
		if !slices.EqualFunc(got, c.want, slices.Equal) {
			t.Errorf("%s: the batches are\n%v, want\n%v", name, got, c.want)
		}
	}
}

func TestAMoveIsNotMergedIntoOneThatHasBeenHandedOut(t *testing.T) {
	var q queue
	q.push(event{kind: mouseMove})
	q.pop()
	q.push(event{kind: mouseMove})
	if q.empty() {
		t.Error("the second move was lost")
	}
}
