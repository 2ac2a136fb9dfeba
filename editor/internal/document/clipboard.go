package document

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// lift returns a copy of nodes, each placed in the space whose world matrix is given. That must not be flat.
func (d *Document) lift(nodes []scene.Node, space mgl64.Mat4) scene.Tree {
	tree := d.Scene.Copy(nodes...)
	for i, top := 0, 0; i < len(tree); i, top = tree.End(i), top+1 {
		if from := d.poseOf(nodes[top]); d.Scene.World(d.Scene.Parent(nodes[top])) != space {
			tree[i].Transform, _ = from.in(space, from.world)
		}
	}
	return tree
}

// clipboardText returns nodes as a scene. It has no folder, so its paths are absolute and hold in any other scene.
func clipboardText(nodes scene.Tree) string {
	f := &scene.File{Nodes: nodes}
	attachSculpting(f)
	return string(xmlio.Encode(f, ""))
}

// Copy returns the selection as the text of a scene, placed as it is in the world.
func (d *Document) Copy() (string, error) {
	if d.Selection.Len() == 0 {
		return "", errNoSelection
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

var (
	errNoNodes = errors.New("the clipboard holds no nodes")
	// bareNodes matches text whose first element, after any comments, is a node.
	bareNodes = regexp.MustCompile(`(?i)^(<!--([^-]|-[^-])*-->\s*)*<node\b`)
)

// readClipboard takes a whole scene, or nodes copied out of a scene's file.
func (d *Document) readClipboard(text string) (scene.Tree, error) {
	if text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")); !strings.HasPrefix(text, "<") {
		return nil, errNoNodes
	}
	if bareNodes.MatchString(text) {
		text = "<diorama>" + text + "</diorama>"
	}
	f, err := xmlio.Decode(asset.Join(d.Folder(), "clipboard"), []byte(text))
	if problem, ok := errors.AsType[asset.Problem](err); ok {
		return nil, asset.Errorf("clipboard", problem.Line, "%s", problem.Message)
	}
	if err != nil {
		return nil, err
	}
	if len(f.Nodes) == 0 {
		return nil, errNoNodes
	}
	for i := range f.Nodes {
		for n, e := range f.Nodes[i].Entries {
			if err := d.mayHold(e.Component); err != nil {
				return nil, err
			}
			f.Nodes[i].Entries[n].Line = 0 // It is no line of this scene's file.
		}
	}
	if err := takeSculpting(f, d.World.Library().FS()); err != nil {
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
		var pasted []scene.Node
		for one := range d.newcomers(tree) {
			for _, n := range tx.Insert(one, parent, scene.Node{}) {
				if pasted = append(pasted, n); d.Scene.World(parent) != mgl64.Ident4() {
					from := pose{one[0].Transform, one[0].Transform.Matrix()}
					d.place(tx, n, &from, from.world)
				}
			}
		}
		d.Selection.Set(pasted...)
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
	if err != nil && err != errNoNodes {
		return err
	}
	if len(tree) == 0 || len(tree[0].Entries) == 0 {
		return errors.New("the clipboard holds no component")
	}
	pasted := tree[0].Entries
	if over != nil {
		i := slices.IndexFunc(pasted, func(e scene.Entry) bool { return e.Component.Element() == over.Component.Element() })
		if i < 0 {
			return fmt.Errorf("the clipboard holds no %s", over.Component.Element())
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
