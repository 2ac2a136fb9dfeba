package engine

import (
	"fmt"
	"slices"

	"diorama/geom"
	"diorama/resources"
	"diorama/scene"
)

// derivers gives each object with a [scene.Deriver] its derived components, and derives them again
// when what they read has changed.
type derivers struct {
	scene    *scene.Scene
	objects  *objectStore
	holdings *holdings

	// tracked has the objects with a Deriver or an Influencer.
	tracked    map[objectID]*derivation
	influences map[*scene.Type]*influence
	// readParents has, by slot, the object whose children included that node when they were last read.
	// The scene does not tell where a node was before it was removed or put elsewhere.
	readParents map[int]objectID
	// readings are the resources that derivers have read, as they found them.
	readings map[*derivation][]reading
	// changed are the tracked objects whose reach must be found again, and stale those to derive again.
	changed, stale []*derivation
	// deriving is the object whose Derive is running.
	deriving *derivation
	// derived counts the objects that have been derived, for tests of how that scales.
	derived int
}

// derivation is what is known of one tracked object.
type derivation struct {
	id objectID
	// source are the components as the file has them. It is nil once the object is no longer tracked.
	source []scene.Entry
	// reaches are those of its influencers, and asked are the boxes that its derivers gave to Near.
	reaches, asked []region
	// held are the resources of its derived components, if it is expanded: its prefab or section cannot know them.
	held []resources.Key

	childrenRead, changed, stale bool
}

// region is a box in the world, in which one type of influencer matters.
type region struct {
	influence *influence
	box       geom.Box
}

// influence finds, by object id, where the influencers of one type reach and where derivers have asked for them.
type influence struct{ reaches, asked geom.Tree }

// maxDerivingRounds is the longest chain of derivers that read one another's results. It ends a cycle.
const maxDerivingRounds = 4

func newDerivers(s *scene.Scene, objects *objectStore, holdings *holdings) derivers {
	return derivers{
		scene: s, objects: objects, holdings: holdings,
		tracked: map[objectID]*derivation{}, influences: map[*scene.Type]*influence{}, readParents: map[int]objectID{},
		readings: map[*derivation][]reading{},
	}
}

// has reports whether any of some components implements T.
func has[T any](entries []scene.Entry) bool {
	return slices.ContainsFunc(entries, func(e scene.Entry) bool {
		_, ok := e.Component.(T)
		return ok
	})
}

// behind reports whether catchUp has work.
func (ds *derivers) behind() bool { return len(ds.changed)+len(ds.stale) > 0 }

// compose takes note of an object's new components, and reports whether they are yet to be derived.
func (ds *derivers) compose(id objectID, entries []scene.Entry) (derives bool) {
	derives = has[scene.Deriver](entries)
	d := ds.tracked[id]
	switch wanted := derives || has[scene.Influencer](entries); {
	case wanted && d == nil:
		ds.tracked[id] = &derivation{id: id, source: entries}
	case wanted:
		d.source = entries
	case d != nil:
		ds.untrack(d)
	}
	ds.objectChanged(id)
	return derives
}

func (ds *derivers) untrack(d *derivation) {
	ds.clearReaches(d)
	ds.clearAsked(d)
	ds.hold(d, nil)
	d.source = nil
	delete(ds.tracked, d.id)
}

// objectChanged takes note that an object has moved, or has other components.
func (ds *derivers) objectChanged(id objectID) {
	if len(ds.tracked) == 0 {
		return
	}
	ds.markChanged(ds.tracked[id])
	if o := ds.objects.at(id); o.from != nil {
		// While a link is being detached, its objects go in order, so the parent may have gone. That is harmless.
		if parent := o.record().Parent; parent >= 0 {
			ds.childChanged(o.from.inner[parent])
		}
	}
}

// nodeChanged takes note of a change to one of the scene's nodes, which may have no object, or be gone.
func (ds *derivers) nodeChanged(n scene.Node) {
	if len(ds.tracked) == 0 {
		return
	}
	ds.childChanged(ds.readParents[n.Slot()])
	delete(ds.readParents, n.Slot())
	if ds.scene.Has(n) {
		ds.markChanged(ds.tracked[ds.objects.ofNode(n)])
		ds.childChanged(ds.objects.ofNode(ds.scene.Parent(n)))
	}
}

func (ds *derivers) childChanged(parent objectID) {
	if d := ds.tracked[parent]; d != nil && d.childrenRead {
		ds.markChanged(d)
	}
}

// markChanged does nothing with nil.
func (ds *derivers) markChanged(d *derivation) {
	if d != nil && !d.changed {
		d.changed = true
		ds.changed = append(ds.changed, d)
	}
}

func (ds *derivers) markStale(d *derivation) {
	if !d.stale && has[scene.Deriver](d.source) {
		d.stale = true
		ds.stale = append(ds.stale, d)
	}
}

// markAskers marks as stale the objects that have asked for what lies in a region.
func (ds *derivers) markAskers(r region) {
	for _, id := range r.influence.asked.Overlap(r.box, nil) {
		if asker := ds.tracked[objectID(id)]; meetsAny(asker.asked, r) {
			ds.markStale(asker)
		}
	}
}

