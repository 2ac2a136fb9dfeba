package resources

import (
	"fmt"
	"io/fs"
	"iter"
	"strings"

	"diorama/resources/asset"
)

// Entry is one line of a shopping list.
type Entry struct {
	Key
	// Change is how many holders come, or go if it is negative.
	Change int
	// Source is nil for a file, which the manager loads by name.
	Source *Source
}

// Source says how to make a resource that has no file of its own.
type Source struct {
	// Label is what people see instead of the key's name.
	Label string
	// Load makes the resource, on a worker unless Quick is set.
	Load func() (Loaded, error)
	// Read, if it is set, takes the place of Load for a source that needs the manager's files.
	Read func(fs.FS) (Loaded, error)
	// Quick says that Load only hands over data that is at hand, and needs no worker.
	Quick bool
	// Reads says that Load reads from disk.
	Reads bool
	// Transient says that whoever orders the resource makes it anew each time, so it is not kept for revival.
	// It is dropped when its count reaches zero, unless a sidelined holder needs it. This is not an eviction.
	Transient bool

	// image is what [Resource.Encoded] returns.
	image *asset.Embedded
	// pose, if it is set, takes the place of Load.
	pose *pose
}

// List is a shopping list. The zero value is empty.
type List struct {
	entries []Entry
	index   map[Key]int // built once scanning would be slower
}

const scanLimit = 8

// Add adds change to the entry for a file. An empty name adds nothing.
func (l *List) Add(t Type, name string, change int) {
	if name != "" {
		l.Put(Entry{Key: Key{t, name}, Change: change})
	}
}

// Put adds an entry, summing its change with that of an entry with the same key.
func (l *List) Put(e Entry) {
	if i := l.find(e.Key); i >= 0 {
		l.entries[i].Change += e.Change
		if l.entries[i].Source == nil {
			l.entries[i].Source = e.Source
		}
		return
	}
	l.entries = append(l.entries, e)
	switch {
	case l.index != nil:
		l.index[e.Key] = len(l.entries) - 1
	case len(l.entries) > scanLimit:
		l.index = make(map[Key]int, 2*len(l.entries))
		for i, e := range l.entries {
			l.index[e.Key] = i
		}
	}
}

func (l *List) find(k Key) int {
	if l.index != nil {
		if i, ok := l.index[k]; ok {
			return i
		}
		return -1
	}
	for i := range l.entries {
		if l.entries[i].Key == k {
			return i
		}
	}
	return -1
}

// Concat adds every entry of another list.
func (l *List) Concat(other *List) {
	for _, e := range other.entries {
		l.Put(e)
	}
}

// Reset empties the list and keeps its memory.
func (l *List) Reset() {
	clear(l.entries)
	l.entries, l.index = l.entries[:0], nil
}

// All yields the entries whose change is not zero, in the order in which they were first added.
func (l *List) All() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for _, e := range l.entries {
			if e.Change != 0 && !yield(e) {
				return
			}
		}
	}
}

// OfType yields the entries of one type.
func (l *List) OfType(t Type) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for e := range l.All() {
			if e.Type == t && !yield(e) {
				return
			}
		}
	}
}

// Len returns the number of entries whose change is not zero.
func (l *List) Len() int {
	n := 0
	for range l.All() {
		n++
	}
	return n
}

// Label returns what people call the entry's resource.
func (e Entry) Label() string {
	if e.Source != nil {
		return e.Source.Label
	}
	return e.Name
}

// String returns one line for each entry, ordered by type.
func (l *List) String() string {
	var b strings.Builder
	for t := range types {
		for e := range l.OfType(Type(t)) {
			fmt.Fprintf(&b, "%+d %s %s\n", e.Change, e.Type, e.Label())
		}
	}
	return b.String()
}
