package resourcelist

import (
	"fmt"

	"diorama/editor/internal/document"
	"diorama/editor/internal/label"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// The most lines that an explanation has, and the most objects that it names for one resource.
const mostLines, mostNamed = 200, 5

// explanation is the chains of holders of a resource, up to nodes.
type explanation struct {
	view    *view.View
	subject subject
	lines   []whyLine
	// nodes are all the holders in the active document, however many are named.
	nodes     []scene.Node
	seenNodes map[scene.Node]bool
	traced    map[*resources.Resource]bool
}

// subject is a resource, with all else that its explanation depends on.
type subject struct {
	resource       *resources.Resource
	doc            *document.Document
	library, scene int
}

func subjectOf(v *view.View, r *resources.Resource) subject {
	return subject{r, v.Document(), v.Library().Revision(), v.Document().Scene.Revision()}
}

type whyLine struct {
	depth int
	icon  icons.Icon
	text  string
}

func explain(v *view.View, r *resources.Resource) explanation {
	e := explanation{
		view: v, subject: subjectOf(v, r),
		seenNodes: map[scene.Node]bool{}, traced: map[*resources.Resource]bool{},
	}
	e.trace(r, 0)
	return e
}

func (e *explanation) add(depth int, icon icons.Icon, text string) {
	if len(e.lines) < mostLines {
		e.lines = append(e.lines, whyLine{depth, icon, text})
	}
}

// trace adds a resource, with its holders beneath it.
func (e *explanation) trace(r *resources.Resource, depth int) {
	active := e.view.Document()
	e.add(depth, typeIcons[r.Key().Type], r.LabelFrom(active.Folder()))
	if e.traced[r] {
		return
	}
	e.traced[r] = true
	if r.Ordered() > 0 {
		for _, d := range e.view.Workspace.Documents {
			holders := d.World.Holders(r)
			if d == active {
				e.gather(holders)
				e.name(holders, depth+1, "")
			} else {
				e.name(holders, depth+1, " in "+d.Title())
			}
		}
		if e.view.Playing() {
			e.name(e.view.World().Holders(r), depth+1, " in play")
		}
	}
	for _, holder := range r.Holders() {
		e.trace(holder, depth+1)
	}
}

func (e *explanation) gather(holders []engine.Object) {
	for _, o := range holders {
		if n := o.Node(); !e.seenNodes[n] {
			e.seenNodes[n] = true
			e.nodes = append(e.nodes, n)
		}
	}
}

func (e *explanation) name(holders []engine.Object, depth int, where string) {
	for _, o := range holders[:min(len(holders), mostNamed)] {
		e.add(depth, icons.Node, o.Name()+where)
	}
	if len(holders) > mostNamed {
		e.add(depth, icons.More, "and "+label.Thousands(len(holders)-mostNamed)+" more"+where)
	}
}

func (p *Panel) showWhy() {
	k, r := p.Kit, p.chosen
	if r == nil {
		k.Empty(icons.Help, "Choose a resource to see it, and who holds it.")
		return
	}
	// What has been evicted and loaded again has a new record.
	if loaded := p.View.Library().Find(r.Key()); loaded != nil {
		p.chosen, r = loaded, loaded
	}
	if p.why.subject != subjectOf(p.View, r) {
		p.why = explain(p.View, r)
	}
	if picture := p.Thumbnails.OfResource(p.View.Library(), r); picture.Texture != 0 {
		room := imgui.ContentRegionAvail()
		imgui.Image(imgui.TextureID(picture.Texture), picture.Size(min(k.Px(104), room.Y, room.X/3)))
		k.Tip("", "", describe(r))
		imgui.SameLine()
	}
	imgui.BeginChildStr("holders")
	p.showHolders(r)
	for _, problem := range r.Problems() {
		panels.Problem(k, problem, p.View.Document().Folder())
	}
	imgui.EndChild()
}

func (p *Panel) showHolders(r *resources.Resource) {
	k, nodes := p.Kit, p.why.nodes
	if len(nodes) > 0 && !p.View.Playing() {
		text := "Select " + label.Count(len(nodes), "node")
		if k.Button("select", icons.Select, text, ui.Plain, imgui.ContentRegionAvail().X) {
			p.View.Document().Selection.Set(nodes...)
		}
	}
	for _, line := range p.why.lines {
		imgui.SetCursorPosX(float32(line.depth) * k.Px(10))
		k.Icon(line.icon, k.Theme.TextDim, imgui.FontSize())
		imgui.SameLineV(0, k.Px(4))
		k.Text(k.FitEnd(line.text, imgui.ContentRegionAvail().X))
	}
	switch {
	case r.Count() > 0:
	case r.Tier() == resources.Sidelined:
		k.Paragraph("Nothing holds it. It waits in RAM, in case it is wanted again.", k.Theme.TextDim)
	default:
		k.Paragraph("Nothing holds it, and it has been evicted.", k.Theme.TextDim)
	}
}

func describe(r *resources.Resource) string {
	if texture, ok := r.Texture(); ok {
		return fmt.Sprintf("%d × %d", texture.Width, texture.Height)
	}
	if mesh, ok := resources.DataOf[*asset.Mesh](r); ok {
		return label.Count(mesh.Triangles(), "triangle")
	}
	return ""
}