func meetsAny(regions []region, r region) bool {
	return slices.ContainsFunc(regions, func(other region) bool {
		return other.influence == r.influence && boxesMeet(other.box, r.box)
	})
}

// boundsIn returns the bounds of those regions that belong to an influence.
func boundsIn(regions []region, of *influence) geom.Box {
	bounds := geom.EmptyBox()
	for _, r := range regions {
		if r.influence == of {
			bounds = bounds.Union(r.box)
		}
	}
	return bounds
}

func (ds *derivers) influenceOf(t *scene.Type) *influence {
	if ds.influences[t] == nil {
		ds.influences[t] = &influence{}
	}
	return ds.influences[t]
}

// catchUp derives what is out of date, and adds the change in what it needs to the holdings' order.
func (ds *derivers) catchUp() {
	for _, d := range ds.changed {
		d.changed = false
		if d.source != nil {
			ds.findReaches(d)
			ds.markStale(d)
		}
	}
	ds.changed = nil
	for round := 1; len(ds.stale) > 0; round++ {
		queue := ds.stale
		ds.stale = nil
		// What others may read goes first, so that those are derived only once.
		for _, d := range queue {
			if d.readByOthers() {
				ds.derive(d, round < maxDerivingRounds)
			}
		}
		for _, d := range queue {
			if d.source != nil && !d.readByOthers() {
				ds.derive(d, false)
			}
		}
	}
}

// derivedInfluencer is a component whose derived copy other derivers may read.
type derivedInfluencer interface {
	scene.Deriver
	scene.Influencer
}

// readByOthers reports whether other derivers may read what is derived for the object.
func (d *derivation) readByOthers() bool {
	return len(d.reaches) > 0 && has[derivedInfluencer](d.source)
}

// findReaches asks an object's influencers how far they reach, and marks what lay or now lies within that.
func (ds *derivers) findReaches(d *derivation) {
	ds.clearReaches(d)
	for _, e := range d.source {
		influencer, ok := e.Component.(scene.Influencer)
		if !ok {
			continue
		}
		box := influencer.Reach(ds.siteOf(d.id))
		if box.Empty() {
			continue
		}
		r := region{ds.influenceOf(scene.TypeOf(e.Component)), box}
		d.reaches = append(d.reaches, r)
		r.influence.reaches.Set(int32(d.id), boundsIn(d.reaches, r.influence))
		ds.markAskers(r)
	}
}

func (ds *derivers) clearReaches(d *derivation) {
	for _, r := range d.reaches {
		r.influence.reaches.Remove(int32(d.id))
		ds.markAskers(r)
	}
	d.reaches = d.reaches[:0]
}

func (ds *derivers) clearAsked(d *derivation) {
	for _, r := range d.asked {
		r.influence.asked.Remove(int32(d.id))
	}
	d.asked = d.asked[:0]
	delete(ds.readings, d)
}

// derive gives an object its derived components. With spread, those that have read them become stale.
func (ds *derivers) derive(d *derivation, spread bool) {
	ds.derived++
	ds.clearAsked(d)
	ds.deriving = d
	entries := slices.Clone(d.source)
	for i, e := range d.source {
		deriver, ok := e.Component.(scene.Deriver)
		if !ok {
			continue
		}
		t := scene.TypeOf(e.Component)
		entries[i].Component = deriver.Derive(ds.siteOf(d.id))
		if scene.TypeOf(entries[i].Component) != t {
			panic(fmt.Sprintf("engine: %T.Derive returned a %T", deriver, entries[i].Component))
		}
		for _, r := range d.reaches {
			if spread && r.influence == ds.influences[t] {
				ds.markAskers(r)
			}
		}
	}
	ds.deriving, d.stale = nil, false
	ds.objects.setEntries(d.id, entries)
	ds.holdings.setNeeds(d.id, &ds.holdings.order)
	if ds.objects.at(d.id).from != nil {
		ds.hold(d, entries)
	}
}

// hold makes an expanded object hold what its derived components need, instead of what they needed before.
func (ds *derivers) hold(d *derivation, entries []scene.Entry) {
	order := &ds.holdings.order
	for _, k := range d.held {
		order.Put(resources.Entry{Key: k, Change: -1})
	}
	d.held = d.held[:0]
	var needs resources.List
	for i, e := range entries {
		if _, ok := e.Component.(scene.Deriver); ok {
			addNeeds(&needs, entries[i:i+1])
		}
	}
	for need := range needs.All() {
		need.Change = 1
		order.Put(need)
		d.held = append(d.held, need.Key)
	}
}

// near returns the objects whose reach meets a region, and notes that the object being derived depends on it.
func (ds *derivers) near(r region) (found []objectID) {
	if r.box.Empty() {
		return nil
	}
	if d := ds.deriving; d != nil {
		d.asked = append(d.asked, r)
		r.influence.asked.Set(int32(d.id), boundsIn(d.asked, r.influence))
	}
	for _, id := range r.influence.reaches.Overlap(r.box, nil) {
		if meetsAny(ds.tracked[objectID(id)].reaches, r) {
			found = append(found, objectID(id))
		}
	}
	return found
}
