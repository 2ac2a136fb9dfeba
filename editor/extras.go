package editor

import (
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// This file has what the inspector adds for the built-in components, from what their files hold.

// relevant leaves out the fields that a component's file makes meaningless, or that extras shows better.
func (n *inspector) relevant(shared *document.Shared, field *scene.Field) bool {
	switch c := shared.Component.(type) {
	case scene.Model:
		isForest := c.Key().Type == resources.Forest
		return field.Name == "src" || field.Name == "range" && isForest || field.Name == "part" && c.Key().Type == resources.Model && !strings.HasPrefix(string(c.Src), "builtin:")
	case scene.Material:
		return field.Name != "parameters"
	}
	return true
}

// suggestions returns what to offer for a text field: a model's parts, or its materials' names.
func (n *inspector) suggestions(b *binding) (offered []string) {
	model, _ := scene.Get[scene.Model](n.doc().Scene, n.active())
	data, ok := resources.DataOf[*resources.ModelData](n.library().Find(model.Key()))
	if !ok {
		return nil
	}
	switch b.component.(type) {
	case scene.Model:
		for _, object := range data.Objects {
			if len(object.Pieces) > 0 {
				offered = append(offered, scene.Storable(object.Part))
			}
		}
	case scene.Material:
		pieces, _ := model.Pieces(data)
		for _, piece := range pieces {
			if name := scene.Storable(piece.MaterialName); name != "" && !slices.Contains(offered, name) {
				offered = append(offered, name)
			}
		}
	}
	return pick(len(offered) > 0, append([]string{""}, offered...), nil)
}

func (n *inspector) extras(shared *document.Shared) {
	k := n.kit
	switch c := shared.Component.(type) {
	case scene.Model:
		if n.problemLine(c.Key()); n.doc().CanUnpack(n.active()) {
			n.buttons("unpack", "Unpack")
		}
	case scene.Prefab:
		n.problemLine(resources.Key{Type: resources.Prefab, Name: string(c.Src)})
		n.buttons("enter", "Edit", "unpack", "Unpack")
	case scene.Section:
		if object, ok := n.doc().World.ObjectOf(n.active()); ok {
			n.row("State", "", func() {
				imgui.AlignTextToFramePadding()
				k.Coloured(object.SectionState().String(), document.StateColour(object.SectionState(), &k.Theme))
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
		n.parameters(shared, c)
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
		n.kit.Paragraph(n.problems.shortly(p).Error(), n.problems.colourOf(p))
	}
}

// parameters shows a field for each uniform of a material's shader.
func (n *inspector) parameters(shared *document.Shared, material scene.Material) {
	shader, ok := resources.DataOf[*resources.ShaderData](n.library().Find(resources.Key{Type: resources.Shader, Name: string(material.Shader)}))
	if !ok {
		return
	}
	list := shared.Type.Field("parameters")
	for _, parameter := range shader.Parameters() {
		ui.Scoped(parameter.Name, func() {
			for first := 0; first < len(parameter.Initial); first += 3 {
				n.parameter(shared, list, material, parameter, first)
			}
		})
	}
}

// parameter shows up to three of a uniform's numbers, from first on.
func (n *inspector) parameter(shared *document.Shared, list *scene.Field, material scene.Material, p resources.Parameter, first int) {
	// numbers returns the uniform's numbers in a list, and the list without them.
	numbers := func(items []string) (own []float64, others []string) {
		own = slices.Clone(p.Initial)
		for _, item := range items {
			if name, given := resources.SplitParameter(item); name != p.Name {
				others = append(others, item)
			} else if len(given) == len(own) {
				own = given
			}
		}
		return own, others
	}
	size := min(3, len(p.Initial)-first)
	asValue := func(own []float64) (v scene.Value) {
		if copy(v.Vector[:size], own[first:]); size == 1 {
			v = scene.Value{Number: own[first]}
		}
		return v
	}
	own, _ := numbers(material.Parameters)
	field := scene.Field{Label: p.Name + pick(first > 0, ".w", ""), Kind: pick(size == 1, scene.NumberKind, scene.VectorKind), Size: size, Min: -1e9, Max: 1e9, Step: 0.01}
	n.field(&binding{Field: &field, value: asValue(own), initial: asValue(p.Initial), apply: func(tx *scene.Transaction, change func(*scene.Value)) {
		n.doc().ChangeField(tx, shared, list, func(items *scene.Value) {
			own, others := numbers(items.List)
			v := asValue(own)
			change(&v)
			copy(own[first:], pick(size == 1, []float64{v.Number}, v.Vector[:size]))
			if items.List = others; !slices.Equal(own, p.Initial) {
				items.List = append(others, p.Name+" "+scene.FormatNumbers(own...))
				slices.Sort(items.List)
			}
		})
	}})
}
