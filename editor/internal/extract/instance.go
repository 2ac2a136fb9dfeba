// Package extract moves nodes out of a scene into files of their own: prefabs and sections.
package extract

import (
	"errors"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/engine"
	"diorama/geom"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// MakePrefab moves the selection into a new scene file, and puts an instance of that in its place.
func MakePrefab(w *document.Workspace, d *document.Document, file string) error {
	return extract(w, d, "Make prefab", file, scene.Prefab{Src: scene.Asset(file)})
}

// MakeSection moves the selection into a new scene file, which streams in when the viewer comes near.
func MakeSection(w *document.Workspace, d *document.Document, file string) error {
	return extract(w, d, "Make section", file, sectionAround(file, d.SelectionBounds().Size().Len()/2))
}

// sectionAround returns a section whose content, of some radius, has loaded well before the viewer reaches it.
func sectionAround(file string, radius float64) scene.Section {
	section := scene.NewSection(scene.Asset(file))
	section.Load = max(section.Load, math.Ceil(radius*3/10)*10)
	section.Unload = section.Load * 1.25
	return section
}

func refuseInUse(w *document.Workspace, file string) error {
	if w.InUse(file) {
		return asset.Errorf(file, 0, "is in use by an open scene; choose another name")
	}
	return nil
}

func extract(w *document.Workspace, d *document.Document, step, file string, c scene.Component) error {
	if err := refuseInUse(w, file); err != nil {
		return err
	}
	if slices.ContainsFunc(d.Selection.Tops(), d.Scene.IsInner) {
		return errors.New("what is inside an instance cannot move into another file: edit its own, or unpack it")
	}
	footing := edit.Footing(d)
	return d.EditSelection(step, func(tx *scene.Transaction, tops []scene.Node) {
		instance := edit.StandFor(d, tx, tops, engine.NameOf(file), footing, c)
		if !d.Scene.Has(instance) {
			return
		}
		content := liftInto(d.Scene, tops, d.Scene.Parent(instance), d.Scene.World(instance))
		if _, isPrefab := c.(scene.Prefab); isPrefab && len(tops) == 1 {
			// The instance takes the node's own place. A section must stay by its content, since it loads by distance.
			top := &content[0]
			tx.SetTransform(instance, d.Scene.Transform(tops[0]))
			tx.SetHidden(instance, top.Hidden)
			tx.SetLocked(instance, top.Locked)
			top.Transform, top.Hidden, top.Locked = scene.Identity(), false, false
		} else if _, ok := geom.Invert(new(d.Scene.World(instance))); !ok {
			tx.Fail(edit.FlatError(d.Label(d.Scene.Parent(instance))))
			return
		}
		id, moves := d.Scene.ID(instance), relocation{}
		moves.add(content, id)
		overrides := moves.cutLoose(d.Scene, content, id)
		for _, n := range tops {
			tx.Remove(n)
		}
		moves.follow(tx, d.Scene, map[scene.ID][]scene.Entry{id: overrides})
		d.Selection.Set(instance)
		tx.Fail(xmlio.Save(&scene.File{Nodes: content}, file))
		// The library may remember an earlier file of that name.
		d.World.Library().Reload(file)
	})
}

// liftInto returns a copy of nodes for the file of an instance, which has some parent and world matrix.
// A node that leaves a hidden or locked parent behind is hidden or locked itself.
func liftInto(s *scene.Scene, nodes []scene.Node, parent scene.Node, world mgl64.Mat4) scene.Tree {
	tree := edit.Lift(s, nodes, world)
	record := 0
	for _, top := range nodes {
		for left := s.Parent(top); !s.Within(parent, left); left = s.Parent(left) {
			tree[record].Hidden = tree[record].Hidden || s.Hidden(left)
			tree[record].Locked = tree[record].Locked || s.Locked(left)
		}
		record = tree.End(record)
	}
	return tree
}
