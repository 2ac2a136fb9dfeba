package document

import (
	"slices"

	"diorama/scene"
)

// Selectable reports whether the viewport and the Select commands may take a node: it shows, and is not locked.
func (d *Document) Selectable(n scene.Node) bool {
	return d.Scene.Has(n) && d.Scene.Shown(n) && d.Scene.Free(n) && d.inIsolation(n)
}

func (d *Document) selectWhere(wanted func(scene.Node) bool) {
	var nodes []scene.Node
	for n := range d.Scene.All() {
		if d.Selectable(n) && wanted(n) {
			nodes = append(nodes, n)
		}
	}
	d.Selection.Set(nodes...)
}

// SelectAll selects every node that can be selected.
func (d *Document) SelectAll() { d.selectWhere(func(scene.Node) bool { return true }) }

// SelectInverse selects what is not selected. It leaves out the selection's
// ancestors and descendants, so that a command on the result spares the old selection.
func (d *Document) SelectInverse() {
	above := map[scene.Node]bool{}
	for _, n := range d.Selection.Nodes() {
		for ; n.Slot() != 0 && !above[n]; n = d.Scene.Parent(n) {
			above[n] = true
		}
	}
	d.selectWhere(func(n scene.Node) bool { return !above[n] && !d.Selection.Covers(n) })
}

// SelectParents selects the parents of the selected nodes, if they have any.
func (d *Document) SelectParents() {
	d.selectRelatives(func(n scene.Node) []scene.Node { return []scene.Node{d.Scene.Parent(n)} })
}

// SelectChildren selects the children of the selected nodes, if they have any.
func (d *Document) SelectChildren() {
	d.selectRelatives(func(n scene.Node) []scene.Node { return slices.Collect(d.Scene.Children(n)) })
}

func (d *Document) selectRelatives(of func(scene.Node) []scene.Node) {
	var nodes []scene.Node
	for _, n := range d.Selection.Nodes() {
		nodes = append(nodes, of(n)...)
	}
	if nodes = slices.DeleteFunc(nodes, func(n scene.Node) bool { return !d.Selectable(n) }); len(nodes) > 0 {
		d.Selection.Set(nodes...)
	}
}

// SelectSameModel selects every node that shows a model or prefab that a selected one shows.
func (d *Document) SelectSameModel() {
	shown := map[scene.Component]bool{}
	for _, c := range d.SelectedModels() {
		shown[c] = true
	}
	if len(shown) > 0 {
		d.selectWhere(func(n scene.Node) bool { return shown[d.modelOf(n)] })
	}
}

// SelectedModels returns the distinct model and prefab components of the selection.
func (d *Document) SelectedModels() (models []scene.Component) {
	seen := map[scene.Component]bool{}
	for _, n := range d.Selection.Nodes() {
		if c := d.modelOf(n); c != nil && !seen[c] {
			models, seen[c] = append(models, c), true
		}
	}
	return models
}

// modelOf returns a node's model or prefab component, or nil.
func (d *Document) modelOf(n scene.Node) scene.Component {
	if i := modelIndex(d.Scene.Entries(n)); i >= 0 {
		return d.Scene.Entries(n)[i].Component
	}
	return nil
}

func modelIndex(entries []scene.Entry) int {
	return slices.IndexFunc(entries, func(e scene.Entry) bool {
		switch e.Component.(type) {
		case scene.Model, scene.Prefab:
			return true
		}
		return false
	})
}
