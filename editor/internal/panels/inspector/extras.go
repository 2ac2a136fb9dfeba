package inspector

import (
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// This file has what the inspector adds for the built-in components: their commands, and what their files hold.

// shortcut is a command, under a label that is short enough for a row of buttons.
type shortcut struct{ id, text string }

func (p *Panel) extras(c scene.Component) {
	switch c := c.(type) {
	case scene.Model:
		p.problemOf(c.Key())
		if p.Commands.Available(p.Commands.Get("unpack")) {
			p.buttons(shortcut{"unpack", "Unpack"})
		}
	case scene.Prefab:
		p.problemOf(resources.Key{Type: resources.Prefab, Name: string(c.Src)})
		p.buttons(shortcut{"enter", "Edit"}, shortcut{"unpack", "Unpack"})
	case scene.Section:
		p.sectionState()
		p.problemOf(resources.Key{Type: resources.Section, Name: string(c.Src)})
		p.buttons(shortcut{"enter", "Edit"}, shortcut{"pin", "Pin"})
	case scene.Camera:
		p.buttons(
			shortcut{"look-through", "Look"}, shortcut{"move-to-view", "To View"}, shortcut{"make-active", "Activate"},
		)
	case scene.Terrain:
		p.buttons(shortcut{"tool-terrain", "Sculpt and Paint"})
		if c.HasSculpting() {
			p.Commands.Button("discard-sculpting", imgui.ContentRegionAvail().X)
		}
	case scene.Path:
		p.buttons(shortcut{"tool-path", "Points"}, shortcut{"add-fences", "Fence"}, shortcut{"unpack", "Unpack"})
	case scene.Repeat:
		p.problemOf(c.Key())
	case scene.Block:
		if c.Shape == "box" && !c.Cut {
			p.buttons(shortcut{"make-room", "Make Room"})
		}
	case scene.Material:
		p.problemOf(resources.Key{Type: resources.Shader, Name: string(c.Shader)})
	}
}

func (p *Panel) sectionState() {
	object, ok := p.View.Document().World.ObjectOf(p.View.Active())
	if !ok {
		return
	}
	k, state := p.Kit, object.SectionState()
	k.Label("State", "", k.Theme.TextDim, labelShare)
	imgui.AlignTextToFramePadding()
	k.Coloured(state.String(), overlay.StateColour(state, &k.Theme))
}

// buttons shows a row of commands that fills the panel's width.
func (p *Panel) buttons(row ...shortcut) {
	k, count := p.Kit, float32(len(row))
	width := float32(int((imgui.ContentRegionAvail().X - k.Px(3)*(count-1)) / count))
	for i, s := range row {
		c := p.Commands.Get(s.id)
		icon, look := c.Icon, ui.Plain
		if count > 2 {
			icon = icons.None
		}
		if p.Commands.Checked(c) {
			look = ui.On
		}
		if i > 0 {
			imgui.SameLineV(0, k.Px(3))
		}
		if k.Button(c.ID, icon, s.text, look, width) {
			p.Commands.Start(c.ID)
		}
		p.Commands.Tip(c)
	}
}

// problemOf shows the first thing that is wrong with a resource.
func (p *Panel) problemOf(key resources.Key) {
	if r := p.View.Library().Find(key); r != nil && len(r.Problems()) > 0 {
		panels.Problem(p.Kit, r.Problems()[0], p.View.Document().Folder())
	}
}

// relevant leaves out the fields that a component's file makes meaningless, or that are shown in a better way.
func relevant(c scene.Component, field *scene.Field) bool {
	switch c := c.(type) {
	case scene.Model:
		switch field.Name {
		case "range":
			return c.Key().Type == resources.Forest
		case "clip", "time":
			return false
		case "part":
			return c.Key().Type == resources.Model && !strings.HasPrefix(string(c.Src), "builtin:")
		}
	case scene.Material:
		return field.Name != "parameters"
	}
	return true
}

// suggestions returns what to offer for a text field of a node's component: its model's parts, or their materials.
// The first is empty, which stands for all.
func suggestions(d *document.Document, n scene.Node, c scene.Component) []string {
	if block, ok := scene.Get[scene.Block](d.Scene, n); ok && scene.TypeOf(c) == scene.TypeOf(scene.Material{}) {
		return sidesOf(block)
	}
	model, _ := scene.Get[scene.Model](d.Scene, n)
	data, loaded := resources.DataOf[*resources.ModelData](d.World.Library().Find(model.Key()))
	if !loaded {
		return nil
	}
	offered := []string{""}
	switch c.(type) {
	case scene.Model:
		for _, object := range data.Objects {
			if len(object.Pieces) > 0 {
				offered = append(offered, scene.Storable(object.Part))
			}
		}
	case scene.Material:
		pieces, _ := model.Pieces(data)
		for _, piece := range pieces {
			if name := scene.Storable(piece.MaterialName); !slices.Contains(offered, name) {
				offered = append(offered, name)
			}
		}
	}
	if len(offered) == 1 {
		return nil
	}
	return offered
}

// sidesOf returns the names by which a material applies to a block's sides, after the empty one for all.
func sidesOf(block scene.Block) []string {
	sides := []string{""}
	for _, normal := range []mgl64.Vec3{{0, 1, 0}, {0, -1, 0}, {-1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
		sides = append(sides, block.Side(normal))
	}
	return slices.Compact(sides)
}
