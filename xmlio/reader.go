package xmlio

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/beevik/etree"
)

// reader turns the tree of a file, or of one of its runs, into records.
type reader struct {
	source
	dir    string
	assets map[string]string
	file   scene.File
	// ordinal counts the elements entered. An error belongs to the last of them.
	ordinal int
	// ahead are the runs that this reader has yet to pass. Its tree has one empty node, a mark, in place of each.
	ahead []run
	// marks holds, for each run that has been passed, the comments that came before its mark.
	marks [][]scene.Markup
	// scratch is the text of the current run.
	scratch  []byte
	splitter splitter
}

func newReader(src *source, nodes scene.Tree) *reader {
	return &reader{source: *src, dir: slash.Dir(src.name), assets: map[string]string{}, file: scene.File{Nodes: nodes}}
}

func (r *reader) enter(e *etree.Element) error {
	r.ordinal++
	return checkAttributes(e)
}

func is(e *etree.Element, tag string) bool { return e.Space == "" && strings.EqualFold(e.Tag, tag) }

func keyOf(a *etree.Attr) string {
	if a.Space != "" {
		return a.FullKey()
	}
	return strings.ToLower(a.Key)
}

// document reads what lies around the root element, and calls readRoot for that. Messages call the file a noun.
func (r *reader) document(noun string, readRoot func(*etree.Element, *scene.Foreign) error) error {
	r.file.CRLF = r.crlf
	var root scene.Foreign
	for _, token := range r.doc.Child {
		e, isElement := token.(*etree.Element)
		instruction, isInstruction := token.(*etree.ProcInst)
		switch {
		case isElement && r.ordinal > 0:
			r.ordinal++
			return fmt.Errorf("<%s> comes after the end of the %s", e.FullTag(), noun)
		case isElement:
			if err := readRoot(e, &root); err != nil {
				return err
			}
		case isInstruction && instruction.Target == "xml":
		case r.ordinal == 0:
			root.Before = r.keep(root.Before, token)
		default:
			r.file.Trailer = r.keep(r.file.Trailer, token)
		}
	}
	r.file.Foreign = orNil(root)
	return nil
}

func (r *reader) root(e *etree.Element, foreign *scene.Foreign) error {
	if err := r.enter(e); err != nil {
		return err
	}
	if !is(e, "diorama") {
		return fmt.Errorf("this is not a Diorama scene: its root element is <%s>, not <diorama>", e.FullTag())
	}
	r.file.Line = int32(r.line(r.ordinal - 1))
	// The version comes first, since a newer one may give anything else another meaning.
	if i := slices.IndexFunc(e.Attr, func(a etree.Attr) bool { return keyOf(&a) == "version" }); i >= 0 {
		if err := checkVersion(e.Attr[i].Value, "scene", Version); err != nil {
			return err
		}
	}
	for i := range e.Attr {
		var err error
		a := &e.Attr[i]
		switch keyOf(a) {
		case "version":
		case "camera":
			err = r.camera(a.Value)
		default:
			foreign.Attributes = append(foreign.Attributes, scene.Attribute{Name: a.FullKey(), Value: a.Value})
		}
		if err != nil {
			return err
		}
	}
	var pending []scene.Markup
	for _, token := range e.Child {
		child, isElement := token.(*etree.Element)
		switch {
		case isElement && is(child, "node"):
			if err := r.node(child, -1, 1, pending); err != nil {
				return err
			}
			pending = nil
		case isElement:
			if err := r.outsideNode(child); err != nil {
				return err
			}
			// It belongs to the scene, and must not leave with the node that happens to follow it.
			foreign.Inside = r.keep(append(foreign.Inside, pending...), token)
			pending = nil
		default:
			pending = r.keep(pending, token)
		}
	}
	foreign.Inside = append(foreign.Inside, pending...)
	return nil
}

func (r *reader) camera(text string) error {
	camera, err := scene.ParseAddress(text)
	if camera.Up() > 0 {
		return errors.New("the active camera cannot be outside the scene")
	}
	r.file.Camera, r.file.CameraWithin = camera.Split()
	return err
}

// outsideNode refuses a component that is directly in the root element, or warns of one whose type yields.
func (r *reader) outsideNode(e *etree.Element) error {
	t := r.schema.Type(e.Tag)
	if t == nil || e.Space != "" {
		return nil
	}
	if !t.Yields() && t.Declaration == nil {
		r.ordinal++
		return fmt.Errorf("<%s> must be inside a <node>", e.Tag)
	}
	r.file.Problems = append(r.file.Problems, asset.Warnf(r.name, r.line(r.ordinal),
		"<%s> is not inside a <node>, so it is kept as written and does nothing", e.Tag))
	return nil
}

