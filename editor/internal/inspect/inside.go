package inspect

import (
	"reflect"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// The most components from inside a prefab that are shown with its instance, and the most instances that are opened.
const mostFromInside, mostInstances = 24, 1000

// Nodes returns the nodes whose component it is: the selected ones, or the same inner node of each.
func (s *Shared) Nodes(d *document.Document) []scene.Node {
	if s.Within.IsZero() {
		return d.Selection.Nodes()
	}
	var nodes []scene.Node
	for _, instance := range d.Selection.Nodes() {
		if n, ok := d.At(d.Scene.Address(instance).Join(s.Within)); ok {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// fromInside returns the properties and the game's own components that the selected instances of a prefab
// have in common inside them, since those are what a designer changes.
func fromInside(d *document.Document, active scene.Node) (found []Shared) {
	if _, isPrefab := scene.Get[scene.Prefab](d.Scene, active); !isPrefab || d.Selection.Len() > mostInstances {
		return nil
	}
	d.Scene.Open(active)
	instance := d.Scene.Address(active)
	for top := range d.Scene.Inner(active) {
		for n := range document.WalkInside(d.Scene, top) {
			for _, shared := range sharedOf(d, n, d.Scene.Address(n).From(instance), isTheGames) {
				found = append(found, shared)
				if len(found) == mostFromInside {
					return found
				}
			}
		}
	}
	return found
}

// isTheGames reports whether a component is a property, or of a type that a project or a game has added.
func isTheGames(c scene.Component) bool {
	switch c.(type) {
	case scene.Property, scene.Declared:
		return true
	}
	return reflect.TypeOf(c).PkgPath() != reflect.TypeFor[scene.Property]().PkgPath()
}
