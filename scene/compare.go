package scene

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"diorama/scene/internal/align"

	"github.com/go-gl/mathgl/mgl64"
)

// This file says when two versions of a node are the same, and which of their parts correspond.

// version is a file with its nodes found by id.
type version struct {
	*File
	index map[ID]int32
	// children is by parent, with 0 for the root.
	children map[ID][]ID
}

func versionOf(f *File) version {
	if f == nil {
		f = &File{}
	}
	v := version{f, make(map[ID]int32, len(f.Nodes)), map[ID][]ID{}}
	for i := range f.Nodes {
		r := &f.Nodes[i]
		parent := v.parent(r)
		v.index[r.ID] = int32(i)
		v.children[parent] = append(v.children[parent], r.ID)
	}
	return v
}

func (v version) record(id ID) *Record {
	if i, ok := v.index[id]; ok {
		return &v.Nodes[i]
	}
	return nil
}

func (v version) parent(r *Record) ID {
	if r.Parent < 0 {
		return 0
	}
	return v.Nodes[r.Parent].ID
}

// place returns what messages call a parent.
func (v version) place(id ID) string {
	if r := v.record(id); r != nil {
		return nodeLabel(id, r.Name)
	}
	return "the top level"
}

// camera returns what messages call the active camera.
func (v version) camera() string {
	if r := v.record(v.Camera); r != nil && v.CameraWithin.IsZero() {
		return nodeLabel(r.ID, r.Name)
	} else if v.Camera != 0 {
		return v.ActiveCamera().String()
	}
	return "the first"
}

func nodeLabel(id ID, name string) string {
	if id == 0 {
		return "the scene"
	}
	return fmt.Sprintf("%q (%v)", name, id)
}

// nodeField is one of a node's own attributes.
type nodeField struct {
	name string
	kind DifferenceKind
	text func(*Record) string
	take func(to, from *Record)
}

var nodeFields = []nodeField{
	{
		name: "name", kind: NodeRenamed,
		text: func(r *Record) string { return strconv.Quote(r.Name) },
		take: func(to, from *Record) { to.Name = from.Name },
	},
	vectorField("position", func(t *Transform) *mgl64.Vec3 { return &t.Position }),
	vectorField("rotation", func(t *Transform) *mgl64.Vec3 { return &t.Rotation }),
	vectorField("scale", func(t *Transform) *mgl64.Vec3 { return &t.Scale }),
	vectorField("shear", func(t *Transform) *mgl64.Vec3 { return &t.Shear }),
	flagField("hidden", func(r *Record) *bool { return &r.Hidden }),
	flagField("locked", func(r *Record) *bool { return &r.Locked }),
}

func flagField(name string, of func(*Record) *bool) nodeField {
	text := func(r *Record) string { return strconv.FormatBool(*of(r)) }
	return nodeField{name, NodeChanged, text, func(to, from *Record) { *of(to) = *of(from) }}
}

func vectorField(name string, of func(*Transform) *mgl64.Vec3) nodeField {
	text := func(r *Record) string {
		v := of(&r.Transform).Add(mgl64.Vec3{}) // Adding 0 turns -0 into 0.
		return FormatNumbers(v[:]...)
	}
	return nodeField{name, NodeMoved, text, func(to, from *Record) { *of(&to.Transform) = *of(&from.Transform) }}
}

// sameRecord compares all but the nodes' places in their trees and files.
func sameRecord(a, b *Record) bool {
	return a.Name == b.Name && a.Transform == b.Transform && a.Hidden == b.Hidden && a.Locked == b.Locked &&
		sameForeign(a.Foreign, b.Foreign) && slices.EqualFunc(a.Entries, b.Entries, sameEntry)
}

func sameEntry(a, b Entry) bool {
	if !sameForeign(a.Foreign, b.Foreign) {
		return false
	}
	// DeepEqual is quicker than comparing texts, unless it has to walk the content of a side file.
	_, isBulky := a.Component.(Bulky)
	return !isBulky && reflect.DeepEqual(a.Component, b.Component) || entryContent(a) == entryContent(b)
}

func sameForeign(a, b *Foreign) bool {
	x, y := a.orEmpty(), b.orEmpty()
	return slices.Equal(x.Before, y.Before) && slices.Equal(x.Inside, y.Inside) &&
		slices.Equal(x.Attributes, y.Attributes)
}

func (f *Foreign) orEmpty() Foreign {
	if f == nil {
		return Foreign{}
	}
	return *f
}

// fieldText returns a field's value for people to read. Values are equal if their texts are.
func fieldText(f *Field, c Component) string {
	if given := f.unread(c); given != nil {
		return strconv.Quote(given.Text) + " (not valid)"
	}
	v := f.Get(c)
	v.Number, v.Vector = v.Number+0, v.Vector.Add(mgl64.Vec3{}) // Adding 0 turns -0 into 0.
	switch {
	case v.Unset || f.Refers() && v.Target().IsZero():
		return "nothing"
	case f.Kind == TextKind || f.Kind == AssetKind || f.Kind == ListKind:
		return strconv.Quote(f.Format(v))
	}
	return f.Format(v)
}

// entryLabel names a component among those of its node, as in `property "health"`.
func entryLabel(e Entry) string {
	t := TypeOf(e.Component)
	if t == unknownType {
		return "<" + e.Component.Element() + ">"
	}
	if o, isOverride := e.Component.(Override); isOverride {
		return o.label()
	}
	if name := t.Field("name"); t.Repeats && name != nil {
		return t.Element + " " + fieldText(name, e.Component)
	}
	return t.Element
}

// entryContent returns a text that is equal for two entries exactly when they hold the same.
func entryContent(e Entry) string {
	parts := []string{e.Component.Element(), fmt.Sprintf("%q", e.Foreign.orEmpty())}
	if bulky, ok := e.Component.(Bulky); ok {
		parts = append(parts, sideFileIdentity(bulky.SideFile()))
		e = withoutSideFile(e)
	}
	for _, f := range TypeOf(e.Component).Fields {
		parts = append(parts, fieldText(f, e.Component))
	}
	if unknown, ok := e.Component.(Unknown); ok {
		parts = append(parts, string(unknown.Markup))
	}
	return strings.Join(parts, "\x00")
}

// markupLabel names the sort of a piece of markup.
func markupLabel(m Markup) string {
	text := string(m)
	if strings.HasPrefix(text, "<!--") {
		return "comment"
	}
	if end := strings.IndexAny(text, " \t\n/>"); strings.HasPrefix(text, "<") && end > 0 {
		return text[:end] + ">"
	}
	return "text"
}

var (
	entryRule = align.Rule[Entry]{Key: entryLabel, Content: entryContent, Nameless: func(e Entry) bool {
		t := TypeOf(e.Component)
		return t.Repeats && t.Field("name") == nil
	}}
	markupRule = align.Rule[Markup]{
		Key:      markupLabel,
		Content:  func(m Markup) string { return strconv.Quote(string(m)) },
		Nameless: func(Markup) bool { return true },
	}
	attributeRule = align.Rule[Attribute]{
		Key:     func(a Attribute) string { return "attribute " + strings.ToLower(a.Name) },
		Content: func(a Attribute) string { return a.Name + "=" + strconv.Quote(a.Value) },
	}
)
