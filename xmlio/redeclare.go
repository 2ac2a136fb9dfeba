package xmlio

import (
	"slices"

	"diorama/scene"

	"github.com/beevik/etree"
)

// Redeclared returns f, which is a file in the folder dir, as if it had been read with another schema.
// No value is lost: one that has no field there is kept as unknown content. It returns f if that has the schema.
func Redeclared(f *scene.File, dir string, schema *scene.Schema) *scene.File {
	if f == nil || f.Schema == schema {
		return f
	}
	changed, r := *f, newRedeclarer(dir, schema)
	changed.Schema, changed.Nodes = schema, slices.Clone(f.Nodes)
	for i := range changed.Nodes {
		changed.Nodes[i].Entries = r.entries(changed.Nodes[i].Entries)
	}
	return &changed
}

// Redeclare is [Redeclared] for an open scene and its history, in place.
func Redeclare(s *scene.Scene, dir string, schema *scene.Schema) {
	if s.Schema() != schema {
		s.SetSchema(schema, newRedeclarer(dir, schema).entries)
	}
}

// redeclarer writes components as a save would, and reads them again.
type redeclarer struct {
	writer writer
	reader *reader
}

func newRedeclarer(dir string, schema *scene.Schema) *redeclarer {
	r := newReader(&source{census: &census{}, schema: schema}, nil)
	r.dir = dir
	return &redeclarer{writer{dir: dir, assets: map[string]string{}}, r}
}

// entries returns the same slice if the schema changes none of them.
func (r *redeclarer) entries(old []scene.Entry) []scene.Entry {
	if !slices.ContainsFunc(old, r.changes) {
		return old
	}
	entries := make([]scene.Entry, 0, len(old))
	for _, e := range old {
		d, isDeclared := e.Component.(scene.Declared)
		_, isOverride := e.Component.(scene.Override)
		switch t := r.typeOf(e); {
		case !r.changes(e):
			entries = append(entries, e)
		case isOverride && t == scene.TypeOf(e.Component):
			written := mapOverridePaths(e.Component, r.writer.asset).(scene.Override)
			e.Component = mapOverridePaths(written.Under(r.reader.schema), r.reader.asset)
			entries = append(entries, e)
		case isDeclared && t != nil && t.Declaration != nil && secondOf(t, entries) == "":
			entries = append(entries, r.renamed(d, e, t))
		default:
			entries = r.reread(e, entries)
		}
	}
	return entries
}

// typeOf returns an entry's type under the schema, or nil. A declared one's former names count too,
// so that taking back a rename loses nothing.
func (r *redeclarer) typeOf(e scene.Entry) *scene.Type {
	names := []string{e.Component.Element()}
	if declaration := scene.TypeOf(e.Component).Declaration; declaration != nil {
		names = append(names, declaration.Formerly...)
	}
	for _, name := range names {
		if t := r.reader.schema.Type(name); t != nil {
			return t
		}
	}
	return nil
}

func (r *redeclarer) changes(e scene.Entry) bool {
	t := r.typeOf(e)
	if unknown, ok := e.Component.(scene.Unknown); ok {
		return t != nil || unknown.Fault != ""
	}
	o, isOverride := e.Component.(scene.Override)
	return t != scene.TypeOf(e.Component) || isOverride && o.Under(r.reader.schema) != o
}

// renamed returns an entry with its values under the fields of another declared type.
func (r *redeclarer) renamed(d scene.Declared, e scene.Entry, t *scene.Type) scene.Entry {
	var attributes []scene.Attribute
	for _, given := range d.Given() {
		names := given.Field.Names()
		known := slices.IndexFunc(names, func(name string) bool { return t.Field(name) != nil })
		attributes = append(attributes, scene.Attribute{Name: names[max(known, 0)], Value: r.writer.givenText(given)})
	}
	foreign := *orEmpty(e.Foreign)
	attributes, foreign.Attributes = append(attributes, foreign.Attributes...), nil
	e.Component = r.reader.declaredValues(t, attributes, &foreign)
	e.Foreign = orNil(foreign)
	return e
}

// reread appends an entry to a node's entries, by way of its text. One that does not read stays as it was.
func (r *redeclarer) reread(e scene.Entry, entries []scene.Entry) []scene.Entry {
	r.writer.out.Reset()
	r.writer.component(e, 0)
	text := etree.NewDocument()
	if err := text.ReadFromBytes(r.writer.out.Bytes()); err != nil || text.Root() == nil {
		return append(entries, e)
	}
	read, err := r.reader.component(text.Root(), entries, orEmpty(e.Foreign).Before)
	if err != nil {
		return append(entries, e)
	}
	read[len(read)-1].Line = e.Line
	return read
}
