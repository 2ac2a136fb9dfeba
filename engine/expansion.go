package engine

import (
	"reflect"
	"slices"

	"diorama/scene"
)

// This file gives a link the nodes of its file as its instance shows them: with the instance's overrides, and then
// with a game's run-time changes. A link with neither shares the file's SceneData, and any other has its own copy.

// overridesIn returns the overrides among some components, or nil.
func overridesIn(entries []scene.Entry) []scene.Entry {
	isOverride := func(e scene.Entry) bool {
		_, is := e.Component.(scene.Override)
		return is
	}
	first := slices.IndexFunc(entries, isOverride)
	if first < 0 {
		return nil
	}
	isOther := func(e scene.Entry) bool { return !isOverride(e) }
	if !slices.ContainsFunc(entries[first:], isOther) {
		return entries[first:]
	}
	return slices.DeleteFunc(slices.Clone(entries[first:]), isOther)
}

func sameOverrides(a, b []scene.Entry) bool {
	return slices.EqualFunc(a, b, func(x, y scene.Entry) bool { return x.Component == y.Component })
}

// sameSlice reports whether two slices of entries are one, as they are for a node that nothing overrides.
func sameSlice(a, b []scene.Entry) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// expansion works out what a link shows of a file. It has all that it reads, so that a worker can run it.
type expansion struct {
	file      *SceneData
	instance  scene.ID
	overrides []scene.Entry
	changes   runtimeChanges

	// content and misfits are the results.
	content *SceneData
	misfits []scene.Misfit
}

func (ls *links) expansionOf(l *link, file *SceneData) expansion {
	return expansion{
		file: file, instance: ls.objects.idOf(l.owner),
		overrides: l.overrides, changes: ls.objects.changesInside(l.owner),
	}
}

func (e *expansion) run() {
	if len(e.overrides)+len(e.changes) == 0 {
		e.content = e.file
		return
	}
	var nodes scene.Tree
	nodes, e.misfits = e.file.Nodes.Overridden(e.instance, e.overrides)
	e.content = e.file.variant(e.changes.applyTo(nodes))
}

// expand returns what a link shows of a file, and notes which of its overrides do not fit.
func (ls *links) expand(l *link, file *SceneData) *SceneData {
	e := ls.expansionOf(l, file)
	e.run()
	l.misfits, l.awaited = e.misfits, awaited{}
	return e.content
}

// reshape expands a link's file again.
func (ls *links) reshape(l *link) {
	if l.repeat != nil {
		ls.queueRepeat(l)
		ls.placeRepeats()
		return
	}
	file, isScene := l.source.(*SceneData)
	if !isScene || l.content == nil {
		return
	}
	content := ls.expand(l, file)
	if len(l.inner) == 0 {
		l.content = content
		ls.enqueue(l)
		return
	}
	ls.replaceContent(l, content)
}

// replaceContent keeps the objects of the nodes that stay, and touches only those that differ.
func (ls *links) replaceContent(l *link, content *SceneData) {
	old := l.content
	ls.objects.revision++
	inner := make([]objectID, len(content.Nodes))
	for i, id := range l.inner {
		if index := content.indexNear(old.Nodes[i].ID, i); index >= 0 {
			inner[index] = id
		} else {
			ls.objects.log(id, removed)
			ls.destroy(id, ls.holdings.releaseLater("Override "+l.label()))
		}
	}
	l.content, l.inner = content, inner
	moved := make([]bool, len(inner))
	for i, id := range inner {
		if id == 0 {
			ls.attach(l, i)
			ls.objects.log(inner[i], recomposed)
			continue
		}
		o := ls.objects.at(id)
		was := o.index
		o.index = int32(i)
		parent := content.Nodes[i].Parent
		moved[i] = old.locals[was] != content.locals[i] || parent >= 0 && moved[parent]
		ls.follow(id, &old.Nodes[was], moved[i])
	}
}

// follow brings an expanded object up to date with its record, which was another before.
func (ls *links) follow(id objectID, before *scene.Record, moved bool) {
	o := ls.objects.at(id)
	l, index, now := o.from, int(o.index), o.record()
	shown := ls.innerShown(l, index)
	if before.Hidden != now.Hidden {
		ls.derivers.objectChanged(id)
	}
	if moved {
		ls.place(id, ls.innerMatrix(l, index))
	}
	if moved || shown != o.shown {
		ls.show(id, shown)
		ls.objects.log(id, displaced)
	}
	if !sameSlice(before.Entries, now.Entries) && !reflect.DeepEqual(before.Entries, now.Entries) {
		ls.compose(id, now.Entries, &ls.holdings.order)
		ls.objects.log(id, recomposed)
	}
}

// unchangedEntries returns the components that an expanded object has in its file.
func (o *object) unchangedEntries() []scene.Entry {
	file, isScene := o.from.source.(*SceneData)
	if !isScene || file == o.from.content {
		return o.record().Entries
	}
	return file.Nodes[file.indexNear(o.record().ID, int(o.index))].Entries
}

// ownRecord returns the record of an expanded object in a copy that only its link has, so that it can be changed.
func (ls *links) ownRecord(id objectID) *scene.Record {
	o := ls.objects.at(id)
	l := o.from
	file, isScene := l.source.(*SceneData)
	if l.content == file {
		l.content = file.variant(slices.Clone(file.Nodes))
	}
	if isScene && &l.content.locals[0] == &file.locals[0] {
		l.content.locals = slices.Clone(file.locals)
	}
	return o.record()
}
