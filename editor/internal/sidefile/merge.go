package sidefile

import (
	"fmt"
	"slices"

	"diorama/scene"
)

// MergeKeepingBoth is [scene.Merge] for when theirs is about to be overwritten. A conflict's message can give
// the value of a field that lost, but not the content of a side file. So where that conflicts, the node
// gets a hidden child with the same merge decided for theirs.
func MergeKeepingBoth(base, ours, theirs *scene.File) (*scene.File, []scene.Conflict) {
	merged, conflicts := scene.Merge(base, ours, theirs)
	if len(conflicts) == 0 || !hasBulky(theirs) {
		return merged, conflicts
	}
	reversed, _ := scene.Merge(base, theirs, ours)
	for r, c := range reversed.Nodes.Bulky() {
		i := slices.IndexFunc(merged.Nodes, func(other scene.Record) bool { return other.ID == r.ID })
		if i < 0 || !lacksContent(merged.Nodes[i:i+1], c) {
			continue
		}
		name := merged.Nodes[i].Name
		side := c.SideFile()
		side.Name = ""
		spare := scene.NewRecord(name+" (theirs)", scene.Identity(), c.WithSideFile(side))
		spare.Hidden = true
		merged.Nodes = addChild(merged.Nodes, i, spare)
		what := fmt.Sprintf("their %s is in its hidden child %q", c.Element(), spare.Name)
		conflicts = append(conflicts, scene.Conflict{ID: r.ID, Name: name, What: what})
	}
	return merged, conflicts
}

func hasBulky(f *scene.File) bool {
	for range f.Nodes.Bulky() {
		return true
	}
	return false
}

// lacksContent reports whether c has content that none of some nodes holds.
func lacksContent(nodes scene.Tree, c scene.Bulky) bool {
	for _, held := range nodes.Bulky() {
		if held.SideFile().SameContent(c.SideFile()) {
			return false
		}
	}
	return c.SideFile().Content != nil
}

// addChild makes child the first child of node parent.
func addChild(tree scene.Tree, parent int, child scene.Record) scene.Tree {
	for i := range tree {
		if int(tree[i].Parent) > parent {
			tree[i].Parent++
		}
	}
	child.Parent = int32(parent)
	return slices.Insert(tree, parent+1, child)
}
