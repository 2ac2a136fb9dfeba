package scene

import (
	"slices"

	"diorama/resources/asset"
)

// MapAssets returns entries in which f has replaced the name of every file, in fields and in lists.
func MapAssets(entries []Entry, f func(name string) string) []Entry {
	return mapFields(entries, (*Field).namesFiles, func(_ *Field, v Value) Value { return mapFiles(v, f) })
}

// namesFiles reports whether the field holds the name of a file, or a list of them.
func (f *Field) namesFiles() bool { return f.Asset != "" }

// mapFiles returns the value of a field that names files, with each name replaced by f.
func mapFiles(v Value, f func(name string) string) Value {
	if v.Text != "" {
		v.Text = f(v.Text)
	}
	v.List = slices.Clone(v.List)
	for i, name := range v.List {
		if name != "" {
			v.List[i] = f(name)
		}
	}
	return v
}

// parseIn is Parse for text that was written in a folder, from which the paths in it count.
func (f *Field) parseIn(folder, text string) (Value, error) {
	v, err := f.Parse(text)
	if f.namesFiles() {
		v = mapFiles(v, func(path string) string { return asset.Join(folder, path) })
	}
	return v, err
}
