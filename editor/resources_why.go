package editor

import (
	"fmt"

	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// explanation is the chains of holders of a resource, up to nodes.
type explanation struct {
	of       *resources.Resource
	revision int
	lines    []whyLine
	nodes    []scene.Node
	gathered map[scene.Node]bool
}

type whyLine struct {
	depth int
	icon  icons.Icon
	text  string
}

func (p *resourcesPanel) explain() {
	k, r := p.kit, p.chosen
	if r == nil {
		k.Empty(icons.Help, "Choose a resource to see it, and who holds it.")
		return
	}
	if p.why.of != r || p.why.revision != p.library().Revision() {
		p.why = explanation{of: r, revision: p.library().Revision(), gathered: map[scene.Node]bool{}}
		p.trace(r, 0, map[*resources.Resource]bool{})
	}
	if picture, aspect := p.previews.ofResource(r); picture != 0 {
		side := min(k.Px(104), imgui.ContentRegionAvail().Y, imgui.ContentRegionAvail().X/3)
		imgui.Image(imgui.TextureID(picture), ui.Vec{X: side * min(aspect, 1), Y: side / max(aspect, 1)})
		k.Tip("", "", describe(r))
		imgui.SameLine()
	}
	imgui.BeginChildStr("holders")
	defer imgui.EndChild()
	if len(p.why.nodes) > 0 && p.player == nil && k.Button("select", icons.Select, "Select "+counted(len(p.why.nodes), "node"), ui.Plain, imgui.ContentRegionAvail().X) {
		p.doc().Selection.Set(p.why.nodes...)
	}
	for _, line := range p.why.lines {
		imgui.SetCursorPosX(float32(line.depth) * k.Px(10))
		k.Icon(line.icon, k.Theme.TextDim, imgui.FontSize())
		imgui.SameLineV(0, k.Px(4))
		k.Text(k.FitEnd(line.text, imgui.ContentRegionAvail().X))
	}
	if r.Count() == 0 {
		k.Paragraph(pick(r.Tier() == resources.Sidelined, "Nothing holds it. It waits in RAM, in case it is wanted again.", "Nothing holds it, and it has been evicted."), k.Theme.TextDim)
	}
	for _, problem := range r.Problems() {
		k.Paragraph(problemText(p.problems.shortly(problem)), p.problems.colourOf(problem))
	}
}

func describe(r *resources.Resource) string {
	switch data := r.Data().(type) {
	case *asset.Image:
		return fmt.Sprintf("%d × %d", data.Width, data.Height)
	case *asset.Mesh:
		return counted(data.Triangles(), "triangle")
	}
	return ""
}

// The most lines that an explanation has, and the most nodes that it names for one resource.
const maxWhyLines, maxWhyNodes = 200, 5

// trace adds a resource to the explanation, with its holders beneath it. Every node is gathered, however many are named.
func (p *resourcesPanel) trace(r *resources.Resource, depth int, seen map[*resources.Resource]bool) {
	add := func(depth int, icon icons.Icon, text string) {
		if len(p.why.lines) < maxWhyLines {
			p.why.lines = append(p.why.lines, whyLine{depth, icon, text})
		}
	}
	if add(depth, typeIcons[r.Key().Type], r.LabelFrom(p.doc().Folder())); seen[r] {
		return
	}
	seen[r] = true
	nodesIn := func(w *engine.World, where string) {
		holders := w.Holders(r)
		for i, o := range holders {
			if w == p.doc().World && !p.why.gathered[o.Node()] {
				p.why.gathered[o.Node()], p.why.nodes = true, append(p.why.nodes, o.Node())
			}
			if i < maxWhyNodes {
				add(depth+1, icons.Node, o.Name()+where)
			} else if i == maxWhyNodes {
				add(depth+1, icons.More, "and "+thousands(len(holders)-i)+" more"+where)
			}
		}
	}
	if r.Ordered() > 0 {
		for _, d := range p.workspace.Documents {
			nodesIn(d.World, pick(d == p.doc(), "", " in "+d.Title()))
		}
		if p.player != nil {
			nodesIn(p.world(), " in play")
		}
	}
	for _, holder := range r.Holders() {
		p.trace(holder, depth+1, seen)
	}
}
