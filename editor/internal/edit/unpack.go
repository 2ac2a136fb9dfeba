package edit

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/override"
	"diorama/engine"
	"diorama/resources"
	"diorama/scene"
)

// Unpack replaces the model, prefab or section of each selected node with child nodes that show the same.
// What a path makes goes into a group beside it.
func Unpack(d *document.Document) error {
	d.World.Update()
	nodes := slices.DeleteFunc(slices.Clone(d.Selection.Nodes()), func(n scene.Node) bool { return !CanUnpack(d, n) })
	if len(nodes) == 0 {
		return errors.New("select a whole model, a prefab or a section to unpack")
	}
	return d.Edit("Unpack", func(tx *scene.Transaction) {
		for _, n := range nodes {
			if slices.ContainsFunc(d.Scene.Entries(n), followsPath) {
				d.Selection.Toggle(n)
				d.Selection.Add(unpackPath(d, tx, n))
			} else {
				unpack(d, tx, n)
			}
		}
	})
}

// CanUnpack reports whether a node shows a whole model, a prefab, a section, or something along a path.
func CanUnpack(d *document.Document, n scene.Node) bool {
	if d.Scene.IsInner(n) {
		return false
	}
	_, _, ok := packed(d, n)
	return ok || slices.ContainsFunc(d.Scene.Entries(n), followsPath)
}

// packed returns the index and the resource of the first component of a node that can be unpacked.
func packed(d *document.Document, n scene.Node) (index int, key resources.Key, ok bool) {
	for i, e := range d.Scene.Entries(n) {
		switch c := e.Component.(type) {
		case scene.Model:
			key = c.Key()
			ok = c.Part == "" && key.Type == resources.Model && !strings.HasPrefix(string(c.Src), "builtin:")
		case scene.Prefab:
			key, ok = resources.Key{Type: resources.Prefab, Name: string(c.Src)}, true
		case scene.Section:
			key, ok = resources.Key{Type: resources.Section, Name: string(c.Src)}, true
		}
		if ok && key.Name != "" {
			return i, key, true
		}
	}
	return 0, key, false
}

func unpack(d *document.Document, tx *scene.Transaction, n scene.Node) {
	index, key, _ := packed(d, n)
	var tree scene.Tree
	var moved func(scene.Address) scene.Address
	r := d.World.Library().Find(key)
	if model, ok := resources.DataOf[*resources.ModelData](r); ok {
		tree = scene.UnpackWith(scene.Asset(key.Name), model, d.Scene.Schema()).Renewed()
		keepPose(tree, d.Scene.Entries(n)[index].Component.(scene.Model))
	} else if content, ok := resources.DataOf[*engine.SceneData](r); ok && r.Count() > 0 {
		tree, moved = unpackInstance(content.Nodes, d.Scene.ID(n), d.Scene.Entries(n))
	} else {
		tx.Fail(fmt.Errorf("%s is not loaded, so it cannot be unpacked", path.Base(key.Name)))
	}
	// A material reaches into its node's prefab but not into its children, so it goes to each that shows something.
	var kept, materials []scene.Entry
	for i, e := range d.Scene.Entries(n) {
		if isMaterial(e) {
			materials = append(materials, e)
		}
		if _, isOverride := e.Component.(scene.Override); i != index && !(isOverride && moved != nil) {
			kept = append(kept, e)
		}
	}
	if !slices.ContainsFunc(kept, shows) {
		kept = slices.DeleteFunc(kept, isMaterial)
	}
	for i := range tree {
		if slices.ContainsFunc(tree[i].Entries, shows) {
			tree[i].Entries = slices.Concat(tree[i].Entries, materials)
		}
	}
	tx.SetEntries(n, kept)
	tx.Insert(tree, n, d.Scene.FirstChild(n))
	if moved != nil {
		override.Follow(tx, d.Scene, moved)
	}
	d.Outline.Expand(n, true)
}

// keepPose gives each part of an unpacked model the clip and the time that the whole had.
func keepPose(parts scene.Tree, whole scene.Model) {
	for _, record := range parts {
		for i, e := range record.Entries {
			if part, ok := e.Component.(scene.Model); ok {
				part.Clip, part.Time = whole.Clip, whole.Time
				record.Entries[i].Component = part
			}
		}
	}
}

// unpackInstance returns the nodes of an instance's file with those of its overrides that fit, under new ids.
// moved gives the new address of any object. The nodes' references count from the scene's top.
func unpackInstance(
	file scene.Tree, instance scene.ID, entries []scene.Entry,
) (nodes scene.Tree, moved func(scene.Address) scene.Address) {
	nodes, _ = file.Overridden(instance, entries)
	newIDs := make(map[scene.ID]scene.ID, len(nodes))
	for i := range nodes {
		newIDs[nodes[i].ID] = scene.NewID()
	}
	moved = func(a scene.Address) scene.Address {
		first, within := a.Split()
		old, further := within.Split()
		if first != instance || newIDs[old] == 0 {
			return a
		}
		if further.IsZero() {
			return scene.AddressOf(newIDs[old])
		}
		return scene.AddressOf(newIDs[old]).Join(further)
	}
	fromTop := func(a scene.Address) scene.Address { return moved(scene.AddressOf(instance).Join(a)) }
	for i := range nodes {
		r := &nodes[i]
		r.ID, r.Line, r.Entries = newIDs[r.ID], 0, override.Compact(scene.MapReferences(r.Entries, fromTop))
	}
	return nodes, moved
}

// shows reports whether a component has surfaces, of its own or from another scene.
func shows(e scene.Entry) bool {
	_, draws := e.Component.(scene.Renderable)
	return draws || document.InstanceSource(e.Component) != ""
}

// isMaterial reports whether a component only changes the look of others.
func isMaterial(e scene.Entry) bool {
	_, shades := e.Component.(scene.HasMaterial)
	return shades && !shows(e)
}
