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

// links expands prefabs, sections and forest cells into objects, and moves, hides and destroys those with their owner.
type links struct {
	library *Library
	// sceneName points to World.Name, which changes when the scene is saved under another.
	sceneName *string
	objects   *objectStore
	items     *drawItems
	holdings  *holdings
	streams   *streams
	limit     *sizeLimit
	derivers  *derivers

	// hiddenLayers are those of [World.HideLayers].
	hiddenLayers []string
	// attaching are the links whose content still needs objects.
	attaching []*link
	// gathering is the batch that the next expansion joins, unless it is closed.
	gathering *expansionBatch
	// repeating are the links of repeats whose copies may be out of date.
	repeating []*link
	// refused are the links that were too large, each with the file that it would have shown.
	refused map[*link]*SceneData
}

// idle reports whether no link waits to be attached, now or once there is room.
func (ls *links) idle() bool { return len(ls.attaching) == 0 && len(ls.refused) == 0 }

// compose gives an object its components, and adds the change in what it holds to order.
// Its links follow when it is next built, and the needs of one with a [scene.Deriver] when that is derived.
func (ls *links) compose(id objectID, entries []scene.Entry, order *resources.List) {
	ls.objects.setEntries(id, entries)
	if derives := ls.derivers.compose(id, entries); !derives {
		ls.holdings.setNeeds(id, order)
	}
}

// place moves an object, with its meshes and all that it expanded.
func (ls *links) place(id objectID, matrix mgl64.Mat4) {
	ls.objects.work++
	o := ls.objects.at(id)
	o.matrix = matrix
	ls.derivers.objectChanged(id)
	for _, solid := range o.items {
		ls.items.place(solid)
	}
	for _, l := range o.links {
		ls.streams.place(l, &matrix)
		for i, inner := range l.inner {
			ls.place(inner, ls.innerMatrix(l, i))
		}
	}
}

// show shows or hides an object, with all that it expanded.
func (ls *links) show(id objectID, shown bool) {
	o := ls.objects.at(id)
	if o.shown == shown {
		return
	}
	o.shown = shown
	if o.from != nil {
		ls.derivers.objectChanged(id)
	}
	ls.objects.revision++
	ls.objects.rebuild(id)
	for _, l := range o.links {
		for i, inner := range l.inner {
			ls.show(inner, ls.innerShown(l, i))
		}
	}
}

// destroy removes an object with all that it expanded, and adds what they held to order.
func (ls *links) destroy(id objectID, order *resources.List) {
	for _, l := range ls.objects.at(id).links {
		ls.unlink(l, order)
	}
	ls.compose(id, nil, order)
	ls.items.set(id, nil)
	ls.objects.remove(id)
}

// relink brings an object's links up to date with its components. One whose file is the same keeps its objects.
func (ls *links) relink(id objectID) {
	o := ls.objects.at(id)
	wanted := linksFor(o.entries, ls.library)
	if len(wanted)+len(o.links) == 0 {
		return
	}
	// Several components may show the same file.
	unmatched := map[resources.Key][]*link{}
	for _, l := range o.links {
		unmatched[l.request.Key] = append(unmatched[l.request.Key], l)
	}
	for i, l := range wanted {
		if same := unmatched[l.request.Key]; len(same) > 0 {
			wanted[i], unmatched[l.request.Key] = same[0], same[1:]
			wanted[i].request, wanted[i].reach, wanted[i].repeat = l.request, l.reach, l.repeat
			ls.setOverrides(wanted[i], l.overrides)
		} else {
			l.owner = id
			ls.streams.add(l)
		}
		ls.streams.place(wanted[i], &o.matrix)
		ls.refresh(wanted[i])
	}
	for _, l := range o.links {
		if slices.Contains(unmatched[l.request.Key], l) {
			ls.unlink(l, ls.holdings.releaseLater("Unload "+l.label()))
		}
	}
	o.links = wanted
}

func (ls *links) setOverrides(l *link, overrides []scene.Entry) {
	same := sameOverrides(l.overrides, overrides)
	l.overrides = overrides
	if !same {
		ls.reshape(l)
	}
}

// unlink ends a link for good.
func (ls *links) unlink(l *link, order *resources.List) {
	if l.streamed {
		ls.switchOff(l, order)
		ls.streams.remove(l)
	}
	ls.detach(l, order)
	l.on = false
}

// detach destroys a link's objects, and forgets its content.
func (ls *links) detach(l *link, order *resources.List) {
	for _, id := range l.inner {
		ls.destroy(id, order)
	}
	ls.objects.revision += len(l.inner)
	l.inner = nil
	l.setSource(nil)
}

// stream switches streamed links on and off, as the viewer has moved. Each switch is one order.
func (ls *links) stream() {
	if !ls.streams.stale {
		return
	}
	ls.streams.stale = false
	for _, l := range ls.streams.coming() {
		ls.streams.switchOn(l)
		ls.holdings.holdStream(l)
		ls.objects.rebuild(l.owner)
	}
	for _, l := range ls.streams.going() {
		// Switching one off may take along another that lies inside it.
		if l.on {
			ls.switchOff(l, ls.holdings.releaseLater("Unload "+l.label()))
			ls.objects.rebuild(l.owner)
		}
	}
}

func (ls *links) switchOff(l *link, order *resources.List) {
	if l.on {
		ls.detach(l, order)
		ls.streams.switchOff(l)
		ls.holdings.releaseStream(l, order)
	}
}

