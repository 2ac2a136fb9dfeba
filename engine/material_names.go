package engine

import (
	"fmt"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"
)

// unmatchedMaterials warns of each material component whose name is that of none of the materials that it could change.
func unmatchedMaterials(w *World) (problems []Problem) {
	// What is still loading may yet bring the name.
	if w.Busy() {
		return nil
	}
	names := materialNames{canvas: canvas{library: w.library}}
	var last Object
	for o, material := range Each[scene.Material](w) {
		if material.Name == "" || o == last {
			continue
		}
		last = o
		names.list, names.isPartial = names.list[:0], false
		names.add(o)
		if len(names.list) > 0 && !names.isPartial {
			problems = append(problems, names.unmatchedIn(o)...)
		}
	}
	return problems
}

// materialNames gathers the names of the materials that an object draws.
type materialNames struct {
	canvas canvas
	list   []string
	// isPartial is set if a prefab or a section is not there to say what it draws.
	isPartial bool
}

// add takes in what an object draws, with its prefabs, whether or not that is hidden.
func (n *materialNames) add(o Object) {
	n.canvas.render(o.Entries())
	for _, item := range n.canvas.items {
		n.list = append(n.list, item.Piece.MaterialName)
	}
	for instance := range o.Instances() {
		n.isPartial = n.isPartial || !instance.Loaded
		for _, inner := range instance.Objects {
			if inner.Valid() {
				n.add(inner)
			}
		}
	}
}

func (n *materialNames) unmatchedIn(o Object) (problems []Problem) {
	for _, e := range o.Entries() {
		material, ok := e.Component.(scene.Material)
		matches := func(name string) bool { return scene.Storable(name) == material.Name }
		if ok && material.Name != "" && !slices.ContainsFunc(n.list, matches) {
			problem := asset.Warnf(o.File(), int(e.Line), "there is no material named %q to override; %s",
				material.Name, n.advice())
			problems = append(problems, Problem{Problem: problem, Node: o.Node()})
		}
	}
	return problems
}

// advice says what the name could be instead.
func (n *materialNames) advice() string {
	const mostListed = 8
	names := slices.Compact(slices.Sorted(slices.Values(n.list)))
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	switch {
	case len(names) == 0:
		return "none has a name, so leave it empty"
	case len(names) > mostListed:
		return fmt.Sprintf("there are %s and %d more", strings.Join(names[:mostListed], ", "), len(names)-mostListed)
	}
	return "choose from " + strings.Join(names, ", ")
}
