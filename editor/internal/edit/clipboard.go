package edit

import (
	"diorama/editor/internal/document"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Lift returns a copy of nodes, each placed in the space whose world matrix is given. That must not be flat.
func Lift(d *document.Document, nodes []scene.Node, space mgl64.Mat4) scene.Tree {
	tree := d.Scene.Copy(nodes...)
	for i, top := 0, 0; i < len(tree); i, top = tree.End(i), top+1 {
		if from := PoseOf(d, nodes[top]); d.Scene.World(d.Scene.Parent(nodes[top])) != space {
			tree[i].Transform, _ = from.in(space, from.World)
		}
	}
	return tree
}

// Copy returns the selection as the text of a scene, placed as it is in the world.
func Copy(d *document.Document) (string, error) {
	if d.Selection.Len() == 0 {
		return "", document.ErrNoSelection
	}
	return document.ClipboardText(Lift(d, d.Selection.Tops(), mgl64.Ident4())), nil
}

// Cut is Copy, and then deletes the selection.
func Cut(d *document.Document) (string, error) {
	text, err := Copy(d)
	if err != nil {
		return "", err
	}
	return text, deleteAs(d, "Cut")
}

// Paste adds the nodes of a scene's text, with new ids, beside the active node, and selects them. They keep their place in the world.
func Paste(d *document.Document, text string) error {
	tree, err := d.ReadClipboard(text)
	if err != nil {
		return err
	}
	var parent scene.Node
	if active, ok := d.Selection.Active(); ok {
		parent = d.Scene.Parent(active)
	}
	return d.Edit("Paste", func(tx *scene.Transaction) {
		var pasted []scene.Node
		for one := range newcomers(d, tree) {
			for _, n := range tx.Insert(one, parent, scene.Node{}) {
				if pasted = append(pasted, n); d.Scene.World(parent) != mgl64.Ident4() {
					from := Pose{one[0].Transform, one[0].Transform.Matrix()}
					Place(d, tx, n, &from, from.World)
				}
			}
		}
		d.Selection.Set(pasted...)
	})
}
