package engine

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// link ties an object to one prefab, section or forest cell that it shows.
type link struct {
	owner objectID
	entry resources.Entry
	// A streamed link holds its resource only while it is on. A prefab's is always on, and its owner holds.
	streamed, on bool
	reach
	streamID int32
	// onIndex and watchIndex are the link's places in the lists that hold it while it is on.
	onIndex, watchIndex int32

	// source is the resource's data that content stands for.
	source resources.Data
	// resolved is the one name of that resource, however entry spells it.
	resolved string
	content  *SceneData
	// inner has an object for each node of content that is attached so far.
	inner   []objectID
	queued  bool
	refusal string
}

// defaultCellRange is how near the viewer must come to a forest's cell, unless its model says.
const defaultCellRange = 250

// wantedLinks returns the links that an object's components call for.
func (w *World) wantedLinks(id objectID) (links []*link) {
	for _, e := range w.objects[id].entries {
		switch c := e.Component.(type) {
		case scene.Prefab:
			links = append(links, &link{entry: resources.Entry{Key: resources.Key{Type: resources.Prefab, Name: string(c.Src)}}, on: true})
		case scene.Section:
			links = append(links, &link{
				entry:    resources.Entry{Key: resources.Key{Type: resources.Section, Name: string(c.Src)}},
				streamed: true, reach: reach{load: c.Load, unload: max(c.Load, c.Unload)},
			})
		case scene.Model:
			if c.Key().Type != resources.Forest {
				continue
			}
			forest, _ := resources.DataOf[*resources.ForestData](w.library.Find(c.Key()))
			if c.Range == 0 {
				c.Range = defaultCellRange
			}
			for i := 0; forest != nil && i < len(forest.Cells); i++ {
				cell := &forest.Cells[i]
				links = append(links, &link{entry: cell.Entry, streamed: true, reach: reach{local: cell.Bounds, load: c.Range, unload: c.Range * 1.25}})
			}
		}
	}
	return slices.DeleteFunc(links, func(l *link) bool { return l.entry.Name == "" })
}

// relink brings an object's links up to date. One whose file is the same keeps what it has loaded.
func (w *World) relink(id objectID) {
	links := w.wantedLinks(id)
	if len(links)+len(w.objects[id].links) == 0 {
		return
	}
	old := map[resources.Key]*link{}
	for _, l := range w.objects[id].links {
		old[l.entry.Key] = l
	}
	for i, l := range links {
		if kept := old[l.entry.Key]; kept != nil {
			delete(old, l.entry.Key)
			kept.entry, kept.reach, links[i] = l.entry, l.reach, kept
		} else if l.owner = id; l.streamed {
			w.streams.add(l)
		}
		w.streams.place(links[i], &w.objects[id].matrix)
		w.refresh(links[i])
	}
	for _, l := range w.objects[id].links {
		if old[l.entry.Key] != nil {
			w.unlink(l, w.leave("Unload "+l.label()))
		}
	}
	w.objects[id].links = links
}

func (l *link) label() string { return path.Base(l.entry.Label()) }

// farewell is an order that waits for the end of an update.
type farewell struct {
	reason string
	list   resources.List
}

// leave returns a list to fill at once with what is to be released.
func (w *World) leave(reason string) *resources.List {
	w.farewell = append(w.farewell, farewell{reason: reason})
	return &w.farewell[len(w.farewell)-1].list
}

func (w *World) unlink(l *link, order *resources.List) {
	if l.streamed {
		w.switchOff(l, order)
		w.streams.remove(l)
	}
	w.detach(l, order)
	l.on = false
}

func (w *World) detach(l *link, order *resources.List) {
	for _, id := range l.inner {
		w.destroy(id, order)
	}
	w.revision += len(l.inner)
	l.source, l.content, l.inner, l.refusal = nil, nil, nil, ""
}

