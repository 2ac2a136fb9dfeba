package document

import (
	"iter"

	"diorama/editor/internal/memo"
	"diorama/engine"
	"diorama/resources"
	"diorama/scene"
)

// This file reaches the inner nodes of a document's instances. See [scene.Scene.Open].

// followFiles brings the open instances up to date with the prefabs and sections that have loaded, changed or gone.
func (d *Document) followFiles() {
	// The revision is kept plus one, so that zero means never.
	if now := d.World.Library().Revision() + 1; d.filesAt != now {
		d.filesAt = now
		d.Scene.SetInnerSource(d.NodesOf)
	}
}

// NodesOf returns the nodes of the file that a component shows, or nil if that is not loaded.
func (d *Document) NodesOf(instancer scene.Instancer) scene.Tree {
	key, _, _ := instancer.Instance()
	r := d.World.Library().Find(key)
	if data, ok := resources.DataOf[*engine.SceneData](r); ok && r.Count() > 0 {
		return data.Nodes
	}
	return nil
}

// At returns the node at an address, and opens the instances on the way.
func (d *Document) At(a scene.Address) (scene.Node, bool) {
	first, within := a.Split()
	n, ok := d.Scene.ByID(first)
	for ok && !within.IsZero() {
		first, within = within.Split()
		d.Scene.Open(n)
		n, ok = d.Scene.InnerByID(n, first)
	}
	return n, ok
}

// Outermost returns the scene's own node that an inner node lies in. Any other node it returns as it is.
func (d *Document) Outermost(n scene.Node) scene.Node {
	for d.Scene.IsInner(n) {
		n = d.Scene.Parent(n)
	}
	return n
}

// PathLabel returns a node's label, after that of the scene's own instance if it is an inner node.
func (d *Document) PathLabel(n scene.Node) string {
	if !d.Scene.IsInner(n) {
		return d.Label(n)
	}
	return memo.Join(d.Label(d.Outermost(n)), " / ", d.Label(n))
}

// mostInner is how many inner nodes one walk opens. Each costs as much memory as a node.
const mostInner = 200_000

// WalkInside is [scene.Scene.Walk] with the inner nodes of each instance before its children. It opens the instances.
func WalkInside(s *scene.Scene, top scene.Node) iter.Seq[scene.Node] {
	return func(yield func(scene.Node) bool) {
		inner := 0
		var walk func(top scene.Node) bool
		walk = func(top scene.Node) bool {
			for n := range s.Walk(top) {
				if !yield(n) {
					return false
				}
				if s.IsInner(n) {
					inner++
				}
				if inner >= mostInner || !IsInstance(s.Entries(n)) {
					continue
				}
				s.Open(n)
				for child := range s.Inner(n) {
					if !walk(child) {
						return false
					}
				}
			}
			return true
		}
		walk(top)
	}
}

// IsInstance reports whether some components show a prefab or section.
func IsInstance(entries []scene.Entry) bool {
	for _, e := range entries {
		if _, ok := e.Component.(scene.Instancer); ok {
			return true
		}
	}
	return false
}

// Pointing is a request that the user click a node, in the viewport or the outliner, instead of selecting it.
type Pointing struct {
	// Prompt says what to click.
	Prompt string
	Chosen func(scene.Node)
	// selection is the revision of the selection at the request, which lapses when that changes.
	selection int
}

// AskToPoint makes the next click on a node call chosen.
func (d *Document) AskToPoint(prompt string, chosen func(scene.Node)) {
	d.pointing = &Pointing{prompt, chosen, d.Selection.Revision()}
}

// Pointing returns the request that waits for a click, or nil.
func (d *Document) Pointing() *Pointing {
	if d.pointing != nil && d.pointing.selection != d.Selection.Revision() {
		d.pointing = nil
	}
	return d.pointing
}

// PointAt ends the request that waits for a click, and reports whether there was one. The root cancels it.
func (d *Document) PointAt(n scene.Node) bool {
	request := d.Pointing()
	d.pointing = nil
	if request != nil && d.Scene.Has(n) {
		request.Chosen(n)
	}
	return request != nil
}
