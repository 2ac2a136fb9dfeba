package scene

import "slices"

// withCommonIDs returns three versions in which the same node has the same id, though some were read without ids.
// The conflicts name the nodes that one side changed, and that cannot be recognised for certain in the other.
func withCommonIDs(base, ours, theirs *File) (_, _, _ *File, doubts []Conflict) {
	if base == nil || ours == nil || theirs == nil || !slices.ContainsFunc([]*File{base, ours, theirs}, hasMadeUpIDs) {
		return base, ours, theirs, nil
	}
	earlier := fingerprints(base)
	toOurs, toTheirs := match(earlier, fingerprints(ours)), match(earlier, fingerprints(theirs))
	var baseIDs map[ID]ID
	// Ids that a file really holds are kept if possible, since later versions of that file have them too.
	if hasMadeUpIDs(ours) && !hasMadeUpIDs(theirs) {
		base, ours, baseIDs = takeIDs(toTheirs, toOurs)
	} else {
		base, theirs, baseIDs = takeIDs(toOurs, toTheirs)
	}
	if sameNodes(toOurs.later, toTheirs.later) {
		return base, ours, theirs, nil
	}
	for i := range earlier.Nodes {
		id, name := earlier.Nodes[i].ID, earlier.Nodes[i].Name
		if toOurs.doubtful[id] && toTheirs.changed(id) {
			doubts = append(doubts, doubt(baseIDs[id], name, "theirs", "ours"))
		} else if toTheirs.doubtful[id] && toOurs.changed(id) {
			doubts = append(doubts, doubt(baseIDs[id], name, "ours", "theirs"))
		}
	}
	return base, ours, theirs, doubts
}

func doubt(id ID, name, changer, other string) Conflict {
	return Conflict{id, name, changer + " changed or removed it, and without an id it is not certain which node of " +
		other + " it is; check the nodes that resemble it"}
}

func sameNodes(a, b fingerprinted) bool {
	return slices.EqualFunc(a.children[0], b.children[0], func(x, y ID) bool {
		return a.traits[x].Whole == b.traits[y].Whole
	})
}

// takeIDs gives the ids of one side, the keeper, to the base and to the other side.
// baseIDs has the new id of each node of the base.
func takeIDs(toKeeper, toOther *matching) (base, other *File, baseIDs map[ID]ID) {
	keeper, side := toKeeper.later, toOther.later
	baseIDs = completeIDs(toKeeper.earlier.File, toKeeper.laterID, keeper.File)
	base = withIDs(toKeeper.earlier.File, baseIDs)

	// What both sides added is one node if it has the same id of its own, or is the same in every way.
	type addition struct {
		parent ID
		whole  uint64
	}
	added := map[addition][]ID{}
	for i := range keeper.Nodes {
		if r := &keeper.Nodes[i]; toKeeper.earlierID[r.ID] == 0 {
			key := addition{keeper.parent(r), keeper.traits[r.ID].Whole}
			added[key] = append(added[key], r.ID)
		}
	}
	ids, shared := map[ID]ID{}, map[ID]bool{}
	for i := range side.Nodes {
		id := side.Nodes[i].ID
		addedByKeeper := keeper.record(id) != nil && toKeeper.earlierID[id] == 0
		if was := toOther.earlierID[id]; was != 0 {
			ids[id] = baseIDs[was]
		} else if addedByKeeper && !side.MadeUpIDs[id] && !keeper.MadeUpIDs[id] {
			ids[id], shared[id] = id, true
		}
	}
	for i := range side.Nodes {
		r := &side.Nodes[i]
		parent, parentIsKnown := ids[side.parent(r)]
		key := addition{parent, side.traits[r.ID].Whole}
		twins := added[key]
		if ids[r.ID] != 0 || len(twins) == 0 || r.Parent >= 0 && !parentIsKnown {
			continue
		}
		if !shared[twins[0]] && (side.MadeUpIDs[r.ID] || keeper.MadeUpIDs[twins[0]]) {
			ids[r.ID], added[key] = twins[0], twins[1:]
		}
	}
	return base, withIDs(side.File, completeIDs(side.File, ids, base, keeper.File)), baseIDs
}
