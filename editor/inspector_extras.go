package editor

import (
	"slices"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// This file has what the inspector adds for the built-in components, from what their files hold.

func (n *inspector) extras(shared *inspect.Shared) {
	k := n.kit
	switch c := shared.Component.(type) {
	case scene.Model:
		if n.problemLine(c.Key()); edit.CanUnpack(n.doc(), n.active()) {
			n.buttons("unpack", "Unpack")
		}
	case scene.Prefab:
		n.problemLine(resources.Key{Type: resources.Prefab, Name: string(c.Src)})
		n.buttons("enter", "Edit", "unpack", "Unpack")
	case scene.Section:
		if object, ok := n.doc().World.ObjectOf(n.active()); ok {
			n.row("State", "", func() {
				imgui.AlignTextToFramePadding()
				k.Coloured(object.SectionState().String(), overlay.StateColour(object.SectionState(), &k.Theme))
			})
		}
		n.problemLine(resources.Key{Type: resources.Section, Name: string(c.Src)})
		n.buttons("enter", "Edit", "pin", "Pin")
	case scene.Camera:
		n.buttons("look-through", "Look", "move-to-view", "To View", "make-active", "Activate")
	case scene.Terrain:
		n.buttons("tool-terrain", "Sculpt and Paint")
		if c.HasSculpting() && k.Button("flat", icons.Reset, "Discard Sculpting", ui.Plain, imgui.ContentRegionAvail().X) {
			n.edit("Discard sculpting", false, func(tx *scene.Transaction) {
				entries := n.doc().Scene.Entries(n.active())
				tx.SetComponent(n.active(), slices.IndexFunc(entries, func(e scene.Entry) bool { return scene.TypeOf(e.Component) == shared.Type }), c.Unsculpted())
			})
		}
	case scene.Material:
		n.problemLine(resources.Key{Type: resources.Shader, Name: string(c.Shader)})
	}
}

// buttons shows a row of actions, given as pairs of an id and a short label.
func (n *inspector) buttons(pairs ...string) {
	k, count := n.kit, float32(len(pairs)/2)
	width := float32(int((imgui.ContentRegionAvail().X - k.Px(3)*(count-1)) / count))
	for i := 0; i < len(pairs); i += 2 {
		a := n.actions.byID(pairs[i])
		if i > 0 {
			imgui.SameLineV(0, k.Px(3))
		}
		if k.Button(a.id, pick(count > 2, icons.None, a.icon), pairs[i+1], pick(a.isChecked(), ui.On, ui.Plain), width) {
			n.actions.run(a)
		}
		k.Tip(a.label, a.shortcut(), a.help)
	}
}

// problemLine shows the first thing that is wrong with a resource.
func (n *inspector) problemLine(key resources.Key) {
	if r := n.library().Find(key); r != nil && len(r.Problems()) > 0 {
		p := r.Problems()[0]
		n.kit.Paragraph(problemText(n.problems.shortly(p)), n.problems.colourOf(p))
	}
}
