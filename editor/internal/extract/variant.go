package extract

import (
	"errors"

	"diorama/editor/internal/document"
	"diorama/editor/internal/override"
	"diorama/engine"
	"diorama/scene"
	"diorama/xmlio"
)

// CanMakeVariant reports whether a node is one of the scene's own instances of a prefab.
func CanMakeVariant(d *document.Document, n scene.Node) bool {
	prefab, ok := scene.Get[scene.Prefab](d.Scene, n)
	return ok && prefab.Src != "" && !d.Scene.IsInner(n)
}

// MakeVariant moves the active instance's prefab and overrides into a new file, which the instance then shows.
// An override that refers to a node outside the instance stays with it.
func MakeVariant(w *document.Workspace, d *document.Document, file string) error {
	n, _ := d.Selection.Active()
	if !CanMakeVariant(d, n) {
		return errors.New("select an instance of a prefab to make a variant of")
	}
	if err := refuseInUse(w, file); err != nil {
		return err
	}
	prefab, _ := scene.Get[scene.Prefab](d.Scene, n)
	varied := scene.NewRecord(engine.NameOf(string(prefab.Src)), scene.Identity(), prefab)
	instance, inVariant := d.Scene.Address(n), scene.AddressOf(varied.ID)
	var kept []scene.Entry
	for _, e := range d.Scene.Entries(n) {
		switch c := e.Component.(type) {
		case scene.Prefab:
			e.Component = scene.Prefab{Src: scene.Asset(file)}
		case scene.Override:
			if !override.LeadsOut(c, instance) {
				varied.Entries = append(varied.Entries, e)
				continue
			}
			c.Node = inVariant.Join(c.Node)
			e.Component = c
		}
		kept = append(kept, e)
	}
	varied.Entries = scene.MapReferences(varied.Entries, func(a scene.Address) scene.Address {
		return inVariant.Join(a.From(instance))
	})
	return d.Edit("Make variant", func(tx *scene.Transaction) {
		tx.SetEntries(n, kept)
		override.Follow(tx, d.Scene, func(a scene.Address) scene.Address {
			if a == instance || !instance.Contains(a) {
				return a
			}
			return instance.Join(inVariant).Join(a.From(instance))
		})
		tx.Fail(xmlio.Save(&scene.File{Nodes: scene.Tree{varied}}, file))
		// The library may remember an earlier file of that name.
		d.World.Library().Reload(file)
	})
}
