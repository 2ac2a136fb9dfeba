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
	scene   *scene.Scene
	objects *objectStore

	all  []*link // by stream id; nil where the id is free
	free []int32
	tree geom.Tree // of the volumes within which each link loads
	on   []*link
	// nearIDs and near are the memory that around uses again.
	nearIDs []int32
	near    []*link

	viewer mgl64.Vec3
	// following is false while there is no viewer, and everything is wanted.
	following bool
	pinned    map[scene.ID]bool
	// stale says that links may have to be switched on or off.
	stale bool
}

// add gives a link its stream id, if it is streamed.
func (s *streams) add(l *link) {
	if !l.streamed {
		return
	}
	if n := len(s.free); n > 0 {
		l.streamID = s.free[n-1]
		s.free = s.free[:n-1]
		s.all[l.streamID] = l
	} else {
		l.streamID = int32(len(s.all))
		s.all = append(s.all, l)
	}
}

func (s *streams) remove(l *link) {
	s.tree.Remove(l.streamID)
	s.all[l.streamID] = nil
	s.free = append(s.free, l.streamID)
}

// place tells where a link's owner is, if the link is streamed.
func (s *streams) place(l *link, matrix *mgl64.Mat4) {
	if l.streamed {
		l.world = l.local.Transform(matrix)
		margin := mgl64.Vec3{l.load, l.load, l.load}
		s.tree.Set(l.streamID, geom.Box{Min: l.world.Min.Sub(margin), Max: l.world.Max.Add(margin)})
		s.stale = true
	}
}

func (s *streams) switchOn(l *link) {
	l.on, l.onIndex = true, int32(len(s.on))
	s.on = append(s.on, l)
}

func (s *streams) switchOff(l *link) {
	l.on = false
	moved := takeOut(&s.on, l.onIndex)
	moved.onIndex = l.onIndex
}

func (s *streams) moveViewer(to mgl64.Vec3) {
	if to != s.viewer && len(s.all) > 0 {
		s.stale = true
	}
	s.viewer = to
}

func (s *streams) pin(node scene.ID, pinned bool) {
	if pinned {
		s.pinned[node] = true
	} else {
		delete(s.pinned, node)
	}
	s.stale = true
}

// wants reports whether a link is within a distance of the viewer, or is wanted at any distance.
func (s *streams) wants(l *link, within float64) bool {
	if !s.following || l.world.Distance(s.viewer) <= within {
		return true
	}
	owner := s.objects.at(l.owner)
	return owner.from == nil && s.pinned[s.scene.ID(owner.node)]
}

// around returns the links whose load distance may reach a point. The slice is good until the next call.
func (s *streams) around(p mgl64.Vec3) []*link {
	s.nearIDs = s.tree.Overlap(geom.Box{Min: p, Max: p}, s.nearIDs[:0])
	clear(s.near)
	s.near = s.near[:0]
	for _, id := range s.nearIDs {
		s.near = append(s.near, s.all[id])
	}
	return s.near
}

// appendPinned appends the links of the pinned nodes.
func (s *streams) appendPinned(list []*link) []*link {
	for id := range s.pinned {
		if n, ok := s.scene.ByID(id); ok {
			list = append(list, s.objects.at(s.objects.ofNode(n)).links...)
		}
	}
	return list
}

// coming returns the links to switch on, nearest first.
func (s *streams) coming() (coming []*link) {
	candidates := s.all
	if s.following {
		candidates = s.appendPinned(s.around(s.viewer))
	}
	for _, l := range candidates {
		s.objects.work++
		if l != nil && !l.on && s.wants(l, l.load) {
			coming = append(coming, l)
		}
	}
	slices.SortFunc(coming, func(a, b *link) int {
		byDistance := cmp.Compare(a.world.Distance(s.viewer), b.world.Distance(s.viewer))
		return cmp.Or(byDistance, cmp.Compare(a.streamID, b.streamID))
	})
	return slices.Compact(coming)
}

// going returns the links to switch off.
func (s *streams) going() (going []*link) {
	for _, l := range s.on {
		if !s.wants(l, l.unload) {
			going = append(going, l)
		}
	}
	return going
}

// Follow streams sections and forests around a viewer, from the next update on. Call it as the viewer moves.
func (w *World) Follow(viewer mgl64.Vec3) {
	w.streams.moveViewer(viewer)
	w.setFollowing(true)
}

// LoadAll loads every section and forest, however far, until the next Follow.
func (w *World) LoadAll() { w.setFollowing(false) }

func (w *World) setFollowing(following bool) {
	if w.streams.following != following {
		w.streams.following, w.streams.stale = following, true
		w.limit.forgetSizes()
	}
}

// Pin keeps the section or forest of one of the scene's nodes loaded wherever the viewer is, or ends that.
func (w *World) Pin(node scene.ID, pinned bool) { w.streams.pin(node, pinned) }

// Pinned reports whether a node is pinned.
func (w *World) Pinned(node scene.ID) bool { return w.streams.pinned[node] }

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
		if l.request.Type != resources.Section || !l.on {
			continue
		}
		switch {
		case l.isRefused() || o.world.library.Find(l.request.Key).Tier() == resources.Failed:
			return Broken
		case l.content == nil || l.queued:
			return Loading
		}
		return Loaded
	}
	return Unloaded
}
