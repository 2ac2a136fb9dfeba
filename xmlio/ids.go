package xmlio

import (
	"fmt"
	"slices"

	"diorama/scene"
)

// fillIDs gives an id to each node whose own is missing or repeated. It comes from the
// parent's id and the node's name, so it is the same on every open, and survives most edits of the file.
func fillIDs(nodes scene.Tree) {
	// In a large file a sorted list is several times quicker than a map.
	given := make([]scene.ID, len(nodes))
	for i := range nodes {
		given[i] = nodes[i].ID
	}
	slices.Sort(given)
	clearRepeats(nodes, given)
	made := map[scene.ID]bool{}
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
			if _, taken := slices.BinarySearch(given, id); !taken && !made[id] {
				nodes[i].ID, made[id] = id, true
			}
		}
	}
}

// clearRepeats leaves each id on the first node that has it. ids are those of the nodes, sorted.
func clearRepeats(nodes scene.Tree, ids []scene.ID) {
	seen := map[scene.ID]bool{} // only of those that repeat
	for i := 1; i < len(ids); i++ {
		if ids[i] == ids[i-1] {
			seen[ids[i]] = false
		}
	}
	for i := range nodes {
		if before, repeats := seen[nodes[i].ID]; before {
			nodes[i].ID = 0
		} else if repeats {
			seen[nodes[i].ID] = true
		}
	}
}
