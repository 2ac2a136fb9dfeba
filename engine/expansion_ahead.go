package engine

import (
	"fmt"
	"runtime/debug"
	"sync"
)

// When a level opens, applying the overrides of its instances is nearly as much work as making all their objects.
// So other cores apply them, in batches, between the building of an instance and the attaching of its nodes.

// expansionsPerBatch makes a batch worth a goroutine.
const expansionsPerBatch = 64

// expansionBatch is run once: by a worker, or by the first link that needs its result.
type expansionBatch struct {
	expansions []expansion
	once       sync.Once
	// fault describes the panic of a game's component, with its stack, or is empty.
	fault string
	// closed says that the batch takes no more. Only the world's goroutine reads it.
	closed bool
}

func (b *expansionBatch) run() {
	b.once.Do(func() {
		// Only on the world's goroutine can a program save its work before a panic ends it.
		defer func() {
			if cause := recover(); cause != nil {
				b.fault = fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			}
		}()
		for i := range b.expansions {
			b.expansions[i].run()
		}
	})
}

// awaited is where a link's own content is being worked out. The zero value awaits nothing.
type awaited struct {
	batch *expansionBatch
	index int
}

// expandAhead gives a link the nodes of its file as they are, until takeExpansion gives it its own.
func (ls *links) expandAhead(l *link, file *SceneData) {
	e := ls.expansionOf(l, file)
	// A game may add to its changes at any time, so no worker may read them.
	if len(e.overrides) == 0 || len(e.changes) > 0 {
		l.content = ls.expand(l, file)
		return
	}
	if ls.gathering == nil || ls.gathering.closed {
		ls.gathering = &expansionBatch{expansions: make([]expansion, 0, expansionsPerBatch)}
	}
	batch := ls.gathering
	l.content, l.awaited = file, awaited{batch, len(batch.expansions)}
	batch.expansions = append(batch.expansions, e)
	if len(batch.expansions) == expansionsPerBatch {
		batch.closed = true
		go batch.run()
	}
}

// takeExpansion gives a link the content that it awaits, if any.
func (ls *links) takeExpansion(l *link) {
	batch := l.awaited.batch
	if batch == nil {
		return
	}
	batch.closed = true
	batch.run()
	if batch.fault != "" {
		panic(batch.fault)
	}
	e := &batch.expansions[l.awaited.index]
	l.content, l.misfits, l.awaited = e.content, e.misfits, awaited{}
	*e = expansion{} // The batch may outlive the link.
	if len(l.misfits) > 0 {
		ls.objects.join(&ls.objects.complaining, l.owner)
	}
}
