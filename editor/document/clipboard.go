package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// lift returns a copy of nodes, each placed in the space whose world matrix is given.
func (d *Document) lift(nodes []scene.Node, space mgl64.Mat4) scene.Tree {
	tree := d.Scene.Copy(nodes...)
	toSpace, _ := geom.Invert(&space)
	for i, top := 0, 0; i < len(tree); i, top = tree.End(i), top+1 {
		if n := nodes[top]; d.Scene.World(d.Scene.Parent(n)) != space {
			tree[i].Transform = scene.Decompose(toSpace.Mul4(d.Scene.World(n)), tree[i].Transform)
		}
	}
	return tree
}

// clipboardText returns nodes as a scene. It has no folder, so its paths are absolute and hold in any other scene.
func clipboardText(nodes scene.Tree) string {
	return string(xmlio.Encode(&scene.File{Nodes: nodes}, ""))
}

// Copy returns the selection as the text of a scene, placed as it is in the world.
func (d *Document) Copy() (string, error) {
	if d.Selection.Len() == 0 {
		return "", ErrNoSelection
	}
	return clipboardText(d.lift(d.Selection.Tops(), mgl64.Ident4())), nil
}

// Cut is Copy, and then deletes the selection.
func (d *Document) Cut() (string, error) {
	text, err := d.Copy()
	if err != nil {
		return "", err
	}
	return text, d.delete("Cut")
}

// readClipboard takes a whole scene, or nodes copied out of a scene's file.
func (d *Document) readClipboard(text string) (scene.Tree, error) {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "<node") {
		text = "<diorama>" + text + "</diorama>"
	}
	if !strings.HasPrefix(text, "<") {
		return nil, errors.New("the clipboard holds no nodes")
	}
	f, err := xmlio.Decode(asset.Join(d.Folder(), "clipboard"), []byte(text))
	if problem, ok := errors.AsType[asset.Problem](err); ok {
		return nil, asset.Errorf("clipboard", problem.Line, "%s", problem.Message)
	}
	if err != nil {
		return nil, err
	}
	return f.Nodes.Renewed(), nil
}

// Paste adds the nodes of a scene's text, with new ids, beside the active node, and selects them. They keep their place in the world.
func (d *Document) Paste(text string) error {
	tree, err := d.readClipboard(text)
	if err != nil {
		return err
	}
	var parent scene.Node
	if active, ok := d.Selection.Active(); ok {
		parent = d.Scene.Parent(active)
	}
	return d.Edit("Paste", func(tx *scene.Transaction) {
		d.Selection.Set()
		for i := 0; i < len(tree); i = tree.End(i) {
			one := subtree(tree, i)
			one[0].Name = d.Scene.FreeName(one[0].Name)
			for _, n := range tx.Insert(one, parent, scene.Node{}) {
				if d.Selection.Add(n); d.Scene.World(parent) != mgl64.Ident4() {
					tx.SetWorld(n, one[0].Transform.Matrix())
				}
			}
		}
	})
}

// CopyComponent returns a component as the text of a scene with one node.
func CopyComponent(e scene.Entry) string {
	holder := scene.NewRecord("", scene.Identity())
	holder.Entries = []scene.Entry{e}
	return clipboardText(scene.Tree{holder})
}

// PasteComponents gives every selected node the components of the first node in a scene's text.
// One that a node can have only once replaces the node's own. If over is not nil, only that one is replaced.
func (d *Document) PasteComponents(text string, over *Shared) error {
	tree, err := d.readClipboard(text)
	if err != nil || len(tree) == 0 || len(tree[0].Entries) == 0 {
		return errors.New("the clipboard holds no component")
	}
	pasted := tree[0].Entries
	if over != nil {
		i := entryIndex(pasted, over.Type, 0)
		if i < 0 {
			return fmt.Errorf("the clipboard holds no %s", over.Type.Element)
		}
		pasted = pasted[i : i+1]
	}
	return d.editSelection("Paste component", func(tx *scene.Transaction, _ []scene.Node) {
		for _, n := range d.Selection.Nodes() {
			entries := slices.Clone(d.Scene.Entries(n))
			for _, e := range pasted {
				t, i := scene.TypeOf(e.Component), -1
				if over != nil {
					i = entryIndex(entries, t, over.Nth)
				} else if !t.Repeats {
					i = entryIndex(entries, t, 0)
				}
				if i >= 0 {
					entries[i] = e
				} else {
					entries = append(entries, e)
				}
			}
			tx.SetEntries(n, entries)
		}
	})
}
