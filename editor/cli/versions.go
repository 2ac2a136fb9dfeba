package cli

import (
	"fmt"
	"path"
	"strings"

	"diorama/editor/internal/sidefile"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// Versions of one scene lie in any folder, so their assets' paths are compared and written as they were read.

// readVersion reads a scene without its side files.
func readVersion(osPath string, schema *scene.Schema) (*scene.File, error) {
	raw, err := xmlio.ReadText(asset.Disk{}, osPath)
	if err != nil {
		return nil, err
	}
	f, err := xmlio.DecodeWith("scene", raw, schema)
	if err != nil {
		problem := asset.ProblemOf(osPath, err)
		problem.File = osPath
		return nil, problem
	}
	return f, nil
}

// schemaOfVersions returns the types of the project of the first name that has one. git's temporary files lie in
// none, or in the wrong one, so give first the name that the scene really has. An empty name is passed over.
//
// If the project is broken, it says so and returns nil: each declared element then counts as a whole.
func (s *session) schemaOfVersions(osPaths ...string) *scene.Schema {
	for _, osPath := range osPaths {
		if osPath == "" {
			continue
		}
		schema, err := xmlio.FindSchema(asset.Disk{}, folderOf(osPath))
		if err != nil {
			fmt.Fprintf(s.messages, "%v; its types' elements are compared whole\n", local(asset.ProblemOf("", err)))
		}
		if schema != nil || err != nil {
			return schema
		}
	}
	return nil
}

// writeVersion writes a merged scene, with side files of its own as in any save. git's temporary files are the
// exception, since git merges side files itself: those end in no .xml, and name files that are in place.
func writeVersion(f *scene.File, name string) error {
	folder, isScene := folderOf(name), strings.EqualFold(path.Ext(name), ".xml")
	needsSideFiles := false
	for _, c := range f.Nodes.Bulky() {
		if side := c.SideFile(); side.Content != nil {
			needsSideFiles = needsSideFiles || isScene || !sidefile.Holds(asset.Join(folder, string(side.Name)), c)
		}
	}
	if !needsSideFiles {
		return xmlio.WriteFile(name, xmlio.Encode(f, "."))
	}
	fromFolder := func(written string) string { return asset.Join(folder, written) }
	for i := range f.Nodes {
		f.Nodes[i].Entries = scene.MapAssets(f.Nodes[i].Entries, fromFolder)
	}
	return xmlio.Save(f, name)
}

// folderOf returns the folder that the paths in a scene count from.
func folderOf(osPath string) string {
	return slash.Dir(asset.Resolve(asset.Disk{}, asset.DiskPath(osPath)))
}
