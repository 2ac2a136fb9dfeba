package engine

import (
	"cmp"
	"slices"

	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// streams knows which sections and cells are near the viewer, without looking at the rest.
type streams struct {
	links []*link // by stream id
	free  []int32
	tree  geom.Tree // of the volumes within which each link loads
	on    []*link
	near  []int32

	viewer    mgl64.Vec3
	following bool
	pinned    map[scene.ID]bool
	stale     bool
}

func (s *streams) init() { s.pinned = map[scene.ID]bool{} }

func (s *streams) add(l *link) {
	if n := len(s.free); n > 0 {
		l.streamID, s.free = s.free[n-1], s.free[:n-1]
	} else {
		l.streamID, s.links = int32(len(s.links)), append(s.links, nil)
	}
	s.links[l.streamID] = l
}

func (s *streams) remove(l *link) {
	s.tree.Remove(l.streamID)
	s.links[l.streamID], s.free = nil, append(s.free, l.streamID)
}

func (s *streams) place(l *link, matrix *mgl64.Mat4) {
	if l.streamed {
		l.world = l.local.Transform(matrix)
		margin := mgl64.Vec3{l.load, l.load, l.load}
		s.tree.Set(l.streamID, geom.Box{Min: l.world.Min.Sub(margin), Max: l.world.Max.Add(margin)})
		s.stale = true
	}
}

// Follow streams sections and forests around a viewer, from the next update on. Call it as the viewer moves.
func (w *World) Follow(viewer mgl64.Vec3) {
	s := &w.streams
	s.stale = s.stale || len(s.links) > 0 && viewer != s.viewer
	s.viewer = viewer
	w.setFollowing(true)
}

// LoadAll loads every section and forest, however far, until the next Follow.
func (w *World) LoadAll() { w.setFollowing(false) }

func (w *World) setFollowing(following bool) {
	if s := &w.streams; s.following != following {
		s.following, s.stale = following, true
		clear(w.limit.sizes)
	}
}

// Pin keeps the section or forest of one of the scene's nodes loaded wherever the viewer is, or ends that.
func (w *World) Pin(node scene.ID, pinned bool) {
	if w.streams.pinned[node] = pinned; !pinned {
		delete(w.streams.pinned, node)
	}
	w.streams.stale = true
}

// Pinned reports whether a node is pinned.
func (w *World) Pinned(node scene.ID) bool { return w.streams.pinned[node] }

func (w *World) wants(l *link, within float64) bool {
	s, o := &w.streams, &w.objects[l.owner]
	return !s.following || l.world.Distance(s.viewer) <= within || o.from == nil && s.pinned[w.scene.ID(o.node)]
}

// stream switches links on and off. Each switch is one order.
func (w *World) stream() {
	s := &w.streams
	if !s.stale {
		return
	}
	s.stale = false
	var coming []*link
	for _, l := range w.candidates() {
		if w.work++; l != nil && !l.on && w.wants(l, l.load) {
			coming = append(coming, l)
		}
	}
	slices.SortFunc(coming, func(a, b *link) int {
		return cmp.Or(cmp.Compare(a.world.Distance(s.viewer), b.world.Distance(s.viewer)), cmp.Compare(a.streamID, b.streamID))
	})
	for _, l := range slices.Compact(coming) {
		w.switchOn(l)
	}
	var going []*link
	for _, l := range s.on {
		if !w.wants(l, l.unload) {
			going = append(going, l)
		}
	}
	for _, l := range going {
		// Switching one off may take along another that lies inside it.
		if l.on {
			w.switchOff(l, w.leave("Unload "+l.label()))
			w.rebuild(l.owner)
		}
	}
}

func (w *World) candidates() []*link {
	s := &w.streams
	if !s.following {
		return s.links
	}
	var links []*link
	s.near = s.tree.Overlap(geom.Box{Min: s.viewer, Max: s.viewer}, s.near[:0])
	for _, id := range s.near {
		links = append(links, s.links[id])
	}
	for id := range s.pinned {
		if n, ok := w.scene.ByID(id); ok {
			if o, ok := w.ObjectOf(n); ok {
				links = append(links, o.data().links...)
			}
		}
	}
	return links
}

func (w *World) switchOn(l *link) {
	at := w.watch(l.entry.Key)
	l.on, l.onIndex, l.watchIndex = true, int32(len(w.streams.on)), int32(len(at.links))
	w.streams.on, at.links = append(w.streams.on, l), append(at.links, l)
	var order resources.List
	order.Put(resources.Entry{Key: l.entry.Key, Change: 1, Source: l.entry.Source})
	w.library.Order("Load "+l.label(), &order)
	w.rebuild(l.owner)
}

func (w *World) switchOff(l *link, order *resources.List) {
	if !l.on {
		return
	}
	w.detach(l, order)
	l.on = false
	takeOut(&w.streams.on, l.onIndex).onIndex = l.onIndex
	takeOut(&w.watches[l.entry.Key].links, l.watchIndex).watchIndex = l.watchIndex
	w.tidyWatch(l.entry.Key)
	order.Put(resources.Entry{Key: l.entry.Key, Change: -1, Source: l.entry.Source})
}

// takeOut removes the link at an index, and returns the last one, which takes its place.
func takeOut(links *[]*link, index int32) *link {
	end := len(*links) - 1
	last := (*links)[end]
	(*links)[index] = last
	*links = slices.Delete(*links, end, end+1)
	return last
}

// SectionState is how far a section has come.
type SectionState uint8

// The states of a section.
const (
	Unloaded SectionState = iota
	Loading
	Loaded
	Broken
)

func (s SectionState) String() string {
	return [...]string{"unloaded", "loading", "loaded", "broken"}[s]
}

// SectionState returns the state of the object's section, or Unloaded if it has none.
func (o Object) SectionState() SectionState {
	for _, l := range o.data().links {
		if l.entry.Type != resources.Section || !l.on {
			continue
		}
		switch {
		case l.refusal != "" || o.world.library.Find(l.entry.Key).Tier() == resources.Failed:
			return Broken
		case l.content == nil || l.queued:
			return Loading
		}
		return Loaded
	}
	return Unloaded
}

// reach is where a streamed link lies, and how near the viewer must be.
type reach struct {
	// local is a cell's bounds, or for a section the origin.
	local, world geom.Box
	load, unload float64
}
