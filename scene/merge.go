package scene

import (
	"fmt"
	"slices"

	"diorama/scene/internal/align"
)

// Conflict is a pair of changes that cannot both hold.
type Conflict struct {
	// ID is the node, or 0 for the scene itself.
	ID   ID
	Name string
	// What says what each side did and what the merged scene has, without the node.
	What string
}

// String returns one line that names the node.
func (c Conflict) String() string { return nodeLabel(c.ID, c.Name) + ": " + c.What }

// Merge returns base with the changes of both ours and theirs, by node and field. The result
// is a valid scene even with conflicts: of two values it has ours, and it keeps whatever one side
// removed and the other changed. base is nil if the sides have no common version.
func Merge(base, ours, theirs *File) (*File, []Conflict) {
	base, ours, theirs, doubts := withCommonIDs(base, ours, theirs)
	m := merger{base: versionOf(base), ours: versionOf(ours), theirs: versionOf(theirs)}
	m.nodes = make(map[ID]*mergedNode, len(m.ours.Nodes))
	f := m.header(base != nil)
	for i := range m.ours.Nodes {
		if r := &m.ours.Nodes[i]; m.theirs.record(r.ID) != nil {
			m.both(r.ID)
		}
	}
	m.oneSided(m.ours, "ours", "theirs")
	m.oneSided(m.theirs, "theirs", "ours")
	// Rooting a node may bring back its ancestors, which join the list.
	for i := 0; i < len(m.order); i++ {
		m.root(m.order[i])
	}
	f.Nodes = m.tree()
	m.addDoubts(doubts)
	return f, m.conflicts
}

// addDoubts adds the conflicts about the identity of nodes that no other conflict names.
func (m *merger) addDoubts(doubts []Conflict) {
	named := map[ID]bool{}
	for _, c := range m.conflicts {
		named[c.ID] = true
	}
	for _, c := range doubts {
		if !named[c.ID] {
			m.conflicts = append(m.conflicts, c)
		}
	}
}

type merger struct {
	base, ours, theirs version
	nodes              map[ID]*mergedNode
	order              []*mergedNode
	// id and name are those of the node being merged, which a conflict names.
	id        ID
	name      string
	conflicts []Conflict
	// walks counts the calls of root.
	walks int
}

type mergedNode struct {
	Record
	parent ID
	// rescued says that one side removed the node, and a conflict has said so.
	rescued bool
	// rooted says that the node's ancestors are known to end at the root.
	rooted bool
	// walk is the last call of root that passed the node. Meeting it twice in one call means a cycle.
	walk int
}

func (m *merger) conflict(format string, args ...any) {
	m.conflicts = append(m.conflicts, Conflict{m.id, m.name, fmt.Sprintf(format, args...)})
}

func (m *merger) header(hasBase bool) *File {
	f := &File{Camera: m.ours.Camera, CameraWithin: m.ours.CameraWithin, CRLF: m.ours.CRLF, Schema: m.ours.Schema}
	if hasBase && m.ours.CRLF == m.base.CRLF {
		f.CRLF = m.theirs.CRLF
	}
	base, ours, theirs := m.base.ActiveCamera(), m.ours.ActiveCamera(), m.theirs.ActiveCamera()
	if ours == base {
		f.Camera, f.CameraWithin = theirs.Split()
	} else if theirs != base && theirs != ours {
		m.disagree("active camera", m.ours.camera(), m.theirs.camera())
	}
	f.Foreign = m.foreign("", m.base.Foreign, m.ours.Foreign, m.theirs.Foreign)
	f.Trailer = mergeWhole(m, "", markupRule, m.base.Trailer, m.ours.Trailer, m.theirs.Trailer)
	return f
}

// keep puts one side's version of a node into the result.
func (m *merger) keep(side version, r *Record) *mergedNode {
	n := &mergedNode{Record: *r, parent: side.parent(r)}
	m.nodes[r.ID] = n
	m.order = append(m.order, n)
	return n
}

// both merges a node that both sides have.
func (m *merger) both(id ID) {
	base, ours, theirs := m.base.record(id), m.ours.record(id), m.theirs.record(id)
	m.id, m.name = id, ours.Name
	n := m.keep(m.ours, ours)
	ourPlace, theirPlace := m.ours.placement(ours), m.theirs.placement(theirs)
	switch {
	case ourPlace.parent == theirPlace.parent && (base == nil || m.base.parent(base) == ourPlace.parent):
		m.record(&n.Record, base, ours, theirs)
		return
	case base == nil:
		m.disagree("parent", m.ours.place(ourPlace.parent), m.theirs.place(theirPlace.parent))
	default:
		ourPlace = m.reparented(m.base.placement(base), ourPlace, theirPlace)
	}
	// The transform is settled with the parent, so the rest is merged as if the sides agreed on it.
	rest := *theirs
	rest.Transform = ours.Transform
	m.record(&n.Record, base, ours, &rest)
	n.parent, n.Transform = ourPlace.parent, ourPlace.transform
}

