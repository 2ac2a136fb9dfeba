package engine

import (
	"cmp"
	"fmt"
	"slices"

	"diorama/resources/asset"
	"diorama/scene"
)

// referredNode returns the node of its own file at which a field's reference starts, or 0.
func referredNode(f *scene.Field, c scene.Component) scene.ID {
	if !f.Refers() {
		return 0
	}
	if id, _ := f.Get(c).Target().Split(); id != 0 && f.Applies(c) {
		return id
	}
	return 0
}

// needsCheck reports whether a component of a type refers to any node, or could not be read.
func needsCheck(t *scene.Type, c scene.Component) bool {
	if unknown, ok := c.(scene.Unknown); ok {
		return unknown.Fault != ""
	}
	return slices.ContainsFunc(t.Fields, func(f *scene.Field) bool { return referredNode(f, c) != 0 })
}

// referenceCheck finds references to nodes that a file does not have. An id means nothing outside its own file.
type referenceCheck struct {
	file string
	has  func(scene.ID) bool
}

// node returns a warning for each broken reference and unreadable element among a node's components.
func (c referenceCheck) node(name string, line int, entries []scene.Entry) (problems []asset.Problem) {
	for _, e := range entries {
		if unknown, ok := e.Component.(scene.Unknown); ok && unknown.Fault != "" {
			problems = append(problems, asset.Warnf(c.file, cmp.Or(int(e.Line), line),
				"<%s> of %q is kept as written and does nothing: %s", unknown.Name, name, unknown.Fault))
		}
		for _, f := range scene.TypeOf(e.Component).Fields {
			id := referredNode(f, e.Component)
			if id == 0 || c.has(id) {
				continue
			}
			field := e.Component.Element() + " " + f.Name
			if property, ok := e.Component.(scene.Property); ok {
				field = fmt.Sprintf("property %q", property.Name)
			}
			problems = append(problems, asset.Warnf(c.file, cmp.Or(int(e.Line), line),
				"%s of %q refers to node %s, which is not in this file", field, name, id))
		}
	}
	return problems
}

// camera returns a warning if the file names an active camera that it does not have.
func (c referenceCheck) camera(id scene.ID, line int) []asset.Problem {
	if id == 0 || c.has(id) {
		return nil
	}
	return []asset.Problem{asset.Warnf(c.file, line, "the active camera is node %s, which is not in this file", id)}
}

// brokenReferencesIn checks a prefab's or section's file, once for all its instances.
func brokenReferencesIn(name string, f *scene.File) []asset.Problem {
	var ids map[scene.ID]bool // Most files have no references, and so need no map.
	check := referenceCheck{file: name, has: func(id scene.ID) bool {
		if ids == nil {
			ids = make(map[scene.ID]bool, len(f.Nodes))
			for i := range f.Nodes {
				ids[f.Nodes[i].ID] = true
			}
		}
		return ids[id]
	}}
	problems := check.camera(f.Camera, int(f.Line))
	for i := range f.Nodes {
		r := &f.Nodes[i]
		problems = append(problems, check.node(r.Name, int(r.Line), r.Entries)...)
	}
	return problems
}

// brokenReferences checks the world's own scene. It looks only at the objects that refer to a node.
func brokenReferences(w *World) (problems []Problem) {
	s := w.scene
	check := referenceCheck{file: w.Name, has: func(id scene.ID) bool {
		_, ok := s.ByID(id)
		return ok
	}}
	for _, p := range check.camera(s.Camera(), s.Line(scene.Node{})) {
		problems = append(problems, Problem{Problem: p})
	}
	for _, id := range w.objects.referring.ids {
		n := w.objects.at(id).node
		if !s.Has(n) {
			continue // It was removed after the last update.
		}
		for _, p := range check.node(s.Name(n), s.Line(n), s.Entries(n)) {
			problems = append(problems, Problem{Problem: p, Node: n})
		}
	}
	return problems
}
