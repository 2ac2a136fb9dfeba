package editor

import (
	"fmt"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/extract"
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// This file has the dialogs that ask for a few values before a command runs.

// row shows one labelled line of a form.
func (b *bench) row(label, help string, field func()) {
	ui.Scoped(label, func() {
		b.kit.Label(label, help, b.kit.Theme.TextDim, 0.36)
		field()
	})
}

// numbers shows settings side by side, and reports a change.
func (b *bench) numbers(like numberField, values ...*float64) (changed bool) {
	gap := b.kit.Px(3)
	like.width = (imgui.ContentRegionAvail().X - gap*float32(len(values)-1)) / float32(len(values))
	for i, value := range values {
		if like.value = value; i > 0 {
			imgui.SameLineV(0, gap)
		}
		changed = b.number(fmt.Sprint(i), like) || changed
	}
	return changed
}

// askArray shows the array in the viewport while its values are chosen, in a transaction that stays open.
func (b *bench) askArray() {
	d := b.doc()
	nodes, size := slices.Clone(d.Selection.Tops()), d.SelectionBounds().Size()
	for i := range size {
		if size[i] = mgl64.Round(size[i], 2); size[i] == 0 {
			size[i] = 1
		}
	}
	layout, counts, line, cell, radius := edit.Line, mgl64.Vec3{4, 1, 4}, mgl64.Vec3{size[0], 0, 0}, size, 2*size[0]
	tx, stale := d.Begin("Array"), true
	count, length := numberField{least: 1, most: edit.MaxArray, step: 0.1}, numberField{unit: "m", least: -1e6, most: 1e6, step: 0.02}
	form := func() {
		b.row("Layout", "", func() {
			if chosen := b.kit.Choose("layout", []string{"Line", "Grid", "Ring"}, int(layout), 0); chosen >= 0 {
				layout, stale = edit.Layout(chosen), true
			}
		})
		numbers := func(label string, like numberField, values ...*float64) {
			b.row(label, "", func() { stale = b.numbers(like, values...) || stale })
		}
		step := &line
		switch layout {
		case edit.Line:
			numbers("Count", count, &counts[0])
			numbers("Step X, Y, Z", length, &line[0], &line[1], &line[2])
		case edit.Grid:
			step = &cell
			numbers("Count X, Y, Z", count, &counts[0], &counts[1], &counts[2])
			numbers("Cell X, Y, Z", length, &cell[0], &cell[1], &cell[2])
		case edit.Ring:
			numbers("Count", count, &counts[0])
			numbers("Radius", length, &radius)
		}
		if !b.kit.Scrubbing() {
			counts = mgl64.Vec3{math.Round(counts[0]), math.Round(counts[1]), math.Round(counts[2])}
		}
		if stale {
			stale = false
			tx.Rewind()
			edit.ArrayIn(d, tx, nodes, edit.Array{Layout: layout, Step: *step, Radius: radius,
				Counts: [3]int{int(math.Round(counts[0])), int(math.Round(counts[1])), int(math.Round(counts[2]))}})
		}
	}
	b.notices.ask(&prompt{title: "Array", icon: icons.Array, form: form, aside: true,
		choices: []choice{{"Add", func() error { return d.Commit(tx) }}, {"Cancel", do(func() { d.Cancel(tx) })}}})
}

func (b *bench) askSplit() {
	d, size := b.doc(), 100.0
	b.notices.ask(&prompt{
		title: "Split the scene into sections", icon: icons.Grid,
		text: "Scenery moves into a grid of files, in a folder beside the scene. Cameras, suns, terrain and anything larger than a cell stay.",
		form: func() {
			b.row("Cell size", "", func() { b.numbers(numberField{unit: "m", least: 1, most: 1e6, step: 1}, &size) })
		},
		choices: []choice{{"Split", func() error {
			plan, err := extract.PlanSplit(&b.workspace, d, size)
			if err == nil {
				err = plan.Writing().Now()
			}
			if err == nil {
				b.settings.Overlays.Radii = true
				b.notices.say("Made " + counted(plan.Sections(), "section"))
			}
			return err
		}}, {label: "Cancel"}},
	})
}

func (b *bench) askBookmark() {
	d := b.doc()
	mark := document.Bookmark{Name: fmt.Sprint("View ", len(d.Views.Bookmarks)+1), Camera: *d.Views.Steer(b.viewport.pane())}
	b.notices.ask(&prompt{
		title: "Bookmark this view", icon: icons.Bookmark,
		form: func() {
			b.row("Name", "", func() {
				if name, ok := b.kit.Entry("name", mark.Name, "", 0); ok {
					mark.Name = name
				}
			})
		},
		choices: []choice{{"Add", do(func() { d.Views.Bookmarks = append(d.Views.Bookmarks, mark); b.files.rememberView(d) })}, {label: "Cancel"}},
	})
}

func (b *bench) bookmarkItems() {
	d := b.doc()
	list := func(icon icons.Icon, chosen func(i int)) {
		for i, mark := range d.Views.Bookmarks {
			if b.kit.Item(ui.Item{ID: fmt.Sprint(i), Icon: icon, Text: mark.Name}) {
				defer chosen(i)
			}
		}
	}
	list(icons.Bookmark, func(i int) { *d.Views.Steer(b.viewport.pane()) = d.Views.Bookmarks[i].Camera })
	imgui.Separator()
	b.submenu("Remove", true, func() {
		list(icons.Delete, func(i int) { d.Views.Bookmarks = slices.Delete(slices.Clone(d.Views.Bookmarks), i, i+1) })
	})
}

func (b *bench) themeItems() {
	if imgui.IsWindowAppearing() {
		b.loadThemes()
	}
	for i, theme := range b.themes {
		if b.kit.Item(ui.Item{ID: fmt.Sprint(i), Text: theme.Name, Checked: theme.Name == b.kit.Theme.Name}) {
			b.settings.Theme = theme.Name
			b.window.Settle()
		}
	}
}
