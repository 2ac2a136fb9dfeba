package document

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// ClipboardText returns nodes as a scene. It has no folder, so its paths are absolute and hold in any other scene.
func ClipboardText(nodes scene.Tree) string {
	f := &scene.File{Nodes: nodes}
	attachSideFiles(f)
	return string(xmlio.Encode(f, ""))
}

var (
	// ErrNoNodes is the error of pasting text that is no scene, or an empty one.
	ErrNoNodes = errors.New("the clipboard holds no nodes")
	// bareNodes matches text whose first element, after any comments, is a node.
	bareNodes = regexp.MustCompile(`(?i)^(<!--([^-]|-[^-])*-->\s*)*<node\b`)
)

// ReadClipboard takes a whole scene, or nodes copied out of a scene's file. They have the ids that the text gives them.
func (d *Document) ReadClipboard(text string) (scene.Tree, error) {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if !strings.HasPrefix(text, "<") {
		return nil, ErrNoNodes
	}
	if bareNodes.MatchString(text) {
		text = "<diorama>" + text + "</diorama>"
	}
	f, err := xmlio.DecodeWith(asset.Join(d.Folder(), "clipboard"), []byte(text), d.Scene.Schema())
	if problem, ok := errors.AsType[asset.Problem](err); ok {
		return nil, asset.Errorf("clipboard", problem.Line, "%s", problem.Message)
	}
	if err != nil {
		return nil, err
	}
	if len(f.Nodes) == 0 {
		return nil, ErrNoNodes
	}
	for i := range f.Nodes {
		f.Nodes[i].Line = 0
		for n, e := range f.Nodes[i].Entries {
			if err := d.MayHold(e.Component); err != nil {
				return nil, err
			}
			f.Nodes[i].Entries[n].Line = 0 // It is no line of this scene's file.
		}
	}
	if err := takeSideFiles(f, d.World.Library().FS()); err != nil {
		return nil, err
	}
	return f.Nodes, nil
}

// NoteCut records that the clipboard has got a node, and whatever came after it, by a cut.
func (d *Document) NoteCut(first scene.ID) { d.history.cuts = append(d.history.cuts, first) }

// WasCut reports whether pasted nodes were cut from this document, and have not come back by an undo or a paste.
func (d *Document) WasCut(nodes scene.Tree) bool {
	isBack := func(r scene.Record) bool {
		_, found := d.Scene.ByID(r.ID)
		return found
	}
	return slices.Contains(d.history.cuts, nodes[0].ID) && !slices.ContainsFunc(nodes, isBack)
}
