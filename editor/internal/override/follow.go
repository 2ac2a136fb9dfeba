package override

import (
	"errors"
	"slices"

	"diorama/editor/internal/document"
	"diorama/scene"
	"diorama/xmlio"
)

// Follow rewrites the scene's references and its active camera after objects have got other addresses.
// moved returns the new address of any old one.
func Follow(tx *scene.Transaction, s *scene.Scene, moved func(scene.Address) scene.Address) {
	for n := range s.All() {
		old := s.Entries(n)
		if entries := scene.MapReferences(old, moved); len(old) > 0 && &entries[0] != &old[0] {
			tx.SetEntries(n, entries)
		}
	}
	if camera := s.ActiveCamera(); !camera.IsZero() {
		tx.SetActiveCamera(moved(camera))
	}
}

// Replace makes nodes show another model or prefab. Their overrides that fit it are kept, and the others dropped.
// Between a prefab and its variants, overrides and references follow to the same nodes.
func Replace(d *document.Document, tx *scene.Transaction, nodes []scene.Node, shown scene.Component) {
	files := fileReader{doc: d, read: map[string]scene.Tree{}}
	steps := map[scene.ID]variantStep{}
	for _, n := range nodes {
		entries := slices.Clone(d.Scene.Entries(n))
		i := document.ModelIndex(entries)
		if i < 0 {
			continue
		}
		old := entries[i].Component
		entries[i].Component = shown
		if _, wasPrefab := old.(scene.Prefab); wasPrefab && !d.Scene.IsInner(n) {
			step := files.stepBetween(old, shown)
			steps[d.Scene.ID(n)] = step
			entries = files.fitting(entries, step)
		}
		tx.SetEntries(n, entries)
	}
	if len(steps) == 0 {
		return
	}
	Follow(tx, d.Scene, func(a scene.Address) scene.Address {
		first, within := a.Split()
		if step, replaced := steps[first]; replaced && !within.IsZero() {
			return scene.AddressOf(first).Join(step.follow(within))
		}
		return a
	})
}

// variantStep leads from the addresses in one file to those in another, where both are a prefab or its variants.
// from and to are the addresses there of the instance of that prefab, or zero in the prefab itself.
type variantStep struct{ from, to scene.Address }

func (s variantStep) follow(within scene.Address) scene.Address {
	if inPrefab := within.From(s.from); inPrefab.Up() == 0 {
		return s.to.Join(inPrefab)
	}
	return within
}

// fileReader gives the nodes of prefabs, also of those that are not loaded yet.
type fileReader struct {
	doc  *document.Document
	read map[string]scene.Tree
}

func (r fileReader) nodesOf(instancer scene.Instancer) scene.Tree {
	if loaded := r.doc.NodesOf(instancer); loaded != nil {
		return loaded
	}
	key, _, _ := instancer.Instance()
	if _, tried := r.read[key.Name]; !tried {
		r.read[key.Name] = nil
		// The world reports a file that cannot be read.
		if f, err := xmlio.Read(r.doc.World.Library().FS(), key.Name); err == nil {
			r.read[key.Name] = f.Nodes
		}
	}
	return r.read[key.Name]
}

// base follows variants down to the prefab that they vary, and returns the address of its instance.
func (r fileReader) base(c scene.Component) (prefab scene.Prefab, at scene.Address) {
	prefab, _ = c.(scene.Prefab)
	for at.Len() < scene.MaxAddressDepth {
		nodes := r.nodesOf(prefab)
		if len(nodes) != 1 {
			break
		}
		inner, isVariant := scene.First[scene.Prefab](nodes[0].Entries)
		if !isVariant {
			break
		}
		prefab, at = inner, at.Join(scene.AddressOf(nodes[0].ID))
	}
	return prefab, at
}

func (r fileReader) stepBetween(from, to scene.Component) variantStep {
	fromBase, fromAt := r.base(from)
	toBase, toAt := r.base(to)
	if fromBase != toBase {
		return variantStep{}
	}
	return variantStep{fromAt, toAt}
}

// fitting returns an instance's entries with those of its overrides that, after a step, fit what it shows.
func (r fileReader) fitting(entries []scene.Entry, step variantStep) (kept []scene.Entry) {
	shown := scene.WithoutOverrides(entries)
	for _, e := range entries {
		o, isOverride := e.Component.(scene.Override)
		if isOverride {
			o.Node = step.follow(o.Node)
			e.Component = o
		}
		if !isOverride || r.fits(o, shown) {
			kept = append(kept, e)
		}
	}
	return kept
}

// fits reports whether an override would do anything on an instance with some components.
// If a file cannot be read, it is given the benefit of the doubt.
func (r fileReader) fits(o scene.Override, instance []scene.Entry) bool {
	i := slices.IndexFunc(instance, func(e scene.Entry) bool { return document.IsInstance([]scene.Entry{e}) })
	if i < 0 {
		return false
	}
	file := r.nodesOf(instance[i].Component.(scene.Instancer))
	if file == nil {
		return true
	}
	const anyID = 1 // It matters only to references, which fit wherever they lead.
	nodes, _ := file.Overridden(anyID, instance)
	first, within := o.Node.Split()
	if within.IsZero() {
		_, misfits := nodes.Overridden(anyID, []scene.Entry{{Component: o}})
		return len(misfits) == 0 || !errors.Is(misfits[0].Err, scene.ErrOrphaned)
	}
	further := slices.IndexFunc(nodes, func(node scene.Record) bool { return node.ID == first })
	o.Node = within
	return further >= 0 && r.fits(o, nodes[further].Entries)
}
