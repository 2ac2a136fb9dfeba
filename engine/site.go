package engine

import (
	"iter"
	"slices"

	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// siteOf returns an object as a [scene.Site].
func (ds *derivers) siteOf(id objectID) scene.Site {
	if o := ds.objects.at(id); o.from == nil {
		return ownSite{ds, o.node}
	}
	return innerSite{ds, id}
}

// Near implements [scene.Site] for both kinds of site.
func (ds *derivers) Near(t *scene.Type, box geom.Box) []scene.Site {
	found := ds.near(region{ds.influenceOf(t), box})
	// Object ids follow the order in which files loaded, and a shape must not.
	slices.SortFunc(found, func(a, b objectID) int { return slices.Compare(ds.pathOf(a), ds.pathOf(b)) })
	sites := make([]scene.Site, len(found))
	for i, id := range found {
		sites[i] = ds.siteOf(id)
	}
	return sites
}

// reading is what a deriver found for a key.
type reading struct {
	key     resources.Key
	edition edition
}

// Resource implements [scene.Site] for both kinds of site.
func (ds *derivers) Resource(k resources.Key) *resources.Resource {
	resource, found := ds.holdings.lastSeen(k)
	if d := ds.deriving; d != nil {
		ds.readings[d] = append(ds.readings[d], reading{k, found})
	}
	return resource
}

// noticeArrivals marks as stale the objects that read a resource which has since loaded or changed.
func (ds *derivers) noticeArrivals() {
	first := len(ds.stale)
	for d, readings := range ds.readings {
		for _, r := range readings {
			if _, now := ds.holdings.lastSeen(r.key); now != r.edition {
				ds.markStale(d)
			}
		}
	}
	// A map's order is random, and the picture must not be.
	slices.SortFunc(ds.stale[first:], func(a, b *derivation) int { return int(a.id - b.id) })
}

// pathOf returns the ids that lead to an object from the scene.
func (ds *derivers) pathOf(id objectID) []scene.ID {
	o := ds.objects.at(id)
	if o.from == nil {
		return []scene.ID{ds.scene.ID(o.node)}
	}
	return append(ds.pathOf(o.from.owner), o.record().ID)
}

// noteChildrenRead makes a change to a child count as a change to an object, if that is tracked.
func (ds *derivers) noteChildrenRead(id objectID) {
	if d := ds.tracked[id]; d != nil {
		d.childrenRead = true
	}
}

// ownSite is one of the scene's nodes, which has no object unless it has components.
type ownSite struct {
	*derivers
	node scene.Node
}

func (s ownSite) Matrix() mgl64.Mat4 { return s.objects.nodeMatrix(s.node) }
func (s ownSite) Hidden() bool       { return s.objects.nodeHidden(s.node) }

func (s ownSite) Entries() []scene.Entry { return s.objects.at(s.objects.ofNode(s.node)).entries }

func (s ownSite) Local() mgl64.Mat4 {
	local := s.objects.nodeTransform(s.node)
	return local.Matrix()
}

func (s ownSite) Parent() scene.Site {
	if parent := s.scene.Parent(s.node); s.scene.Has(parent) {
		return ownSite{s.derivers, parent}
	}
	return nil
}

func (s ownSite) Children() iter.Seq[scene.Site] {
	id := s.objects.ofNode(s.node)
	s.noteChildrenRead(id)
	return func(yield func(scene.Site) bool) {
		for child := range s.scene.Children(s.node) {
			s.readParents[child.Slot()] = id
			if !s.objects.nodeRemoved(child) && !yield(ownSite{s.derivers, child}) {
				return
			}
		}
	}
}

// innerSite is a node inside a prefab or section.
type innerSite struct {
	*derivers
	id objectID
}

func (s innerSite) object() *object { return s.objects.at(s.id) }

func (s innerSite) Entries() []scene.Entry { return s.object().entries }
func (s innerSite) Matrix() mgl64.Mat4     { return s.object().matrix }
func (s innerSite) Local() mgl64.Mat4      { return s.object().from.content.locals[s.object().index] }
func (s innerSite) Hidden() bool           { return s.object().record().Hidden }

func (s innerSite) Parent() scene.Site {
	o := s.object()
	if parent := o.record().Parent; parent >= 0 {
		return innerSite{s.derivers, o.from.inner[parent]}
	}
	return s.siteOf(o.from.owner)
}

func (s innerSite) Children() iter.Seq[scene.Site] {
	s.noteChildrenRead(s.id)
	l, parent := s.object().from, s.object().index
	return func(yield func(scene.Site) bool) {
		for i := int(parent) + 1; i < len(l.inner) && l.content.Nodes[i].Parent >= parent; i++ {
			if l.content.Nodes[i].Parent == parent && !yield(innerSite{s.derivers, l.inner[i]}) {
				return
			}
		}
	}
}
