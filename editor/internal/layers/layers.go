// Package layers lists the layers of the active document: those that its nodes name, and those of its project.
package layers

import (
	"slices"
	"strings"

	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/scene"
	"diorama/scene/project"
)

// Layer is a line of the list.
type Layer struct {
	Name string
	// Nodes counts those that name the layer themselves, also in prefabs and in the sections that are loaded.
	Nodes int
	// Exported is false if the project leaves the layer out of exports.
	Exported bool
}

// List looks for layers again after each step and each load.
type List struct {
	View *view.View

	found []Layer
	at    stamp
}

// stamp is the state for which layers were found.
type stamp struct {
	world           *engine.World
	project         *project.Project
	library, serial int
}

// All returns the layers, by name. Do not change the slice.
func (l *List) All() []Layer {
	d := l.View.Document()
	p, _ := d.Project() // A broken project file is listed among the problems.
	now := stamp{d.World, p, l.View.Library().Revision(), d.Scene.Serial()}
	if now == l.at || d.World == l.at.world && d.World.Building() {
		return l.found
	}
	d.World.Update()
	l.found = find(d.World, p)
	if !d.World.Building() {
		l.at = now
	}
	return l.found
}

// Named returns the layer with a name in any letter case. For a name that is not in use, it returns a new layer.
func (l *List) Named(name string) Layer {
	name = strings.TrimSpace(name)
	for _, layer := range l.All() {
		if strings.EqualFold(layer.Name, name) {
			return layer
		}
	}
	return Layer{Name: name, Exported: true}
}

func find(w *engine.World, p *project.Project) (found []Layer) {
	byName := map[string]*Layer{} // in lower case
	for _, listed := range project.All[project.Layer](p) {
		byName[strings.ToLower(listed.Name)] = &Layer{Name: listed.Name, Exported: listed.Export}
	}
	for _, named := range engine.Each[scene.Layer](w) {
		key := strings.ToLower(named.Name)
		if byName[key] == nil {
			byName[key] = &Layer{Name: named.Name, Exported: true}
		}
		byName[key].Nodes++
	}
	// A component that was added in the inspector has no name at first.
	delete(byName, "")
	for _, layer := range byName {
		found = append(found, *layer)
	}
	slices.SortFunc(found, func(a, b Layer) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return found
}
