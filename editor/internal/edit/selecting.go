package edit

import (
	"slices"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// selectWhere selects the wanted nodes of the whole scene or, while the outliner is filtered, of its rows.
func selectWhere(d *document.Document, wanted func(scene.Node) bool) {
	var nodes []scene.Node
	for n := range d.Scene.All() {
		if d.Selectable(n) && wanted(n) && d.Outline.Matches(n) {
			nodes = append(nodes, n)
		}
	}
	d.Selection.Set(nodes...)
}

// SelectAll selects every node that can be selected.
func SelectAll(d *document.Document) { selectWhere(d, func(scene.Node) bool { return true }) }

// SelectInverse selects what is not selected. It leaves out the selection's
// ancestors and descendants, so that a command on the result spares the old selection.
func SelectInverse(d *document.Document) {
	above := map[scene.Node]bool{}
	for _, n := range d.Selection.Nodes() {
		for ; n.Slot() != 0 && !above[n]; n = d.Scene.Parent(n) {
			above[n] = true
		}
	}
	selectWhere(d, func(n scene.Node) bool { return !above[n] && !d.Selection.Covers(n) })
}

// SelectParents selects the parents of the selected nodes, if they have any.
func SelectParents(d *document.Document) {
	selectRelatives(d, func(n scene.Node) []scene.Node { return []scene.Node{d.Scene.Parent(n)} })
}

// SelectChildren selects the children of the selected nodes, if they have any.
func SelectChildren(d *document.Document) {
	selectRelatives(d, func(n scene.Node) []scene.Node {
		d.Scene.Open(n)
		return slices.AppendSeq(slices.Collect(d.Scene.Inner(n)), d.Scene.Children(n))
	})
}

func selectRelatives(d *document.Document, of func(scene.Node) []scene.Node) {
	var nodes []scene.Node
	for _, n := range d.Selection.Nodes() {
		nodes = append(nodes, of(n)...)
	}
	nodes = slices.DeleteFunc(nodes, func(n scene.Node) bool { return !d.Selectable(n) })
	if len(nodes) > 0 {
		d.Selection.Set(nodes...)
	}
}

// SelectSameModel selects every node that shows a model or prefab that a selected one shows.
func SelectSameModel(d *document.Document) {
	shown := map[scene.Component]bool{}
	for _, c := range SelectedModels(d) {
		shown[c] = true
	}
	if len(shown) > 0 {
		selectWhere(d, func(n scene.Node) bool { return shown[ModelOf(d, n)] })
	}
}

// SelectedModels returns the distinct model and prefab components of the selection.
func SelectedModels(d *document.Document) (models []scene.Component) {
	seen := map[scene.Component]bool{}
	for _, n := range d.Selection.Nodes() {
		if c := ModelOf(d, n); c != nil && !seen[c] {
			models, seen[c] = append(models, c), true
		}
	}
	return models
}

// ModelOf returns a node's model or prefab component, or nil.
func ModelOf(d *document.Document, n scene.Node) scene.Component {
	if i := document.ModelIndex(d.Scene.Entries(n)); i >= 0 {
		return d.Scene.Entries(n)[i].Component
	}
	return nil
}
