package document

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"diorama/engine"
	"diorama/resources"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// Add adds a node at the top level of the scene, and selects it.
func (d *Document) Add(name string, t scene.Transform, components ...scene.Component) error {
	t.Position = millimetres(t.Position)
	return d.Edit("Add "+name, func(tx *scene.Transaction) {
		d.Selection.Set(tx.Add(scene.Node{}, d.Scene.FreeName(name), t, components...))
	})
}

// IsScene reports whether a file's name is that of a scene.
func IsScene(name string) bool {
	return strings.EqualFold(path.Ext(name), ".xml") && !engine.IsModel(name) || xmlio.IsDotScene(name)
}

// ComponentFor returns the component that shows a file: a model, a prefab, or a quad for an image.
func ComponentFor(name string) (scene.Component, error) {
	switch {
	case engine.IsModel(name):
		return scene.Model{Src: scene.Asset(name)}, nil
	case IsScene(name):
		return scene.Prefab{Src: scene.Asset(name)}, nil
	case formats.IsImage(name):
		return scene.NewQuad(scene.Asset(name)), nil
	}
	return nil, fmt.Errorf("%s is not a model (%s), a scene or an image", path.Base(name), strings.Join(formats.ModelExtensions(), ", "))
}

// Import adds a node for each file at a point, and selects them. Several stand in rows, spacing metres apart.
func (d *Document) Import(files []string, at mgl64.Vec3, spacing float64) error {
	name := "Import " + fmt.Sprint(len(files), " files")
	if len(files) == 1 {
		name = "Import " + path.Base(files[0])
	}
	columns := int(math.Ceil(math.Sqrt(float64(len(files)))))
	return d.Edit(name, func(tx *scene.Transaction) {
		var added []scene.Node
		for i, file := range files {
			c, err := ComponentFor(file)
			tx.Fail(cmp.Or(err, d.mayHold(c)))
			place := at.Add(mgl64.Vec3{float64(i % columns), 0, float64(i / columns)}.Mul(spacing))
			added = append(added, tx.Add(scene.Node{}, d.Scene.FreeName(engine.NameOf(file)), scene.At(millimetres(place)), c))
		}
		d.Selection.Set(added...)
	})
}

// mayHold refuses a prefab or section of the document's own file.
func (d *Document) mayHold(c scene.Component) error {
	if src := instanceSource(c); src != "" && resolved(d.World.Library(), src) == d.file {
		return fmt.Errorf("%s cannot hold itself", d.Title())
	}
	return nil
}

func instanceSource(c scene.Component) string {
	switch c := c.(type) {
	case scene.Prefab:
		return string(c.Src)
	case scene.Section:
		return string(c.Src)
	}
	return ""
}

// Replace makes every selected node that shows a model or a prefab show another file instead.
func (d *Document) Replace(file string) error {
	c, err := ComponentFor(file)
	if _, isImage := c.(scene.Quad); isImage {
		err = fmt.Errorf("%s is an image, not a model or a scene", path.Base(file))
	}
	if err == nil && len(d.SelectedModels()) == 0 {
		err = fmt.Errorf("no selected node has a model to replace")
	}
	return d.Edit("Replace model", func(tx *scene.Transaction) {
		tx.Fail(cmp.Or(err, d.mayHold(c)))
		for _, n := range d.Selection.Nodes() {
			if i := modelIndex(d.Scene.Entries(n)); i >= 0 {
				tx.SetComponent(n, i, c)
			}
		}
	})
}

// Unpack replaces the model, prefab or section of each selected node with child nodes that show the same.
func (d *Document) Unpack() error {
	d.World.Update()
	nodes := slices.DeleteFunc(slices.Clone(d.Selection.Nodes()), func(n scene.Node) bool { return !d.CanUnpack(n) })
	if len(nodes) == 0 {
		return fmt.Errorf("select a whole model, a prefab or a section to unpack")
	}
	return d.Edit("Unpack", func(tx *scene.Transaction) {
		for _, n := range nodes {
			d.unpack(tx, n)
		}
	})
}

// CanUnpack reports whether a node shows a whole model, a prefab or a section.
func (d *Document) CanUnpack(n scene.Node) bool {
	_, _, ok := d.packed(n)
	return ok
}

func (d *Document) packed(n scene.Node) (index int, key resources.Key, ok bool) {
	for i, e := range d.Scene.Entries(n) {
		switch c := e.Component.(type) {
		case scene.Model:
			key, ok = c.Key(), c.Part == "" && c.Key().Type == resources.Model && !strings.HasPrefix(string(c.Src), "builtin:")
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

func (d *Document) unpack(tx *scene.Transaction, n scene.Node) {
	index, key, _ := d.packed(n)
	var tree scene.Tree
	r := d.World.Library().Find(key)
	if model, ok := resources.DataOf[*resources.ModelData](r); ok {
		tree = scene.Unpack(scene.Asset(key.Name), model).Renewed()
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
	d.Rows.Expand(n, true)
}

// shows reports whether a component has surfaces, of its own or from another scene.
func shows(e scene.Entry) bool {
	_, draws := e.Component.(scene.Renderable)
	return draws || instanceSource(e.Component) != ""
}

// isMaterial reports whether a component only changes the look of others.
func isMaterial(e scene.Entry) bool {
	_, shades := e.Component.(scene.HasMaterial)
	return shades && !shows(e)
}
