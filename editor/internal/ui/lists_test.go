package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

func TestListsStayInsideTheWindow(t *testing.T) {
	// The names grow, as the paths of a model's parts do.
	names := make([]string, 60)
	for i := range names {
		names[i] = strings.Repeat("part/", min(i, 9)) + fmt.Sprint(i)
	}
	lists := map[string]func(k *Kit, rows func()){
		"menu": func(k *Kit, rows func()) {
			if k.Button("open", icons.Expanded, "", Plain, 40) {
				imgui.OpenPopupStr("list")
			}
			k.Menu("list", rows)
		},
		"dropdown": func(k *Kit, rows func()) { k.Dropdown("list", "", 40, rows) },
	}
	for kind, list := range lists {
		for _, corner := range []Vec{{X: 10, Y: 10}, {X: 590, Y: 10}, {X: 10, Y: 445}, {X: 590, Y: 445}} {
			for _, count := range []int{10, len(names)} {
				t.Run(fmt.Sprint(kind, " of ", count, " at ", corner), func(t *testing.T) {
					r := newRig(t)
					var low, high Vec
					r.show(func() {
						imgui.SetCursorScreenPos(corner)
						list(r.kit, func() {
							low, high = imgui.WindowPos(), imgui.WindowPos().Add(imgui.WindowSize())
							Clipped(count, r.kit.RowHeight(), func(i int) { r.kit.Item(Item{Text: names[i]}) })
						})
					})
					r.click(corner.Add(Vec{X: 5, Y: 5}))
					r.settle()
					if high.X-low.X < r.kit.Width(names[9]) {
						t.Errorf("the list, from %v to %v, is too narrow for its names", low, high)
					}
					if low.X < 0 || low.Y < 0 || high.X > screenSize.X || high.Y > screenSize.Y {
						t.Errorf("the list reaches from %v to %v, in a window of %v", low, high, screenSize)
					}
				})
			}
		}
	}
}

func TestEnterChoosesTheDefaultItemAndClosesItsList(t *testing.T) {
	r := newRig(t)
	var chosen []string
	var open bool
	r.show(func() {
		open = false
		r.kit.Dropdown("list", "", 200, func() {
			open = true
			for _, name := range []string{"none", "Lamp"} {
				if r.kit.Item(Item{ID: name, Text: name, Default: name == "Lamp"}) {
					chosen = append(chosen, name)
				}
			}
		})
	})
	r.click(Vec{X: 50, Y: 15})
	r.press(imgui.KeyEnter)
	if open || !slices.Equal(chosen, []string{"Lamp"}) {
		t.Errorf("chose %q, want Lamp; the list is open: %v", chosen, open)
	}
}