func checkVersion(text, format string, newest int) error {
	version, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	switch {
	case err != nil || !(version >= 1):
		return fmt.Errorf("%q is not a version of the %s format", text, format)
	case version > float64(newest):
		return fmt.Errorf("the file is version %s of the %s format, "+
			"and this Diorama reads up to version %d; use a newer Diorama", text, format, newest)
	}
	return nil
}

func parseOptionalID(text string) (scene.ID, error) {
	if strings.TrimSpace(text) == "" {
		return 0, nil
	}
	return scene.ParseID(text)
}

func (r *reader) node(e *etree.Element, parent int32, depth int, before []scene.Markup) error {
	if len(r.ahead) > 0 && r.ahead[0].elements == r.ordinal {
		return r.passRun(before)
	}
	if err := r.enter(e); err != nil {
		return err
	}
	switch {
	case depth > scene.MaxDepth:
		return fmt.Errorf("nodes nest more than %d deep", scene.MaxDepth)
	case len(r.file.Nodes) >= MaxNodes:
		return fmt.Errorf("the file holds more than %d nodes", MaxNodes)
	}
	record := scene.Record{Parent: parent, Line: int32(r.line(r.ordinal - 1)), Transform: scene.Identity()}
	foreign := scene.Foreign{Before: before}
	if err := nodeAttributes(e, &record, &foreign); err != nil {
		return err
	}
	index := len(r.file.Nodes)
	r.file.Nodes = append(r.file.Nodes, record)
	record.Entries = slices.Grow(record.Entries, countComponents(e))
	var pending []scene.Markup
	for _, token := range e.Child {
		child, isElement := token.(*etree.Element)
		if !isElement {
			pending = r.keep(pending, token)
			continue
		}
		var err error
		if is(child, "node") {
			err = r.node(child, int32(index), depth+1, pending)
		} else {
			record.Entries, err = r.component(child, record.Entries, pending)
		}
		if err != nil {
			return err
		}
		pending = nil
	}
	foreign.Inside = pending
	r.file.Nodes[index].Entries, r.file.Nodes[index].Foreign = record.Entries, orNil(foreign)
	return nil
}

// countComponents counts the elements in a node that are not nodes.
func countComponents(node *etree.Element) (count int) {
	for child := range node.ChildElementsSeq() {
		if !is(child, "node") {
			count++
		}
	}
	return count
}

func nodeAttributes(e *etree.Element, record *scene.Record, foreign *scene.Foreign) error {
	t := &record.Transform
	for i := range e.Attr {
		var err error
		a := &e.Attr[i]
		switch keyOf(a) {
		case "id":
			record.ID, err = parseOptionalID(a.Value)
		case "name":
			record.Name = strings.Clone(a.Value) // It may be a small part of a string that holds the whole tag.
		case "position":
			err = scene.ParseNumbers(a.Value, t.Position[:])
		case "rotation":
			err = scene.ParseNumbers(a.Value, t.Rotation[:])
		case "scale":
			err = scene.ParseNumbers(a.Value, t.Scale[:])
		case "shear":
			err = scene.ParseNumbers(a.Value, t.Shear[:])
		case "hidden":
			record.Hidden, err = scene.ParseBool(a.Value)
		case "locked":
			record.Locked, err = scene.ParseBool(a.Value)
		default:
			foreign.Attributes = append(foreign.Attributes, scene.Attribute{Name: a.FullKey(), Value: a.Value})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", a.Key, err)
		}
	}
	return nil
}

func (r *reader) component(e *etree.Element, entries []scene.Entry, before []scene.Markup) ([]scene.Entry, error) {
	t := r.schema.Type(e.Tag)
	if t == nil || e.Space != "" {
		return append(entries, r.unknown(e, "", before)), nil
	}
	if t.Declaration != nil {
		return r.declared(t, e, entries, before), nil
	}
	start := r.ordinal
	read, err := r.known(t, e, entries, before)
	if err == nil || !t.Yields() {
		return read, err
	}
	r.ordinal = start
	line := int32(r.line(start))
	kept := r.unknown(e, err.Error(), before)
	kept.Line = line
	return append(entries, kept), nil
}

// unknown keeps an element as it is written. fault is why it could not be read, if its name is known.
func (r *reader) unknown(e *etree.Element, fault string, before []scene.Markup) scene.Entry {
	return scene.Entry{
		Component: scene.Unknown{Name: e.FullTag(), Markup: r.keep(nil, e)[0], Fault: fault},
		Foreign:   orNil(scene.Foreign{Before: before}),
	}
}