// refresh starts a link over if its resource's data has changed.
func (w *World) refresh(l *link) {
	var source resources.Data
	if r := w.library.Find(l.entry.Key); r != nil && l.on {
		source, l.resolved = r.Data(), r.Key().Name
	}
	if source == l.source {
		return
	}
	if len(l.inner) > 0 {
		w.detach(l, w.leave("Replace "+l.label()))
	}
	l.source, l.content, l.refusal = source, nil, ""
	switch data := source.(type) {
	case *SceneData:
		if l.refusal = w.cycle(l); l.refusal == "" {
			l.content = data
		}
	case *resources.ModelData:
		l.content = &SceneData{Nodes: scene.Tree{scene.NewRecord(l.label(), scene.Identity(), cell{data})}, locals: []mgl64.Mat4{mgl64.Ident4()}}
	}
	w.enqueue(l)
}

func (w *World) enqueue(l *link) {
	if l.content != nil && !l.queued {
		l.queued, w.attaching = true, append(w.attaching, l)
	}
}

// cell draws one loaded cell of a forest.
type cell struct{ data *resources.ModelData }

func (cell) Element() string { return "cell" }

func (c cell) Render(canvas scene.Canvas) {
	for i := range c.data.Whole {
		canvas.Draw(scene.DrawItem{Piece: &c.data.Whole[i]})
	}
}

// cycle returns a message if a link's file is among those that lead to it, or they are too many.
// The manager finds cycles of prefabs alone; one through a section shows only here.
func (w *World) cycle(l *link) string {
	chain := []string{l.label()}
	for outer := w.objects[l.owner].from; ; outer = w.objects[outer.owner].from {
		outerName := w.Name
		if outer != nil {
			outerName = outer.resolved
		}
		if chain = slices.Insert(chain, 0, path.Base(outerName)); outerName == l.resolved {
			return fmt.Sprintf("%s holds itself: %s", l.label(), strings.Join(chain, " > "))
		}
		if outer == nil {
			return ""
		}
		if len(chain) > maxNesting {
			return fmt.Sprintf("%s would nest prefabs and sections more than %d deep", l.label(), maxNesting)
		}
	}
}

const maxNesting = 100

func (w *World) canAttach() bool {
	return slices.ContainsFunc(w.attaching, func(l *link) bool { return l.content == nil || len(l.inner) > 0 || w.size(l.content) >= 0 }) ||
		w.limit.unscouted.Len() > 0
}

// attach makes objects for queued links, and returns what is left of the budget.
func (w *World) attach(budget int) int {
	queue, waiting := w.attaching, w.attaching[:0]
	for i, l := range queue {
		if budget <= 0 {
			waiting = append(waiting, queue[i:]...)
			break
		}
		if l.content != nil && len(l.inner) == 0 {
			switch size := w.size(l.content); {
			case size < 0:
				waiting = append(waiting, l)
				continue
			case w.expanded+size > MaxExpanded:
				w.refuse(l)
			}
		}
		// Half the budget is kept for building what is attached, so that it shows in the same frame.
		for ; l.content != nil && len(l.inner) < len(l.content.Nodes) && len(w.unbuilt) < budget; budget-- {
			w.attachNext(l)
		}
		if l.queued = l.content != nil && len(l.inner) < len(l.content.Nodes); l.queued {
			waiting = append(waiting, l)
		}
	}
	w.attaching = waiting
	w.scout()
	return budget
}

func (w *World) attachNext(l *link) {
	i := len(l.inner)
	id := w.create(object{node: w.objects[l.owner].node, from: l, index: int32(i), matrix: w.innerMatrix(l, i), shown: w.innerShown(l, i)})
	l.inner = append(l.inner, id)
	w.compose(id, l.content.Nodes[i].Entries, nil)
}

func (w *World) innerParent(l *link, i int) *object {
	if parent := l.content.Nodes[i].Parent; parent >= 0 {
		return &w.objects[l.inner[parent]]
	}
	return &w.objects[l.owner]
}

func (w *World) innerMatrix(l *link, i int) mgl64.Mat4 {
	return w.innerParent(l, i).matrix.Mul4(l.content.locals[i])
}

func (w *World) innerShown(l *link, i int) bool {
	return w.innerParent(l, i).shown && !l.content.Nodes[i].Hidden
}
