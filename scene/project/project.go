// Package project holds what a diorama.project file says: the types that a game declares, and the settings
// that a team shares. Package xmlio reads and writes it.
//
// Each element of the file is a tagged struct, as a component is, so one field table reads, writes and edits it.
// A [Project] never changes: an edit makes another.
package project

import (
	"io/fs"
	"slices"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
)

// FileName is the name of a project's file, in the project's folder.
const FileName = "diorama.project"

// Project is the content of a project file.
type Project struct {
	// Name is that of the file.
	Name string
	// Items are the elements within the root, in the file's order.
	Items []Item
	// Foreign is the unknown content of the root element and before it, and Trailer what follows it.
	Foreign *scene.Foreign
	Trailer []scene.Markup
	// CRLF says that lines end as on Windows.
	CRLF bool
}

// Item is an element within the root. One that Diorama does not know is a [scene.Unknown].
type Item struct {
	scene.Entry
	// Fields are the elements within a [scene.TypeDeclaration].
	Fields []scene.Entry
}

// Find returns the name of the project file in a folder or the nearest one above, and whether there is any.
func Find(fsys fs.FS, folder string) (name string, found bool) {
	if folder == "" {
		return "", false
	}
	for {
		name = slash.Join(folder, FileName)
		if _, err := fs.Stat(fsys, name); err == nil {
			return name, true
		}
		above := slash.Dir(folder)
		// On disk, "." is the working folder, which need not be above the scene.
		_, onDisk := fsys.(asset.Disk)
		if above == folder || onDisk && above == "." {
			return "", false
		}
		folder = above
	}
}

// Folder returns the folder of the project's file, from which its paths count.
func (p *Project) Folder() string { return slash.Dir(p.Name) }

// All returns the project's elements of one type, such as [Layer], in the file's order. p may be nil.
func All[T scene.Component](p *Project) (all []T) {
	if p == nil {
		return nil
	}
	for _, item := range p.Items {
		if value, ok := item.Component.(T); ok {
			all = append(all, value)
		}
	}
	return all
}

// With returns a copy of the project with other items.
func (p *Project) With(items []Item) *Project {
	changed := *p
	changed.Items = items
	return &changed
}

// Adding returns a copy with one more element, after the last of its type or else at the end.
func (p *Project) Adding(c scene.Component) *Project {
	at := len(p.Items)
	for i, item := range p.Items {
		if item.Component.Element() == c.Element() {
			at = i + 1
		}
	}
	return p.With(slices.Insert(slices.Clone(p.Items), at, Item{Entry: scene.Entry{Component: c}}))
}

// Replacing returns a copy with another element at an index of Items. Comments and unknown attributes stay.
func (p *Project) Replacing(index int, c scene.Component) *Project {
	items := slices.Clone(p.Items)
	items[index].Component = c
	return p.With(items)
}

// Removing returns a copy without the element at an index of Items.
func (p *Project) Removing(index int) *Project {
	return p.With(slices.Delete(slices.Clone(p.Items), index, index+1))
}

// LayerIndex returns the index in Items of the layer with a name in any letter case, or -1.
func (p *Project) LayerIndex(name string) int {
	return slices.IndexFunc(p.Items, func(item Item) bool {
		layer, ok := item.Component.(Layer)
		return ok && strings.EqualFold(layer.Name, name)
	})
}

// MapAssets returns a copy in which f has replaced the name of every file and folder:
// types' models, fields' defaults and search paths.
func (p *Project) MapAssets(f func(name string) string) *Project {
	items := slices.Clone(p.Items)
	for i := range items {
		item := &items[i]
		switch c := item.Component.(type) {
		case Search:
			if c.Path != "" {
				item.Component = Search{Path: scene.Asset(f(string(c.Path)))}
			}
		case scene.TypeDeclaration:
			if c.Model != "" {
				c.Model = scene.Asset(f(string(c.Model)))
			}
			item.Component = c
			item.Fields = mapDefaults(item.Fields, func(written string) string {
				name := asset.Join(p.Folder(), written)
				if mapped := f(name); mapped != name {
					return asset.Relative(p.Folder(), mapped)
				}
				return written
			})
		}
	}
	return p.With(items)
}

// MoveTo returns a copy for a file with another name. Its paths name the same files.
func (p *Project) MoveTo(name string) *Project {
	moved := p.With(slices.Clone(p.Items))
	moved.Name = name
	for i := range moved.Items {
		moved.Items[i].Fields = mapDefaults(p.Items[i].Fields, func(written string) string {
			return asset.Relative(moved.Folder(), asset.Join(p.Folder(), written))
		})
	}
	return moved
}

// mapDefaults replaces the paths in fields' defaults. Unlike other paths, those are held as written.
func mapDefaults(fields []scene.Entry, f func(written string) string) []scene.Entry {
	fields = slices.Clone(fields)
	for i, e := range fields {
		field, ok := e.Component.(scene.FieldDeclaration)
		if !ok || !field.NamesFiles() {
			continue
		}
		paths := []string{field.Default}
		if field.Kind == "list" {
			paths = strings.Split(field.Default, ";")
		}
		for n, padded := range paths {
			if written := strings.TrimSpace(padded); written != "" {
				paths[n] = strings.Replace(padded, written, f(written), 1)
			}
		}
		field.Default = strings.Join(paths, ";")
		fields[i].Component = field
	}
	return fields
}
