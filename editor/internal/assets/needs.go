package assets

import (
	"io/fs"

	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/resources/formats"
)

// Needs returns the other files of a model, as far as it can be read. Some may be missing.
func Needs(fsys fs.FS, name string, searchPaths []string) ([]string, error) {
	needs := map[string]bool{}
	var names []string
	note := func(need string) {
		if need != "" && !asset.IsContentName(need) && !needs[need] {
			stored, _ := asset.Locate(fsys, need)
			needs[need], names = true, append(names, stored)
		}
	}
	add := func(m *asset.Model, err error) error {
		if err != nil {
			return err
		}
		for _, file := range m.Files {
			note(file)
		}
		for _, o := range m.Objects {
			for i := range o.Surfaces {
				for _, t := range o.Surfaces[i].Material.Maps() {
					note(t.Name)
				}
			}
		}
		return nil
	}
	var err error
	switch resources.ModelKey(name).Type {
	case resources.Brush:
		var brush *compiled.Brush
		brush, err = compiled.ReadBrush(fsys, name)
		if err == nil {
			err = add(brush.Model, nil)
		}
	case resources.Forest:
		var forest *compiled.Forest
		forest, err = compiled.OpenForest(fsys, name)
		for i := 0; err == nil && i < len(forest.Cells); i++ {
			err = add(forest.ReadCell(i))
		}
	default:
		err = add(formats.ReadModel(fsys, name, searchPaths))
	}
	return names, err
}
