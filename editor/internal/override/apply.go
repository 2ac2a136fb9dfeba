package override

import (
	"errors"
	"fmt"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// FileOf returns the file to which some overrides would be applied: the one that all their instances show.
func FileOf(d *document.Document, refs []Ref) (string, error) {
	if len(refs) == 0 {
		return "", errNone
	}
	file, ok := d.InstanceFile(refs[0].Holder)
	for _, ref := range refs {
		if other, _ := d.InstanceFile(ref.Holder); other != file {
			return "", errors.New("the instances show different files")
		}
	}
	if !ok {
		return "", errors.New("the node shows no prefab or section")
	}
	return file, nil
}

// Apply moves overrides of d into prefab, the document of their [FileOf], as one step in each. Those that refer to
// a node outside their instance, and those that do not fit, stay. It returns how many it moved.
func Apply(d, prefab *document.Document, refs []Ref) (int, error) {
	f := prefab.Scene.File()
	var moved []Ref
	refusal := errNone
	for _, ref := range refs {
		if !d.Scene.Has(ref.Holder) {
			continue
		}
		instance, entries := d.Scene.ID(ref.Holder), []scene.Entry{{Component: ref.Override}}
		nodes, misfits := f.Nodes.Overridden(instance, entries)
		switch {
		case len(misfits) > 0:
			refusal = fmt.Errorf("the override cannot be applied: %w", misfits[0].Err)
		case LeadsOut(ref.Override, scene.AddressOf(instance)):
			refusal = errors.New("the override refers to a node outside the prefab, so it must stay with its instance")
		default:
			f.Nodes, moved = nodes, append(moved, ref)
		}
	}
	if len(moved) == 0 {
		return 0, refusal
	}
	for i := range f.Nodes {
		if _, has := scene.First[scene.Override](f.Nodes[i].Entries); has {
			f.Nodes[i].Entries = Compact(f.Nodes[i].Entries)
		}
	}
	if err := prefab.Edit("Apply overrides", func(tx *scene.Transaction) { tx.Become(f) }); err != nil {
		return 0, err
	}
	return len(moved), Revert(d, "Apply to prefab", moved)
}

// LeadsOut reports whether an override's value refers to something that is not inside an instance.
func LeadsOut(o scene.Override, instance scene.Address) (out bool) {
	scene.MapReferences([]scene.Entry{{Component: o}}, func(target scene.Address) scene.Address {
		out = target == instance || !instance.Contains(target)
		return target
	})
	return out
}
