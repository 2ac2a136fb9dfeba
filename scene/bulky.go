package scene

import (
	"io/fs"
	"iter"
	"slices"
)

// Bulky is a component that keeps data too large for a field in a side file, as a terrain does its sculpting.
// Saving, copying, merging, packing and recovery carry that data along. The file's extension is the
// component's element. A Bulky component must not repeat on a node.
type Bulky interface {
	Component
	// SideFile returns what the component knows of its side file.
	SideFile() SideFile
	// WithSideFile returns the component with that replaced.
	WithSideFile(SideFile) Bulky
	// ReadFiles returns the component with the content of the files that it names and does not hold yet.
	// It takes in what it can, even if it also returns an error.
	ReadFiles(fs.FS) (Bulky, error)
}

// SideFile is the side file of a [Bulky] component. The component keeps Name and Revision in two of its fields.
type SideFile struct {
	// Name is where Content was read from. Saving chooses the name, so it may be empty or out of date.
	Name Asset
	// Revision is any text that changes when Content is edited. It makes that edit show in the scene's own
	// file, which is all that git gives to a merge driver. It is never checked against the content.
	Revision string
	// Content is nil if there is none, or if the file has not been read.
	Content SideContent
}

// SideContent is the data in a side file. It never changes.
type SideContent interface {
	// Sum identifies the content. It is not 0, and is the same in every process.
	Sum() uint64
	// Encode returns the bytes of the file.
	Encode() []byte
	// Merge returns base with the changes of both the receiver and theirs. base is nil if there is none.
	// Where they changed the same part the result has the receiver's, and conflict names that part.
	Merge(base, theirs SideContent) (merged SideContent, conflict string)
}

// SameContent reports whether two side files hold the same content, or both hold none.
func (s SideFile) SameContent(other SideFile) bool { return s.sum() == other.sum() }

func (s SideFile) sum() uint64 {
	if s.Content == nil {
		return 0
	}
	return s.Content.Sum()
}

// unread reports whether the file is named but its content is not known.
func (s SideFile) unread() bool { return s.Name != "" && s.Content == nil }

// absent reports whether there is no side file at all.
func (s SideFile) absent() bool { return s.Name == "" && s.Content == nil }

// Bulky yields the tree's components that can have a side file, each with its node.
func (t Tree) Bulky() iter.Seq2[*Record, Bulky] {
	return func(yield func(*Record, Bulky) bool) {
		for i := range t {
			for _, e := range t[i].Entries {
				if c, ok := e.Component.(Bulky); ok && !yield(&t[i], c) {
					return
				}
			}
		}
	}
}

// ReplaceBulky replaces each component that can have a side file by what f returns for it.
// It writes to the tree's records, but not to their slices of entries, which may be shared.
func (t Tree) ReplaceBulky(f func(*Record, Bulky) Bulky) {
	for i := range t {
		r := &t[i]
		for n, e := range r.Entries {
			if c, ok := e.Component.(Bulky); ok {
				r.Entries = slices.Clone(r.Entries)
				r.Entries[n].Component = f(r, c)
			}
		}
	}
}
