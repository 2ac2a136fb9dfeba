package xmlio

import (
	"fmt"
	"io/fs"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"

	"github.com/beevik/etree"
)

const (
	// projectVersion is the newest version of the project format.
	projectVersion = 1
	// maxProjectSize is the size of the largest project file.
	maxProjectSize = 1 << 20
)

// FindProject reads the project of the scenes in a folder. It returns nil, and no error, if they have none.
func FindProject(fsys fs.FS, folder string) (*project.Project, error) {
	name, found := project.Find(fsys, folder)
	if !found {
		return nil, nil
	}
	return ReadProject(fsys, name)
}

// FindSchema returns the types that the project of a folder declares. It is nil if there is no project.
func FindSchema(fsys fs.FS, folder string) (*scene.Schema, error) {
	p, err := FindProject(fsys, folder)
	if err != nil {
		return nil, err
	}
	return p.Schema()
}

// ReadProject reads a project file. Its errors are [asset.Problem] values.
func ReadProject(fsys fs.FS, name string) (*project.Project, error) {
	if info, err := fs.Stat(fsys, name); err == nil && info.Size() > maxProjectSize {
		return nil, errProjectSize(name)
	}
	raw, err := asset.ReadFile(fsys, name)
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	return DecodeProject(name, raw)
}

func errProjectSize(name string) error {
	return asset.Errorf(name, 0, "is larger than %d MiB, the limit for a project file", maxProjectSize>>20)
}

// DecodeProject parses the bytes of the project file name.
func DecodeProject(name string, raw []byte) (*project.Project, error) {
	if len(raw) > maxProjectSize {
		return nil, errProjectSize(name)
	}
	src, err := parse(name, raw)
	if err != nil {
		return nil, err
	}
	r, p := newReader(src, nil), &project.Project{Name: name}
	err = r.document("project", func(root *etree.Element, foreign *scene.Foreign) (err error) {
		p.Items, err = r.projectRoot(root, foreign)
		return err
	})
	if err != nil {
		return nil, asset.Errorf(name, r.line(r.ordinal-1), "%v", err)
	}
	p.Foreign, p.Trailer, p.CRLF = r.file.Foreign, r.file.Trailer, r.file.CRLF
	if err := p.Check(); err != nil {
		return nil, err
	}
	return p, nil
}

func (r *reader) projectRoot(e *etree.Element, foreign *scene.Foreign) (items []project.Item, err error) {
	if err := r.enter(e); err != nil {
		return nil, err
	}
	if !is(e, "project") {
		return nil, fmt.Errorf("this is not a Diorama project: its root element is <%s>, not <project>", e.FullTag())
	}
	for i := range e.Attr {
		a := &e.Attr[i]
		if keyOf(a) != "version" {
			foreign.Attributes = append(foreign.Attributes, scene.Attribute{Name: a.FullKey(), Value: a.Value})
		} else if err := checkVersion(a.Value, "project", projectVersion); err != nil {
			return nil, err
		}
	}
	return r.projectItems(e, foreign)
}

// projectItems reads the elements within the root or a <type>. What follows the last goes into foreign.
func (r *reader) projectItems(parent *etree.Element, foreign *scene.Foreign) (items []project.Item, err error) {
	var pending []scene.Markup
	for _, token := range parent.Child {
		e, isElement := token.(*etree.Element)
		if !isElement {
			pending = r.keep(pending, token)
			continue
		}
		item, err := r.projectItem(e, is(parent, "type"), pending)
		if err != nil {
			return nil, err
		}
		items, pending = append(items, item), nil
	}
	foreign.Inside = pending
	return items, nil
}

func (r *reader) projectItem(e *etree.Element, inType bool, before []scene.Markup) (item project.Item, err error) {
	foreign := scene.Foreign{Before: before}
	table := project.Table(e.Tag)
	if table == nil || e.Space != "" {
		item.Component = scene.Unknown{Name: e.FullTag(), Markup: r.keep(nil, e)[0]}
		item.Foreign = orNil(foreign)
		return item, nil
	}
	if err := r.enter(e); err != nil {
		return item, err
	}
	switch isField := is(e, "field"); {
	case isField && !inType:
		return item, fmt.Errorf("<%s> must be inside a <type>", e.Tag)
	case inType && !isField:
		return item, fmt.Errorf("<%s> cannot be inside a <type>", e.Tag)
	}
	item.Line = int32(r.line(r.ordinal - 1))
	item.Component, err = r.attributes(e, table, &foreign)
	if err != nil {
		return item, err
	}
	if is(e, "type") {
		var fields []project.Item
		fields, err = r.projectItems(e, &foreign)
		for _, field := range fields {
			item.Fields = append(item.Fields, field.Entry)
		}
	} else {
		for _, token := range e.Child {
			foreign.Inside = r.keep(foreign.Inside, token)
		}
	}
	item.Foreign = orNil(foreign)
	return item, err
}
