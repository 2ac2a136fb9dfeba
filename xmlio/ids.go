package xmlio

import (
	"fmt"

	"diorama/scene"
)

// fillIDs gives an id to each node whose own is missing or repeated. It comes from the
// parent's id and the node's name, so it is the same on every open, and survives most edits of the file.
func fillIDs(nodes scene.Tree) {
	taken := make(map[scene.ID]struct{}, len(nodes))
	for i := range nodes {
		if _, repeated := taken[nodes[i].ID]; repeated {
			nodes[i].ID = 0
		}
		taken[nodes[i].ID] = struct{}{}
	}
	type namesake struct {
		parent scene.ID
		name   string
	}
	tries := map[namesake]uint64{}
	for i := range nodes {
		key := namesake{name: nodes[i].Name}
		if nodes[i].ID == 0 && nodes[i].Parent >= 0 {
			key.parent = nodes[nodes[i].Parent].ID
		}
		for nodes[i].ID == 0 {
			tries[key]++
			id := scene.IDFrom(fmt.Sprintf("%v/%d/%s", key.parent, tries[key], key.name))
			if _, repeated := taken[id]; !repeated {
				nodes[i].ID, taken[id] = id, struct{}{}
			}
		}
	}
}