// known reads an element as a component of a type, and appends it to a node's entries.
func (r *reader) known(
	t *scene.Type, e *etree.Element, entries []scene.Entry, before []scene.Markup,
) ([]scene.Entry, error) {
	foreign := scene.Foreign{Before: before}
	if err := r.enter(e); err != nil {
		return nil, err
	}
	if fault := secondOf(t, entries); fault != "" {
		return nil, errors.New(fault)
	}
	line := int32(r.line(r.ordinal - 1))
	c, err := r.attributes(e, t, &foreign)
	if err != nil {
		return nil, err
	}
	for _, token := range e.Child {
		if child, ok := token.(*etree.Element); ok && is(child, "node") {
			r.ordinal++
			return nil, errors.New("a <node> cannot be inside a <" + t.Element + ">")
		}
		foreign.Inside = r.keep(foreign.Inside, token)
	}
	return append(entries, scene.Entry{Component: c, Foreign: orNil(foreign), Line: line}), nil
}

// attributes returns the component that an element's attributes give. Those of no field go into foreign.
func (r *reader) attributes(e *etree.Element, t *scene.Type, foreign *scene.Foreign) (scene.Component, error) {
	c := t.Default
	if _, isOverride := c.(scene.Override); isOverride {
		if o, ok := usualOverride(e); ok {
			return r.placed(o), nil
		}
	}
	given := make([]*scene.Field, 0, 16)
	for i := range e.Attr {
		a := &e.Attr[i]
		field := t.Field(a.FullKey())
		if field == nil {
			foreign.Attributes = append(foreign.Attributes, scene.Attribute{Name: a.FullKey(), Value: a.Value})
			continue
		}
		if slices.Contains(given, field) {
			return nil, fmt.Errorf("<%s> has the attribute %s twice, in two spellings", t.Element, field.Name)
		}
		given = append(given, field)
		v, err := field.Parse(a.Value)
		switch {
		case err == nil:
			c = field.With(c, mapPaths(field, v, r.asset))
		case field.Yields:
			foreign.Attributes = append(foreign.Attributes, scene.Attribute{Name: a.FullKey(), Value: a.Value})
		default:
			return nil, fmt.Errorf("%s %s: %w", t.Element, field.Name, err)
		}
	}
	if o, isOverride := c.(scene.Override); isOverride {
		return r.placed(o), nil
	}
	return c, nil
}

// asset returns the name of a file as written. Nodes that share a model share the string.
func (r *reader) asset(written string) string {
	name, ok := r.assets[written]
	if !ok {
		name = asset.Join(r.dir, written)
		r.assets[written] = name
	}
	return name
}

// mapPaths passes the names of files in a field's value through f.
func mapPaths(field *scene.Field, v scene.Value, f func(string) string) scene.Value {
	if field.Kind == scene.AssetKind {
		v.Text = f(v.Text)
	}
	for i := 0; field.Asset != "" && i < len(v.List); i++ {
		v.List[i] = f(v.List[i])
	}
	return v
}

// mapOverridePaths passes the names of files in an override's value through f. It returns other components as they are.
func mapOverridePaths(c scene.Component, f func(string) string) scene.Component {
	if o, isOverride := c.(scene.Override); !isOverride || o.Component == "" {
		return c
	}
	return scene.MapAssets([]scene.Entry{{Component: c}}, f)[0].Component
}

// keep appends a token that Diorama does not understand, unless it is only white space.
func (r *reader) keep(kept []scene.Markup, token etree.Token) []scene.Markup {
	switch t := token.(type) {
	case *etree.CharData:
		if t.IsWhitespace() || strings.TrimSpace(t.Data) == "" {
			return kept
		}
		token = etree.NewText(strings.TrimSpace(t.Data))
	case *etree.Element:
		r.skip(t)
	}
	var text strings.Builder
	token.WriteTo(&text, &writeSettings)
	// The parser leaves CRLF in comments. The writer puts it back on every line.
	return append(kept, scene.Markup(strings.ReplaceAll(text.String(), "\r\n", "\n")))
}

// skip counts an element and its descendants as entered.
func (r *reader) skip(e *etree.Element) {
	r.ordinal++
	for child := range e.ChildElementsSeq() {
		r.skip(child)
	}
}

func orNil(f scene.Foreign) *scene.Foreign {
	if len(f.Before)+len(f.Inside)+len(f.Attributes) == 0 {
		return nil
	}
	return new(f)
}
