package inspect

import (
	"errors"
	"fmt"
	"slices"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// CopyComponent returns a component as the text of a scene with one node.
func CopyComponent(e scene.Entry) string {
	holder := scene.NewRecord("", scene.Identity())
	holder.Entries = []scene.Entry{e}
	return document.ClipboardText(scene.Tree{holder})
}

// PasteComponents gives every selected node the components of the first node in a scene's text.
// One that a node can have only once replaces the node's own. If over is not nil, only that one is replaced.
func PasteComponents(d *document.Document, text string, over *Shared) error {
	tree, err := d.ReadClipboard(text)
	if err != nil && err != document.ErrNoNodes {
		return err
	}
	if len(tree) == 0 || len(tree[0].Entries) == 0 {
		return errors.New("the clipboard holds no component")
	}
	pasted := tree[0].Entries
	if over != nil {
		element := over.Component.Element()
		i := slices.IndexFunc(pasted, func(e scene.Entry) bool { return e.Component.Element() == element })
		if i < 0 {
			return fmt.Errorf("the clipboard holds no %s", element)
		}
		pasted = pasted[i : i+1]
	}
	return d.EditSelection("Paste component", func(tx *scene.Transaction, _ []scene.Node) {
		nodes := d.Selection.Nodes()
		if over != nil {
			nodes = over.Nodes(d)
		}
		for _, n := range nodes {
			entries := slices.Clone(d.Scene.Entries(n))
			for _, e := range pasted {
				t, i := scene.TypeOf(e.Component), -1
				if over != nil {
					i = document.EntryIndex(entries, t, over.Nth)
				} else if !t.Repeats {
					i = document.EntryIndex(entries, t, 0)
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
