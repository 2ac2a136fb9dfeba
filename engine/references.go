package engine

import (
	"cmp"
	"fmt"
	"slices"

	"diorama/resources/asset"
	"diorama/scene"
)

// needsCheck reports whether an entry of a type refers to any node, or could not be read whole.
func needsCheck(t *scene.Type, e scene.Entry) bool {
	if len(unreadAttributes(e)) > 0 {
		return true
	}
	c := e.Component
	switch c := c.(type) {
	case scene.Unknown:
		return c.Fault != ""
	case scene.Override:
		return c.Component != "" // Its value may be a reference.
	}
	return slices.ContainsFunc(t.Fields, func(f *scene.Field) bool { return f.Refers() && !f.Get(c).Target().IsZero() })
}

// unreadAttributes returns, for each yielding field of an entry that could not read its text, the reason.
func unreadAttributes(e scene.Entry) (faults []string) {
	if e.Foreign == nil {
		return nil
	}
	for _, a := range e.Foreign.Attributes {
		field := scene.TypeOf(e.Component).Field(a.Name)
		if field == nil || !field.Yields || e.Replaced(a) {
			continue
		}
		if _, err := field.Parse(a.Value); err != nil {
			faults = append(faults, fmt.Sprintf("%s: %v", field.Name, err))
		}
	}
	return faults
}

// isLocal reports whether a reference names a node of its own file.
func isLocal(a scene.Address) bool { return a.Up() == 0 && a.Len() == 1 }

// reachesOut reports whether any of some components refers to a node of another file.
func reachesOut(entries []scene.Entry) (found bool) {
	scene.MapReferences(entries, func(a scene.Address) scene.Address {
		found = found || !isLocal(a)
		return a
	})
	return found
}

// eachReference visits the references in use among some components, each with what messages call it.
func eachReference(entries []scene.Entry, visit func(e scene.Entry, label string, target scene.Address)) {
	for i, e := range entries {
		if o, isOverride := e.Component.(scene.Override); isOverride {
			scene.MapReferences(entries[i:i+1], func(target scene.Address) scene.Address {
				visit(e, "the override of "+o.What(), target)
				return target
			})
		}
		for _, f := range scene.TypeOf(e.Component).Fields {
			if !f.Refers() || f.Get(e.Component).Target().IsZero() || !f.Applies(e.Component) {
				continue
			}
			label := e.Component.Element() + " " + f.Name
			if property, ok := e.Component.(scene.Property); ok {
				label = fmt.Sprintf("property %q", property.Name)
			}
			visit(e, label, f.Get(e.Component).Target())
		}
	}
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
		for _, fault := range unreadAttributes(e) {
			problems = append(problems, asset.Warnf(c.file, cmp.Or(int(e.Line), line),
				"an attribute of <%s> of %q is kept as written and does nothing: %s",
				e.Component.Element(), name, fault))
		}
	}
	eachReference(entries, func(e scene.Entry, label string, target scene.Address) {
		if id, _ := target.Split(); id != 0 && !c.has(id) {
			problems = append(problems, blameValue(e.Component, asset.Warnf(c.file, cmp.Or(int(e.Line), line),
				"%s of %q refers to node %s, which is not in this file", label, name, id)))
		}
	})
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

// brokenReferences checks the world's own scene, and references between files.
// It looks only at the objects that refer to a node.
func brokenReferences(w *World) (problems []Problem) {
	s := w.scene
	check := referenceCheck{file: w.Name, has: func(id scene.ID) bool {
		_, ok := s.ByID(id)
		return ok
	}}
	for _, p := range check.camera(s.Camera(), s.Line(scene.Node{})) {
		problems = append(problems, Problem{Problem: p})
	}
	if camera := s.ActiveCamera(); camera.Len() > 1 && check.has(s.Camera()) && w.isGone(camera) {
		problem := asset.Warnf(w.Name, s.Line(scene.Node{}), "the active camera is %s, which does not exist", camera)
		problems = append(problems, Problem{Problem: problem})
	}
	for _, id := range w.objects.referring.ids {
		o := w.handle(id)
		n := o.Node()
		if !s.Has(n) {
			continue // It was removed after the last update.
		}
		found := append(o.declaredFaults(), o.brokenFarReferences()...)
		if !o.Expanded() {
			found = append(found, check.node(s.Name(n), s.Line(n), s.Entries(n))...)
		}
		for _, p := range found {
			problems = append(problems, Problem{Problem: p, Node: n})
		}
	}
	return problems
}

func (w *World) isGone(a scene.Address) bool {
	_, gone := w.search(a)
	return gone
}

// brokenFarReferences checks the references that the object's own file gives it, and that lead into other files.
// Those into a section that is not loaded, or out of the world's scene, cannot be checked.
func (o Object) brokenFarReferences() (problems []asset.Problem) {
	eachReference(o.Entries(), func(e scene.Entry, label string, target scene.Address) {
		if isLocal(target) {
			return
		}
		instance := o.Address().Instance()
		first, _ := target.Split()
		// A first step that is missing from the file is reported as that. A component with no line is an override's.
		reported := first != 0 && o.world.isGone(instance.Join(scene.AddressOf(first))) || o.Expanded() && e.Line == 0
		if !reported && o.world.isGone(instance.Join(target)) {
			problems = append(problems, blameValue(e.Component, asset.Warnf(o.File(), int(e.Line),
				"%s of %q refers to %s, which does not exist", label, o.Name(), target)))
		}
	})
	return problems
}