// refresh starts a link over if its resource's data has changed. This is where a link gets its content.
func (ls *links) refresh(l *link) {
	if l.repeat != nil {
		ls.queueRepeat(l)
		return
	}
	var source resources.Data
	if r := ls.library.Find(l.request.Key); r != nil && l.on {
		source, l.resolved = r.Data(), r.Key().Name
	}
	if source == l.source {
		return
	}
	if len(l.inner) > 0 {
		ls.detach(l, ls.holdings.releaseLater("Replace "+l.label()))
	}
	l.setSource(source)
	switch data := source.(type) {
	case *SceneData:
		l.refusal = ls.nestingFault(l)
		if !l.isRefused() {
			ls.expandAhead(l, data)
		}
	case *resources.ModelData:
		l.content = cellContent(l.label(), data)
	}
	ls.enqueue(l)
}

func (ls *links) enqueue(l *link) {
	if l.content != nil && !l.queued {
		l.queued = true
		ls.attaching = append(ls.attaching, l)
	}
}

// maxNesting is how deep prefabs and sections may lie inside one another.
const maxNesting = 100

// nestingFault returns a message if a link's file is among those that lead to it, or if they are too many.
// The manager finds cycles of prefabs alone; one through a section shows only here.
func (ls *links) nestingFault(l *link) string {
	depth := 1
	for outer := ls.objects.outer(l); ; outer = ls.objects.outer(outer) {
		depth++
		switch {
		case ls.fileOf(outer) == l.resolved:
			return fmt.Sprintf("%s holds itself: %s", l.label(), ls.chain(l, depth))
		case outer == nil:
			return ""
		case depth > maxNesting:
			return fmt.Sprintf("%s would nest prefabs and sections more than %d deep", l.label(), maxNesting)
		}
	}
}

// fileOf returns the name of a link's file, or for nil the scene's.
func (ls *links) fileOf(l *link) string {
	if l == nil {
		return *ls.sceneName
	}
	return l.resolved
}

// chain names a number of the files that lead to a link, ending with its own.
func (ls *links) chain(l *link, length int) string {
	names := []string{l.label()}
	for outer := l; len(names) < length; {
		outer = ls.objects.outer(outer)
		names = slices.Insert(names, 0, path.Base(ls.fileOf(outer)))
	}
	return strings.Join(names, " > ")
}

// canAttach reports whether attachSome would get anywhere with the files that have loaded.
func (ls *links) canAttach() bool {
	return slices.ContainsFunc(ls.attaching, func(l *link) bool {
		return l.content == nil || len(l.inner) > 0 || ls.limit.size(l.content) != unknownSize
	})
}

// attachSome makes objects for queued links, and returns what is left of the budget.
func (ls *links) attachSome(budget int) int {
	queue, waiting := ls.attaching, ls.attaching[:0]
	for i, l := range queue {
		if budget <= 0 {
			waiting = append(waiting, queue[i:]...)
			break
		}
		if l.content != nil && len(l.inner) == 0 {
			size := ls.limit.size(l.content)
			if size == unknownSize {
				waiting = append(waiting, l)
				continue
			}
			ls.takeExpansion(l)
			if !ls.hasRoomFor(size) {
				ls.refuse(l)
			}
		}
		// Half the budget is kept for building what is attached, so that it shows in the same frame.
		for l.unfinished() && len(ls.objects.unbuilt) < budget {
			ls.attachNext(l)
			budget--
		}
		l.queued = l.unfinished()
		if l.queued {
			waiting = append(waiting, l)
		}
	}
	ls.attaching = waiting
	return budget
}

// attachNext makes the object of the next node of a link's content.
func (ls *links) attachNext(l *link) {
	l.inner = append(l.inner, 0)
	ls.attach(l, len(l.inner)-1)
}

// attach makes the object of one node of a link's content.
func (ls *links) attach(l *link, i int) {
	id := ls.objects.create(&object{
		node: ls.objects.at(l.owner).node, from: l, index: int32(i),
		matrix: ls.innerMatrix(l, i), shown: ls.innerShown(l, i),
	})
	l.inner[i] = id
	ls.compose(id, l.content.Nodes[i].Entries, &ls.holdings.order)
}

// innerParent returns the parent of a link's node i, which for a top-level one is the link's owner.
func (ls *links) innerParent(l *link, i int) *object {
	if parent := l.content.Nodes[i].Parent; parent >= 0 {
		return ls.objects.at(l.inner[parent])
	}
	return ls.objects.at(l.owner)
}

func (ls *links) innerMatrix(l *link, i int) mgl64.Mat4 {
	return ls.innerParent(l, i).matrix.Mul4(l.content.locals[i])
}

func (ls *links) innerShown(l *link, i int) bool {
	r := &l.content.Nodes[i]
	return ls.innerParent(l, i).shown && !r.Hidden && !scene.InLayers(r.Entries, ls.hiddenLayers...)
}

func (ls *links) hasRoomFor(size int) bool { return ls.objects.expanded+size <= MaxExpanded }

// refuse leaves a link unexpanded, because it is too large.
func (ls *links) refuse(l *link) {
	ls.refused[l], _ = l.source.(*SceneData)
	l.content = nil
	l.refusal = fmt.Sprintf("%s would take the scene past the limit of %d nodes in prefabs and sections",
		l.label(), MaxExpanded)
	ls.objects.rebuild(l.owner)
}

// retryRefused queues the links that were too large, once they fit. That may come
// from an edit to a file deep inside them, or from others leaving.
func (ls *links) retryRefused() {
	for l, data := range ls.refused {
		if l.source != data || !l.isRefused() {
			delete(ls.refused, l)
		} else if size := ls.limit.size(data); size != unknownSize && ls.hasRoomFor(size) {
			delete(ls.refused, l)
			l.content, l.refusal = ls.expand(l, data), ""
			ls.enqueue(l)
			ls.objects.rebuild(l.owner)
		}
	}
}
