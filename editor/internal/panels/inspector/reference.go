package inspector

import (
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/label"
	"diorama/editor/internal/outline"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// mostOffered is how many nodes the list of a reference shows.
const mostOffered = 12

// reference shows a list of nodes, and a button to choose one by clicking it.
func (p *Panel) reference(b *binding) {
	k, d := p.Kit, p.View.Document()
	name := b.targetName
	if b.differs() {
		name = mixedText
	}
	width := imgui.ContentRegionAvail().X - k.ButtonWidth(icons.Select, "") - k.Px(2)
	k.Dropdown("value", name, width, func() { p.nodeList(b) })
	imgui.SameLineV(0, k.Px(2))
	waiting, look := d.Pointing() != nil && p.pointingFor == b.Field, ui.Plain
	if waiting {
		look = ui.On
	}
	if k.Button("point", icons.Select, "", look, 0) && !d.PointAt(scene.Node{}) {
		p.pointingFor = b.Field
		d.AskToPoint("Click the node to refer to. With Shift, a click takes a whole instance.", func(n scene.Node) {
			p.set(b, scene.Value{Address: d.Scene.Address(n)})
		})
	}
	k.Tip("Choose by clicking", "", "In the viewport or the outliner, also inside a prefab or section.")
}

func targetName(d *document.Document, target scene.Address) string {
	if n, exists := d.At(target); exists {
		return d.PathLabel(n)
	}
	first, _ := target.Split()
	instance, exists := d.Scene.ByID(first)
	_, isSection := scene.Get[scene.Section](d.Scene, instance)
	switch {
	case target.IsZero():
		return "none"
	case target.Up() > 0:
		return "outside: " + target.String()
	case exists && isSection:
		return d.Label(instance) + " / (not loaded, or gone)"
	}
	return "missing: " + target.String()
}

func (p *Panel) nodeList(b *binding) {
	k, d := p.Kit, p.View.Document()
	if imgui.IsWindowAppearing() {
		p.nodeQuery = ""
		imgui.SetKeyboardFocusHere()
	}
	k.Search("node", &p.nodeQuery, "Find a node", k.Px(200))
	if k.Item(ui.Item{ID: "none", Text: "none"}) {
		p.set(b, scene.Value{})
	}
	query := strings.TrimSpace(p.nodeQuery)
	for i, n := range offeredNodes(d.Scene, query) {
		id, isBestMatch := d.Scene.ID(n), i == 0 && query != ""
		if k.Item(ui.Item{ID: label.ID(id), Icon: d.Icon(n), Text: d.PathLabel(n), Default: isBestMatch}) {
			p.set(b, scene.Value{Address: d.Scene.Address(n)})
		}
	}
}

// offeredNodes returns the best matches of a query, or for an empty one the scene's first nodes.
func offeredNodes(s *scene.Scene, query string) (nodes []scene.Node) {
	if query != "" {
		nodes = outline.Search(s, query)
		return nodes[:min(mostOffered, len(nodes))]
	}
	for n := range s.All() {
		nodes = append(nodes, n)
		if len(nodes) == mostOffered {
			break
		}
	}
	return nodes
}
