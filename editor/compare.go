package editor

import (
	"context"
	"path"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/themes"
	"diorama/xmlio"

	"github.com/AllenDang/cimgui-go/imgui"
)

// comparison shows how a document differs from a file: added nodes green, changed ones amber, and removed ones as red ghosts.
type comparison struct {
	bench *bench
	doc   *document.Document
	name  string
	other *scene.File

	// What follows is as of the document's step serial, and made counts how often it has been made.
	serial, made int
	differences  []scene.Difference
	marks        map[scene.ID]int
	removed      *engine.World
}

// The tints lie over a lit scene, so they are brighter than any theme's text.
var addedTint, changedTint = themes.Colour{R: 40, G: 220, B: 90, A: 255}, themes.Colour{R: 255, G: 200, B: 20, A: 255}

func (c *comparison) showing() bool {
	return c.doc != nil && c.doc == c.bench.doc() && c.bench.player == nil
}

func (c *comparison) toggle() {
	if c.showing() {
		c.end()
		return
	}
	b := c.bench
	b.askFile("Compare with File", "Scenes", sceneExtensions(), func(d *document.Document, name string) error {
		b.jobs.start("Reading "+path.Base(name), func(ctx context.Context, progress func(done, total int)) (func() error, error) {
			other, err := xmlio.ReadContext(ctx, asset.Disk{}, name, progress)
			return do(func() {
				c.end()
				c.doc, c.name, c.other, c.serial = d, name, other, -1
			}), err
		})
		return nil
	})
}

func (c *comparison) end() {
	if c.removed != nil {
		c.removed.Close()
	}
	*c = comparison{bench: c.bench, made: c.made}
}

func (c *comparison) revision() int {
	if !c.showing() || c.removed == nil {
		return 0
	}
	return c.made<<32 + c.removed.Revision()
}

func (c *comparison) markOf(n scene.Node) int {
	if !c.showing() {
		return 0
	}
	return c.marks[c.doc.Scene.ID(n)]
}

// update compares again after each step.
func (c *comparison) update() {
	if c.doc != nil && !slices.Contains(c.bench.workspace.Documents, c.doc) {
		c.end()
	}
	if !c.showing() {
		return
	}
	if c.serial != c.doc.Scene.Serial() && !c.doc.Scene.Editing() {
		c.serial, c.made = c.doc.Scene.Serial(), c.made+1
		c.compare()
		c.bench.window.Settle()
	}
	if c.removed != nil {
		c.removed.Update()
	}
}

func (c *comparison) compare() {
	s := c.doc.Scene
	c.differences, c.marks = scene.Diff(c.other, s.File()), map[scene.ID]int{}
	for _, difference := range c.differences {
		c.marks[difference.ID] = changedMark
	}
	known, matrices := map[scene.ID]bool{}, c.other.Nodes.Matrices()
	ghost := scene.Material{Diffuse: &scene.Colour{1, 0.1, 0.1}, Emissive: &scene.Colour{0.6, 0, 0}, Opacity: new(0.45)}
	var ghosts scene.Tree
	for i, record := range c.other.Nodes {
		known[record.ID] = true
		if _, remains := s.ByID(record.ID); remains {
			continue
		}
		for _, e := range record.Entries {
			switch e.Component.(type) {
			case scene.Model, scene.Prefab, scene.Quad, scene.Terrain:
				ghosts = append(ghosts, scene.NewRecord(record.Name, scene.Decompose(matrices[i], scene.Identity()), e.Component, ghost))
			}
		}
	}
	for n := range s.All() {
		if !known[s.ID(n)] {
			c.marks[s.ID(n)] = addedMark
		}
	}
	// The new ghosts take their resources before the old ones let go.
	old := c.removed
	c.removed = engine.NewWorld(c.bench.library(), scene.New(&scene.File{Nodes: ghosts}), c.name)
	if c.removed.Update(); old != nil {
		old.Close()
	}
}

// show lists the differences in a window. Closing that ends the comparison.
func (c *comparison) show() {
	if !c.showing() {
		return
	}
	k, open, screen := c.bench.kit, true, imgui.MainViewport()
	imgui.SetNextWindowPosV(ui.Vec{X: screen.Center().X, Y: screen.Size().Y - k.Px(36)}, imgui.CondAppearing, ui.Vec{X: 0.5, Y: 1})
	imgui.SetNextWindowSizeV(ui.Vec{X: min(k.Px(640), screen.Size().X-k.Px(20)), Y: k.Px(220)}, imgui.CondAppearing)
	if imgui.BeginV("Comparison", &open, imgui.WindowFlagsNoCollapse|imgui.WindowFlagsNoSavedSettings|imgui.WindowFlagsNoDocking) {
		k.Dim(k.Fit(counted(len(c.differences), "difference")+" from "+path.Base(c.name), imgui.ContentRegionAvail().X))
		ui.Clipped(len(c.differences), k.RowHeight(), func(i int) { c.row(c.differences[i]) })
	}
	if imgui.End(); !open {
		c.end()
	}
}

func (c *comparison) row(difference scene.Difference) {
	k := c.bench.kit
	item := ui.Item{Icon: icons.Rename, Tint: k.Theme.Warning, Text: difference.Name + ": " + difference.What}
	switch difference.Kind {
	case scene.NodeAdded:
		item.Icon, item.Tint = icons.Add, k.Theme.Success
	case scene.NodeRemoved:
		item.Icon, item.Tint = icons.Remove, k.Theme.Error
	}
	if n, ok := c.doc.Scene.ByID(difference.ID); k.Row(item) && ok {
		c.doc.Selection.Set(n)
		c.doc.Views.Frame(c.bench.viewport.pane())
	}
}