// record merges what a node holds into out, which starts as ours.
func (m *merger) record(out, base, ours, theirs *Record) {
	switch {
	case sameRecord(ours, theirs) || base != nil && sameRecord(base, theirs):
	case base != nil && sameRecord(base, ours) && !hasUnreadSideFile(theirs):
		*out = *theirs
	default:
		m.fields(out, base, ours, theirs)
	}
}

// oneSided takes the nodes that only one side has: those that it added, and those that the other
// removed while it worked on them.
func (m *merger) oneSided(side version, who, other string) {
	wanted, wantedBefore := side.referenced(), m.base.referenced()
	for i := range side.Nodes {
		r := &side.Nodes[i]
		if m.nodes[r.ID] != nil {
			continue
		}
		m.id, m.name = r.ID, r.Name
		base, parent := m.base.record(r.ID), side.parent(r)
		switch {
		case base == nil:
			m.keep(side, r)
			continue
		case !sameRecord(base, r) || m.base.parent(base) != parent:
			m.conflict("%s removed it and %s changed it; it is kept", other, who)
		case wanted[r.ID] && !wantedBefore[r.ID]:
			m.conflict("%s removed it and %s now refers to it; it is kept", other, who)
		case m.nodes[parent] == nil || !m.nodes[parent].rescued:
			continue
		}
		// A node that comes back brings its children: deleting it again is easier than finding them.
		m.keep(side, r).rescued = true
	}
}

// referenced returns the nodes that the file names, as its camera or in a field.
func (v version) referenced() map[ID]bool {
	ids := map[ID]bool{v.Camera: true}
	for i := range v.Nodes {
		followIDs(v.Nodes[i].Entries, func(id ID) ID {
			ids[id] = true
			return id
		})
	}
	return ids
}

// root makes sure that a node's ancestors exist and end at the root, by rescuing nodes and breaking cycles.
func (m *merger) root(start *mergedNode) {
	m.walks++
	var path []*mergedNode
	for n := start; n != nil && !n.rooted; n = m.parentOf(n) {
		if n.walk == m.walks {
			m.breakCycle(path[slices.Index(path, n):])
			m.root(start)
			return
		}
		n.walk = m.walks
		path = append(path, n)
	}
	for _, n := range path {
		n.rooted = true
	}
}

// parentOf returns a node's parent, or nil for the root. It brings back one that a side removed.
func (m *merger) parentOf(n *mergedNode) *mergedNode {
	if parent, ok := m.nodes[n.parent]; ok || n.parent == 0 {
		return parent
	}
	side, who, other := m.ours, "ours", "theirs"
	if side.record(n.parent) == nil {
		side, who, other = m.theirs, other, who
	}
	parent := m.keep(side, side.record(n.parent))
	parent.rescued = true
	if !n.rescued {
		m.id, m.name = parent.ID, parent.Name
		m.conflict("%s removed it and %s has %s in it; it is kept", other, who, nodeLabel(n.ID, n.Name))
	}
	return parent
}

// breakCycle undoes one of their reparentings. A cycle always has one, since our tree has no cycle.
func (m *merger) breakCycle(cycle []*mergedNode) {
	for _, n := range cycle {
		if ours := m.ours.record(n.ID); ours != nil && m.ours.parent(ours) != n.parent {
			m.id, m.name = n.ID, n.Name
			m.conflict("theirs put it in %s, which with ours makes a parenting cycle; it stays in %s",
				m.theirs.place(n.parent), m.ours.place(m.ours.parent(ours)))
			n.parent, n.Transform = m.ours.parent(ours), ours.Transform
			return
		}
	}
}

// children returns a merged node's children, in order.
func (m *merger) children(parent ID) []ID {
	isElsewhere := func(id ID) bool { return m.nodes[id] == nil || m.nodes[id].parent != parent }
	here := func(v version) []ID {
		return slices.DeleteFunc(slices.Clone(v.children[parent]), isElsewhere)
	}
	return align.Order(here(m.base), here(m.ours), here(m.theirs))
}

func (m *merger) tree() Tree {
	tree, tops := make(Tree, 0, len(m.order)), m.children(0)
	var add func(n *mergedNode, parent int32, depth int)
	add = func(n *mergedNode, parent int32, depth int) {
		if depth > MaxDepth {
			m.id, m.name = n.ID, n.Name
			m.conflict("the two sides together nest it more than %d deep; it is put at the top level", MaxDepth)
			tops = append(tops, n.ID)
			return
		}
		index := int32(len(tree))
		n.Parent = parent
		tree = append(tree, n.Record)
		for _, id := range m.children(n.ID) {
			add(m.nodes[id], index, depth+1)
		}
	}
	for i := 0; i < len(tops); i++ {
		add(m.nodes[tops[i]], -1, 1)
	}
	return tree
}
