package ui

import (
	"slices"
	"strconv"
	"testing"

	"github.com/AllenDang/cimgui-go/imgui"
)

// fieldKind shows one kind of field that holds some text, and returns what was entered in it.
type fieldKind func(k *Kit, id, held string) (entered string, ok bool)

var fieldKinds = map[string]fieldKind{
	"text": func(k *Kit, id, held string) (string, bool) { return k.TextField(id, held, "", 200) },
	"path": func(k *Kit, id, held string) (string, bool) { return k.PathField(id, held, "", 200) },
	"number": func(k *Kit, id, held string) (string, bool) {
		value, _ := strconv.ParseFloat(held, 64)
		edit := k.Number(Number{ID: id, Value: value, Tag: "X", Width: 200})
		return edit.Typed, edit.Typed != ""
	},
}

// form is three fields of one kind, which each start at 25.
type form struct {
	*rig
	held   [3]string
	places [3]Vec
	// entered lists each entry as "field=text".
	entered []string
	hidden  bool
}

func newForm(t *testing.T, kind fieldKind) *form {
	f := &form{rig: newRig(t), held: [3]string{"25", "25", "25"}}
	f.show(func() {
		if f.hidden {
			return
		}
		for i, id := range []string{"a", "b", "c"} {
			if text, ok := kind(f.kit, id, f.held[i]); ok {
				f.held[i] = text
				f.entered = append(f.entered, id+"="+text)
			}
			f.places[i] = lastItem()
		}
	})
	return f
}

func TestTypingInEachKindOfField(t *testing.T) {
	// Each case starts with a click in the middle field, which selects its text.
	cases := map[string]struct {
		do   func(f *form)
		want []string
	}{
		"type": {
			func(f *form) { f.write("137"); f.press(imgui.KeyEnter) },
			[]string{"b=137"},
		},
		"type without ending": {
			func(f *form) { f.write("137") },
			nil,
		},
		"retype": {
			func(f *form) { f.write("25"); f.press(imgui.KeyEnter) },
			nil,
		},
		"retype and go on": {
			func(f *form) { f.write("250"); f.press(imgui.KeyKeypadEnter) },
			[]string{"b=250"},
		},
		"type too much and take it back": {
			func(f *form) { f.write("250"); f.press(imgui.KeyBackspace); f.press(imgui.KeyEnter) },
			nil,
		},
		"retype and click away": {
			func(f *form) { f.write("25"); f.click(Vec{X: 500, Y: 400}) },
			nil,
		},
		"type and click away": {
			func(f *form) { f.write("7"); f.click(Vec{X: 500, Y: 400}) },
			[]string{"b=7"},
		},
		"type and click the field before": {
			func(f *form) { f.write("7"); f.click(f.places[0]); f.write("8"); f.press(imgui.KeyEnter) },
			[]string{"b=7", "a=8"},
		},
		"retype and click the field before": {
			func(f *form) { f.write("25"); f.click(f.places[0]); f.press(imgui.KeyEnter) },
			nil,
		},
		"tab": {
			func(f *form) { f.write("7"); f.press(imgui.KeyTab); f.write("8"); f.press(imgui.KeyTab) },
			[]string{"b=7", "c=8"},
		},
		"retype and tab": {
			func(f *form) { f.write("25"); f.press(imgui.KeyTab); f.write("8"); f.press(imgui.KeyEnter) },
			[]string{"c=8"},
		},
		"escape": {
			func(f *form) { f.write("137"); f.press(imgui.KeyEscape) },
			nil,
		},
		"escape, then enter the field without typing": {
			func(f *form) { f.write("137"); f.press(imgui.KeyEscape); f.click(f.places[1]); f.press(imgui.KeyEnter) },
			nil,
		},
		"the field goes away and comes back": {
			func(f *form) {
				f.write("137")
				f.hidden = true
				f.settle()
				f.hidden = false
				f.settle()
			},
			nil,
		},
	}
	for kindName, kind := range fieldKinds {
		for name, c := range cases {
			t.Run(kindName+"/"+name, func(t *testing.T) {
				f := newForm(t, kind)
				f.click(f.places[1])
				c.do(f)
				if !slices.Equal(f.entered, c.want) {
					t.Errorf("entered %q, want %q", f.entered, c.want)
				}
			})
		}
	}
}

func TestTextIsEnteredAsTyped(t *testing.T) {
	const text = "Å 100% ##1 %s, and more than the field has room to show"
	f := newForm(t, fieldKinds["text"])
	f.click(f.places[0])
	f.write(text)
	f.press(imgui.KeyTab)
	f.press(imgui.KeyBackspace)
	f.press(imgui.KeyEnter)
	if want := [3]string{text, "", "25"}; f.held != want {
		t.Errorf("the fields hold %q, want %q", f.held, want)
	}
}

func TestTypingInASearch(t *testing.T) {
	r := newRig(t)
	var query, reported, next string
	var place Vec
	r.show(func() {
		if r.kit.Search("search", &query, "", 200) {
			reported = query
		}
		place = lastItem()
		r.kit.Search("next", &next, "", 200)
	})
	want := func(after, text string) {
		t.Helper()
		if query != text || reported != text {
			t.Fatalf("after %s the query is %q, and was reported as %q, want %q", after, query, reported, text)
		}
	}
	r.click(place)
	r.write("oak")
	want("typing", "oak")
	r.press(imgui.KeyBackspace)
	want("Backspace", "oa")
	r.write("k")
	want("retyping", "oak")
	r.press(imgui.KeyTab)
	r.write("elm")
	want("Tab", "oak")
	r.click(place)
	r.press(imgui.KeyEscape)
	want("Escape", "")
	if next != "elm" {
		t.Errorf("the field that Tab led to holds %q, want elm", next)
	}
}

func TestAMixedNumberTakesTheValueOfTheFirst(t *testing.T) {
	r := newRig(t)
	var typed string
	var place Vec
	r.show(func() {
		typed += r.kit.Number(Number{ID: "n", Value: 25, Mixed: true}).Typed
		place = lastItem()
	})
	r.click(place)
	r.write("25")
	r.press(imgui.KeyEnter)
	if typed != "25" {
		t.Errorf("entered %q, want 25, for the others differ from it", typed)
	}
}

func TestDraggingANumber(t *testing.T) {
	r := newRig(t)
	var total Edit
	var place Vec
	r.show(func() {
		edit := r.kit.Number(Number{ID: "n", Value: 25, Width: 200})
		total = Edit{Typed: total.Typed + edit.Typed, Dragging: edit.Dragging, Pixels: total.Pixels + edit.Pixels}
		place = lastItem()
	})
	r.move(place)
	r.button(true)
	r.move(place.Add(Vec{X: 30}))
	r.move(place.Add(Vec{X: 20}))
	if want := (Edit{Dragging: true, Pixels: 20}); total != want {
		t.Errorf("the drag is %+v, want %+v", total, want)
	}
	r.button(false)
	if want := (Edit{Pixels: 20}); total != want {
		t.Errorf("the ended drag is %+v, want %+v", total, want)
	}
}

func TestTypedHasEveryCharacterOfAFrame(t *testing.T) {
	r := newRig(t)
	var typed string
	r.io.AddInputCharactersUTF8("-2.25")
	r.show(func() { typed += Typed() })
	if typed != "-2.25" {
		t.Errorf("typed %q, want -2.25", typed)
	}
}
