package engine

import (
	"iter"

	"diorama/resources"
	"diorama/scene"
)

// Instance is a prefab, a section or a forest's cell, as one object shows it.
type Instance struct {
	// Entry names the resource.
	Entry resources.Entry
	// Loaded is false while the resource is out of range or on its way, and if it is missing or was refused.
	Loaded bool
	// Nodes are those that are in the world so far, and must not be changed. Objects has the object of each.
	Nodes   scene.Tree
	Objects []Object
}

// Instances yields the prefab, section and forest cells that the object shows, but not those inside them.
func (o Object) Instances() iter.Seq[Instance] {
	return func(yield func(Instance) bool) {
		for _, l := range o.data().links {
			in := Instance{Entry: l.request, Loaded: l.content != nil}
			if in.Loaded {
				in.Nodes, in.Objects = l.content.Nodes[:len(l.inner)], make([]Object, len(l.inner))
			}
			for i, id := range l.inner {
				in.Objects[i] = o.world.handle(id)
			}
			if !yield(in) {
				return
			}
		}
	}
}
