package scene

import (
	"fmt"
	"hash/maphash"
	"maps"
	"slices"

	"diorama/scene/internal/align"
)

// This file finds which nodes of two versions are the same where ids cannot say. The id that is made up for a node
// without one depends on its place among its namesakes, so it passes to another node when an earlier one is deleted.

// matching pairs the nodes of an earlier version of a scene with those of a later one.
type matching struct {
	earlier, later fingerprinted
	// laterID and earlierID give the other id of each node that both versions have.
	laterID, earlierID map[ID]ID
	// doubtful are the earlier nodes whose fate in the later version is only a guess.
	doubtful map[ID]bool
}

func hasMadeUpIDs(f *File) bool { return f != nil && len(f.MadeUpIDs) > 0 }

func match(earlier, later fingerprinted) *matching {
	m := &matching{earlier, later, map[ID]ID{}, map[ID]ID{}, map[ID]bool{}}
	followed := m.pairByID()
	m.pairChildren(0, 0)
	// Parents come first, so each is paired by the time that its turn comes.
	for i := range later.Nodes {
		id := later.Nodes[i].ID
		if was := m.earlierID[id]; was != 0 {
			m.pairChildren(was, id)
		}
	}
	m.doubtLostNodes()
	if m.idsHaveShifted() {
		for _, id := range followed {
			m.doubtful[id] = true
		}
	}
	return m
}

func (m *matching) pair(was, now ID) { m.laterID[was], m.earlierID[now] = now, was }

// pairByID pairs the nodes whose ids are their own. It also pairs, and returns, those that have kept a made-up id
// under another name or parent, which only happens when the editor renames or reparents them.
func (m *matching) pairByID() (followed []ID) {
	existed := make(map[uint64]bool, len(m.earlier.Nodes))
	for _, traits := range m.earlier.traits {
		existed[traits.Whole] = true
	}
	for i := range m.later.Nodes {
		now := &m.later.Nodes[i]
		was, whole := m.earlier.record(now.ID), m.later.traits[now.ID].Whole
		switch {
		case was == nil || m.later.MadeUpIDs[now.ID]:
		case !m.earlier.MadeUpIDs[now.ID]:
			m.pair(now.ID, now.ID)
		case existed[whole] && whole != m.earlier.traits[now.ID].Whole:
			// It is another of the earlier nodes, unchanged, to which the id has passed.
		case was.Name != now.Name || m.earlier.parent(was) != m.later.parent(now):
			m.pair(now.ID, now.ID)
			followed = append(followed, now.ID)
		}
	}
	return followed
}

// pairChildren pairs the children of a node's two versions that are still unpaired, among their namesakes.
func (m *matching) pairChildren(was, now ID) {
	earlier := m.earlier.unpairedChildren(was, m.laterID)
	for name, later := range m.later.unpairedChildren(now, m.earlierID) {
		if m.earlier.anyMadeUp(earlier[name]) || m.later.anyMadeUp(later) {
			m.pairNamesakes(earlier[name], later, m.doubtful[was])
		}
	}
}

func (m *matching) pairNamesakes(earlier, later []ID, parentInDoubt bool) {
	pairs, doubtful := align.Namesakes(m.earlier.traitsOf(earlier), m.later.traitsOf(later))
	for i, pair := range pairs {
		if pair >= 0 {
			m.pair(earlier[pair], later[i])
		}
	}
	for i, id := range earlier {
		if doubtful[i] || parentInDoubt {
			m.doubtful[id] = true
		}
	}
}

// doubtLostNodes doubts that the nodes without ids that seem removed really are, if any node seems new.
// Renaming a node in the text, or moving it to another parent, looks just like that.
func (m *matching) doubtLostNodes() {
	anyNew := len(m.earlierID) < len(m.later.Nodes)
	anyNewWithoutID := slices.ContainsFunc(m.later.Nodes, func(r Record) bool {
		return m.later.MadeUpIDs[r.ID] && m.earlierID[r.ID] == 0
	})
	for i := range m.earlier.Nodes {
		id := m.earlier.Nodes[i].ID
		if m.laterID[id] == 0 && (anyNewWithoutID || anyNew && m.earlier.MadeUpIDs[id]) {
			m.doubtful[id] = true
		}
	}
}

func (m *matching) idsHaveShifted() bool {
	for was, now := range m.laterID {
		if was != now {
			return true
		}
	}
	return false
}

