package xmlio

import (
	"fmt"
	"slices"

	"diorama/scene"
)

// fillIDs gives an id to each node whose own is missing or repeated. It comes from the parent's id, the node's name
// and its place among its namesakes, so it is the same on every open. The result is for [scene.File.MadeUpIDs].
func fillIDs(nodes scene.Tree) (made map[scene.ID]bool) {
	// In a large file a sorted list is several times quicker than a map.
	given := make([]scene.ID, len(nodes))
	for i := range nodes {
		given[i] = nodes[i].ID
	}
	slices.Sort(given)
	// Which holder of a repeated id is the original is a guess too.
	made = clearRepeats(nodes, given)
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
				nodes[i].ID = id
				made[id] = true
			}
		}
	}
	if len(made) == 0 {
		return nil
	}
	return made
}

// clearRepeats leaves each id on the first node that has it, and returns those that were repeated.
// ids are those of the nodes, sorted.
func clearRepeats(nodes scene.Tree, ids []scene.ID) (repeated map[scene.ID]bool) {
	repeated = map[scene.ID]bool{}
	for i := 1; i < len(ids); i++ {
		if ids[i] == ids[i-1] && ids[i] != 0 {
			repeated[ids[i]] = true
		}
	}
	seen := map[scene.ID]bool{}
	for i := range nodes {
		if id := nodes[i].ID; seen[id] {
			nodes[i].ID = 0
		} else if repeated[id] {
			seen[id] = true
		}
	}
	return repeated
}
