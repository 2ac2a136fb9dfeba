package scene

import (
	"cmp"
	"slices"
	"sync"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// Record is one node as plain data.
type Record struct {
	ID ID
	// Parent is an index into the record's [Tree], or -1.
	Parent int32
	// Line is where the node was read, or 0.
	Line           int32
	Name           string
	Transform      Transform
	Hidden, Locked bool
	// Entries are shared between copies: replace the slice, never write to it.
	Entries []Entry
	Foreign *Foreign
}

// NewRecord returns a record with a new id and no parent.
func NewRecord(name string, t Transform, components ...Component) Record {
	r := Record{ID: NewID(), Parent: -1, Name: name, Transform: t}
	for _, c := range components {
		r.Entries = append(r.Entries, Entry{Component: c})
	}
	return r
}

// Tree is nodes outside any scene, depth first: what a file, the clipboard, a
// prefab or an undo step holds. Workers may read one while the scene moves on.
type Tree []Record

// File is the content of a scene file.
type File struct {
	Nodes Tree
	// Camera is the active camera, or 0 for the first.
	Camera ID
	// CameraWithin is set if the active camera is inside the prefab or section of that node, and is its address there.
	CameraWithin Address
	// Line is where the root element was read, or 0.
	Line int32
	// Foreign is the unknown content of the root element and before it, and Trailer what follows it.
	Foreign *Foreign
	Trailer []Markup
	// CRLF says that lines end as on Windows.
	CRLF bool
	// Digest is the SHA-256 of the file as it was read or saved, or zeros.
	// It tells whether that file has changed since.
	Digest [32]byte
	// MadeUpIDs are the ids that the file did not give to one node each, so that reading had to choose.
	// [Diff] and [Merge] recognise those nodes by their content.
	// A [Scene] that has been changed has none, and nor has the File that a save returns.
	MadeUpIDs map[ID]bool
	// Schema has the declared types with which the file was read. It may be nil.
	Schema *Schema
	// Problems are what an import could not show, and Sources the other files that it read. Neither is saved.
	Problems []asset.Problem
	Sources  []string
}

// ActiveCamera returns the address of the camera that the file names, or zero.
func (f *File) ActiveCamera() Address {
	if f.Camera == 0 {
		return Address{}
	}
	return Address{ids: AddressOf(f.Camera).ids + f.CameraWithin.ids}
}

// Entry is a component on a node.
type Entry struct {
	Component Component
	Foreign   *Foreign
	// Line is where the component was read, or 0.
	Line int32
}

// Foreign is what a file held on or around an element that Diorama does not
// understand. It stays with its node or component, and is written back. It never changes.
type Foreign struct {
	// Before is the comments that precede the element, and Inside what ends its content.
	Before, Inside []Markup
	Attributes     []Attribute
}

// Markup is a piece of well-formed XML.
type Markup string

// Attribute is an XML attribute.
type Attribute struct{ Name, Value string }

// Matrices returns each node's matrix in the space of the tree.
func (t Tree) Matrices() []mgl64.Mat4 {
	out := make([]mgl64.Mat4, len(t))
	for i := range t {
		out[i] = t[i].Transform.Matrix()
		if p := t[i].Parent; p >= 0 {
			out[i] = out[p].Mul4(out[i])
		}
	}
	return out
}

// Check returns why a scene could not hold the tree, or nil.
func (t Tree) Check() error { return New(nil).checkTree(t, 0) }

// End returns the index after the last descendant of node i.
func (t Tree) End(i int) int {
	end := i + 1
	for end < len(t) && int(t[end].Parent) >= i {
		end++
	}
	return end
}

// Renewed returns a copy with new ids. References between its nodes follow them.
func (t Tree) Renewed() Tree {
	out := slices.Clone(t)
	for i := range out {
		out[i].ID, out[i].Line = NewID(), 0
	}
	// Most trees have no references.
	ids := sync.OnceValue(func() map[ID]ID {
		ids := make(map[ID]ID, len(t))
		for i := range t {
			ids[t[i].ID] = out[i].ID
		}
		return ids
	})
	follow := func(id ID) ID { return cmp.Or(ids()[id], id) }
	for i := range out {
		out[i].Entries = followIDs(out[i].Entries, follow)
	}
	return out
}

// MapFields returns entries in which f has replaced the value of every field of one kind.
// That includes the values of overrides of such fields. It returns the same slice if nothing changed.
func MapFields(entries []Entry, kind Kind, f func(*Field, Value) Value) []Entry {
	return mapFields(entries, func(field *Field) bool { return field.Kind == kind }, f)
}

func mapFields(entries []Entry, wanted func(*Field) bool, f func(*Field, Value) Value) []Entry {
	out, copied := entries, false
	replace := func(i int, c Component) {
		if !copied {
			out, copied = slices.Clone(entries), true
		}
		out[i].Component = c
	}
	for i, e := range entries {
		if o, isOverride := e.Component.(Override); isOverride {
			if mapped := o.mapValue(wanted, f); mapped != o {
				replace(i, mapped)
			}
			continue
		}
		for _, field := range TypeOf(e.Component).Fields {
			if !wanted(field) {
				continue
			}
			old := field.Get(out[i].Component)
			if v := f(field, old); !v.Equal(old) {
				replace(i, field.With(out[i].Component, v))
			}
		}
	}
	return out
}
