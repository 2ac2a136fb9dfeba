package engine

import (
	"fmt"

	"diorama/resources"
	"diorama/scene"
)

// repetition makes a link show the copies of a [scene.Repeat], instead of the content of a file.
type repetition struct {
	scene.Repeat
	// nth is the repeat's place among those of its node.
	nth int
}

// repeatLinks returns a link for each repeat among some components.
func repeatLinks(entries []scene.Entry) (repeats []*link) {
	for _, e := range entries {
		repeat, ok := e.Component.(scene.Repeat)
		if !ok {
			continue
		}
		// No resource has this key. It differs wherever the copies' ids or components do, so that a link
		// that is kept only has to move its objects.
		nth := len(repeats)
		name := fmt.Sprintf("%s#%s repeat %d", repeat.Src, repeat.Part, nth+1)
		key := resources.Key{Type: resources.Model, Name: name}
		repeats = append(repeats, &link{request: resources.Entry{Key: key}, on: true, repeat: &repetition{repeat, nth}})
	}
	return repeats
}

// queueRepeat has a repeat's link brought up to date by the next placeRepeats.
func (ls *links) queueRepeat(l *link) {
	if !l.queued {
		l.queued = true
		ls.repeating = append(ls.repeating, l)
	}
}

// placeRepeats makes, moves and destroys the copies of the queued repeats.
func (ls *links) placeRepeats() {
	for _, l := range ls.repeating {
		l.queued = false
		if l.on {
			ls.setCopies(l, ls.copiesOf(l))
		}
	}
	ls.repeating = nil
}

// copiesOf returns the nodes that a repeat's link should show now, and notes whether they are refused.
func (ls *links) copiesOf(l *link) scene.Tree {
	repeat, file := l.repeat, ls.library.Find(l.repeat.Key())
	// A file that is missing is reported once, and not by each copy.
	if file == nil || file.Data() == nil {
		return nil
	}
	each := 1
	if prefab, ok := resources.DataOf[*SceneData](file); ok {
		each += max(0, ls.limit.size(prefab))
	}
	refusal := ""
	if added := repeat.Count() - len(l.inner); added > 0 && !ls.hasRoomFor(added*each) {
		refusal = fmt.Sprintf("%d copies of %s would take the scene past the limit of %d nodes in prefabs and sections",
			repeat.Count(), NameOf(string(repeat.Src)), MaxExpanded)
	}
	if refusal != l.refusal {
		l.refusal = refusal
		ls.objects.rebuild(l.owner)
	}
	if l.isRefused() {
		return nil
	}
	return repeat.Copies(repeat.nth)
}

// setCopies gives a link other copies. It keeps the objects that it can, so that dragging a point builds few.
func (ls *links) setCopies(l *link, copies scene.Tree) {
	if changes := ls.objects.changesInside(l.owner); len(changes) > 0 {
		ls.replaceContent(l, newSceneData(changes.applyTo(copies)))
		return
	}
	kept := min(len(l.inner), len(copies))
	if kept < len(l.inner) {
		order := ls.holdings.releaseLater("Shorten " + l.label())
		for _, id := range l.inner[kept:] {
			ls.destroy(id, order)
		}
	}
	l.inner = l.inner[:kept]
	l.content = &SceneData{Nodes: copies, locals: copies.Matrices()}
	for i, id := range l.inner {
		if matrix := ls.innerMatrix(l, i); matrix != ls.objects.at(id).matrix {
			ls.place(id, matrix)
		}
	}
	for l.unfinished() {
		ls.attachNext(l)
	}
	ls.objects.revision++
}
