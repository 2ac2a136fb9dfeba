package inspector

import (
	"strings"

	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/outline"
	"diorama/editor/internal/ui"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// mostOffered is how many nodes the list of a reference shows.
const mostOffered = 12

func (p *Panel) reference(b *binding) {
	p.Kit.Dropdown("value", p.targetName(b), 0, func() { p.nodeList(b) })
}

func (p *Panel) targetName(b *binding) string {
	d := p.View.Document()
	target, exists := d.Scene.ByID(b.value.Node)
	switch {
	case b.differs():
		return mixedText
	case exists:
		return d.Label(target)
	case b.value.Node == 0:
		return "none"
	}
	return memo.Join("missing: ", label.ID(b.value.Node))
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
		if k.Item(ui.Item{ID: label.ID(id), Icon: d.Icon(n), Text: d.Label(n), Default: isBestMatch}) {
			p.set(b, scene.Value{Node: id})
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
