package dotscene

import (
	"io/fs"
	"path"
	"slices"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/beevik/etree"
)

// entities works out the materials of entities. The writer uses it as the reader did, to see if they were edited.
type entities struct {
	resources *formats.OgreResources
	located   bool
}

func newEntities(fsys fs.FS, name string, root *etree.Element) *entities {
	var folders []string
	for _, location := range parts(part(root, "resourceLocations"), "resourceLocation") {
		if word(location, "type") != "zip" && len(folders) < maxLocations {
			folders = append(folders, asset.Join(slash.Dir(name), value(location, "name")))
		}
	}
	for _, item := range parts(part(root, "externals"), "item") {
		folder := slash.Dir(asset.Join(slash.Dir(name), value(part(item, "file"), "name")))
		isBelowScene := slash.IsBelow(slash.Dir(name), folder)
		if isBelowScene && len(folders) < maxLocations && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return &entities{formats.NewOgreResources(fsys, name, folders), len(folders) > 0}
}

const maxLocations = 100

// materials returns the overrides that show the materials which an entity or a plane names.
func (n *entities) materials(v *values, e *etree.Element, mesh string) (overrides []scene.Material) {
	subentities := append(parts(e, "subentity"), parts(part(e, "subentities"), "subentity")...)
	whole := value(e, "material", "materialName")
	if whole == "" && len(subentities) == 0 {
		return nil
	}
	var labels []string
	if mesh != "" {
		labels = n.resources.Submeshes(mesh)
		if labels == nil {
			return nil
		}
	}
	add := func(e *etree.Element, label, name string) {
		if m, found := n.resources.Material(name, int(v.lines[e])); found {
			overrides = append(overrides, overrideOf(label, m))
		}
	}
	add(e, "", whole)
	for i, sub := range subentities {
		name := value(sub, "materialName", "material")
		switch index := v.number(sub, float64(i), "index"); {
		case index < 0 || index >= float64(len(labels)):
			v.warnf(sub, "%s has no submesh %v to take a material", path.Base(mesh), index)
			// A mesh's own material needs no override, unless only the scene knows the folder of its script.
		case name != labels[int(index)] || whole != "" || n.located:
			add(sub, labels[int(index)], name)
		}
	}
	return overrides
}
