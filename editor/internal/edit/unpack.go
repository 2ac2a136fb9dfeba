package edit

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/document"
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
	r := d.World.Library().Find(key)
	if model, ok := resources.DataOf[*resources.ModelData](r); ok {
		tree = scene.Unpack(scene.Asset(key.Name), model).Renewed()
		keepPose(tree, d.Scene.Entries(n)[index].Component.(scene.Model))
	} else if content, ok := resources.DataOf[*engine.SceneData](r); ok && r.Count() > 0 {
		tree = content.Nodes.Renewed()
	} else {
		tx.Fail(fmt.Errorf("%s is not loaded, so it cannot be unpacked", path.Base(key.Name)))
	}
	// A material reaches into its node's prefab but not into its children, so it goes to each that shows something.
	var kept, materials []scene.Entry
	for i, e := range d.Scene.Entries(n) {
		if isMaterial(e) {
			materials = append(materials, e)
		}
		if i != index {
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