// changed reports whether the later version has removed an earlier node, or changed it or anything inside it.
func (m *matching) changed(id ID) bool {
	now := m.later.record(m.laterID[id])
	if now == nil {
		return true
	}
	parent := m.earlier.parent(m.earlier.record(id))
	return m.earlier.traits[id].Whole != m.later.traits[now.ID].Whole || m.earlierID[m.later.parent(now)] != parent
}

// fingerprinted is a version with what its nodes can be recognised by.
type fingerprinted struct {
	version
	traits map[ID]align.Traits
}

var fingerprintSeed = maphash.MakeSeed()

func fingerprint[T comparable](value T) uint64 { return maphash.Comparable(fingerprintSeed, value) }

func fingerprints(f *File) fingerprinted {
	v := fingerprinted{versionOf(f), make(map[ID]align.Traits, len(f.Nodes))}
	type own struct {
		name           string
		transform      Transform
		hidden, locked bool
		content        uint64
	}
	// Backwards, children come before their parents.
	for i := range slices.Backward(f.Nodes) {
		r := &f.Nodes[i]
		content := fingerprint(fmt.Sprintf("%q", r.Foreign.orEmpty().Attributes))
		for _, e := range r.Entries {
			content = fingerprint([2]uint64{content, fingerprint(entryContent(e))})
		}
		comments := fingerprint(fmt.Sprintf("%q", r.Foreign.orEmpty()))
		whole := fingerprint([2]uint64{fingerprint(own{r.Name, r.Transform, r.Hidden, r.Locked, content}), comments})
		for _, child := range v.children[r.ID] {
			whole = fingerprint([2]uint64{whole, v.traits[child].Whole})
		}
		v.traits[r.ID] = align.Traits{
			Hint: uint64(r.ID), Whole: whole, Content: content, Place: fingerprint(r.Transform.Position),
		}
	}
	return v
}

func (v fingerprinted) traitsOf(ids []ID) []align.Traits {
	traits := make([]align.Traits, len(ids))
	for i, id := range ids {
		traits[i] = v.traits[id]
	}
	return traits
}

// unpairedChildren returns, by name, the children of a node that paired lacks.
func (v version) unpairedChildren(parent ID, paired map[ID]ID) map[string][]ID {
	byName := map[string][]ID{}
	for _, id := range v.children[parent] {
		if paired[id] == 0 {
			name := v.record(id).Name
			byName[name] = append(byName[name], id)
		}
	}
	return byName
}

func (v version) anyMadeUp(ids []ID) bool {
	return slices.ContainsFunc(ids, func(id ID) bool { return v.MadeUpIDs[id] })
}

// completeIDs returns a new id for every node of f. A node that is not among those paired keeps
// its own, unless that means another node in one of the other files.
func completeIDs(f *File, paired map[ID]ID, others ...*File) map[ID]ID {
	taken := map[ID]bool{}
	for _, other := range others {
		for i := range other.Nodes {
			taken[other.Nodes[i].ID] = true
		}
	}
	ids := maps.Clone(paired)
	for i := range f.Nodes {
		old := f.Nodes[i].ID
		if ids[old] != 0 {
			continue
		}
		id := old
		for taken[id] {
			id = IDFrom("after " + id.String())
		}
		ids[old], taken[id] = id, true
	}
	return ids
}

// withIDs returns a copy of f whose nodes have other ids. References follow them.
func withIDs(f *File, ids map[ID]ID) *File {
	follow := func(id ID) ID {
		if other, ok := ids[id]; ok {
			return other
		}
		return id
	}
	out := *f
	out.Nodes, out.Camera, out.MadeUpIDs = slices.Clone(f.Nodes), follow(f.Camera), nil
	for i := range out.Nodes {
		r := &out.Nodes[i]
		r.ID = follow(r.ID)
		r.Entries = followIDs(r.Entries, follow)
	}
	return &out
}

// withIDsOf returns earlier with the ids that its nodes have in later.
func withIDsOf(later, earlier *File) *File {
	if earlier == nil || later == nil || !hasMadeUpIDs(earlier) && !hasMadeUpIDs(later) {
		return earlier
	}
	m := match(fingerprints(earlier), fingerprints(later))
	return withIDs(earlier, completeIDs(earlier, m.laterID, later))
}
