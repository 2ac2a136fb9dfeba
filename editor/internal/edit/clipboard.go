package edit

import (
	"slices"

	"diorama/editor/internal/document"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Copy returns the selection as the text of a scene, placed as it is in the world.
func Copy(d *document.Document) (string, error) {
	if d.Selection.Len() == 0 {
		return "", document.ErrNoSelection
	}
	return document.ClipboardText(Lift(d.Scene, d.Selection.Tops(), mgl64.Ident4())), nil
}

// Cut is Copy, and then deletes the selection.
func Cut(d *document.Document) (string, error) {
	text, err := Copy(d)
	if err != nil {
		return "", err
	}
	// An inner node's id belongs in no file, so it is pasted as a copy.
	if tops := d.Selection.Tops(); !slices.ContainsFunc(tops, d.Scene.IsInner) {
		d.NoteCut(d.Scene.ID(tops[0]))
	}
	return text, deleteAs(d, "Cut")
}

// Paste adds the nodes of a scene's text beside the active node, and selects them. They keep their place in the world.
// They get new ids, except in the first paste after a cut: that is a move, so references to them must hold.
func Paste(d *document.Document, text string) error {
	tree, err := d.ReadClipboard(text)
	if err != nil {
		return err
	}
	if !d.WasCut(tree) {
		tree = tree.Renewed()
	}
	var parent scene.Node
	if active, ok := d.Selection.Active(); ok {
		parent = d.Scene.Parent(d.Outermost(active))
	}
	inWorldSpace := d.Scene.World(parent) == mgl64.Ident4()
	return d.Edit("Paste", func(tx *scene.Transaction) {
		var pasted []scene.Node
		for one := range newcomers(d, tree) {
			for _, n := range tx.Insert(one, parent, scene.Node{}) {
				pasted = append(pasted, n)
				if !inWorldSpace {
					from := Pose{one[0].Transform, one[0].Transform.Matrix()}
					Place(d, tx, n, &from, from.World)
				}
			}
		}
		d.Selection.Set(pasted...)
	})
}

// Lift returns a copy of nodes, each placed in the space whose world matrix is given. That must not be flat.
func Lift(s *scene.Scene, nodes []scene.Node, space mgl64.Mat4) scene.Tree {
	tree := s.Copy(nodes...)
	record := 0
	for _, n := range nodes {
		if s.World(s.Parent(n)) != space {
			from := Pose{s.Transform(n), s.World(n)}
			tree[record].Transform, _ = from.in(space, from.World)
		}
		record = tree.End(record)
	}
	return tree
}
