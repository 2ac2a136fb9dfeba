package engine

import (
	"fmt"

	"diorama/resources"
)

// MaxExpanded is the number of nodes that prefabs and sections may add to one world.
const MaxExpanded = 2_000_000

// limit judges an expansion before it is made, since a dozen small files can multiply past any memory.
type limit struct {
	sizes   map[*resources.Resource]int
	refused map[*link]*SceneData
	// A file holds its prefabs, but not its sections. When every section is to be loaded, those
	// inside others are held ahead of their nodes, as scouts, for their sizes to be known.
	scouts, unscouted resources.List
}

func (l *limit) init() { l.sizes, l.refused = map[*resources.Resource]int{}, map[*link]*SceneData{} }

// size returns how many nodes a scene expands to, up to just over the limit, or -1 while a file in it is not loaded.
func (w *World) size(data *SceneData) int {
	total, complete := len(data.Nodes), true
	for e := range data.instances.All() {
		if e.Type == resources.Section && w.streams.following {
			continue
		}
		size := w.sizeOfFile(e.Key)
		total, complete = min(total+e.Change*size, MaxExpanded+1), complete && size >= 0
	}
	if !complete {
		return -1
	}
	return total
}

func (w *World) sizeOfFile(k resources.Key) int {
	r := w.library.Find(k)
	if k.Type == resources.Section && (r == nil || r.Count() == 0) {
		w.limit.unscouted.Add(k.Type, k.Name, 1)
		return -1
	}
	if r != nil && r.Tier() == resources.Loading {
		return -1
	}
	data, ok := resources.DataOf[*SceneData](r)
	if _, known := w.limit.sizes[r]; ok && !known {
		w.limit.sizes[r] = 0 // A cycle is refused where it closes, and so adds nothing there.
		w.limit.sizes[r] = w.size(data)
	}
	return w.limit.sizes[r]
}

func (w *World) scout() {
	if w.limit.unscouted.Len() == 0 {
		return
	}
	w.library.Order("Sections within "+w.title(), &w.limit.unscouted)
	w.limit.scouts.Concat(&w.limit.unscouted)
	w.limit.unscouted.Reset()
}

func (w *World) dismissScouts() {
	if w.limit.scouts.Len() > 0 {
		release := w.leave("Sections within " + w.title())
		for e := range w.limit.scouts.All() {
			release.Add(e.Type, e.Name, -e.Change)
		}
	}
	w.limit.scouts.Reset()
	w.limit.unscouted.Reset()
}

func (w *World) refuse(l *link) {
	w.limit.refused[l], l.content = l.content, nil
	l.refusal = fmt.Sprintf("%s would take the scene past the limit of %d nodes in prefabs and sections", l.label(), MaxExpanded)
	w.rebuild(l.owner)
}

// reconsider queues the links that were refused, once they fit. That may come
// from an edit to a file deep inside them, or from others leaving.
func (w *World) reconsider() {
	for l, data := range w.limit.refused {
		if l.source != data || l.refusal == "" {
			delete(w.limit.refused, l)
		} else if size := w.size(data); size >= 0 && w.expanded+size <= MaxExpanded {
			delete(w.limit.refused, l)
			l.content, l.refusal = data, ""
			w.enqueue(l)
			w.rebuild(l.owner)
		}
	}
}
