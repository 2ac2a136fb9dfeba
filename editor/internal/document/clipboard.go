package document

import (
	"errors"
	"regexp"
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

// ReadClipboard takes a whole scene, or nodes copied out of a scene's file.
func (d *Document) ReadClipboard(text string) (scene.Tree, error) {
	if text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")); !strings.HasPrefix(text, "<") {
		return nil, ErrNoNodes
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
		return nil, ErrNoNodes
	}
	for i := range f.Nodes {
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
	return f.Nodes.Renewed(), nil
}
