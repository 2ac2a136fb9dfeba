package cli

import (
	"path"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// Versions of one scene lie in any folder, so their assets' paths are compared and written as they were read.

// readVersion reads a scene, with the sculpting of the side files that lie where it says.
func readVersion(osPath string) (*scene.File, error) {
	raw, err := xmlio.ReadText(asset.Disk{}, osPath)
	if err != nil {
		return nil, err
	}
	f, err := xmlio.Decode("scene", raw)
	if err != nil {
		problem := asset.ProblemOf(osPath, err)
		problem.File = osPath
		return nil, problem
	}
	for i := range f.Nodes {
		for n, e := range f.Nodes[i].Entries {
			if t, ok := e.Component.(scene.Terrain); ok {
				f.Nodes[i].Entries[n].Component = sculptedFrom(path.Dir(asset.DiskPath(osPath)), t)
			}
		}
	}
	return f, nil
}

// sculptedFrom returns a terrain with the sculpting that its side file has, as seen from a folder.
func sculptedFrom(folder string, t scene.Terrain) scene.Terrain {
	read := t.Unsculpted()
	read.File, read.Image = scene.Asset(asset.Join(folder, string(t.File))), ""
	read, _ = read.Read(asset.Disk{}) // Without its side file a terrain is compared by that file's name.
	read.File, read.Image = t.File, t.Image
	return read
}

// writeVersion writes a merged scene. Its sculpting gets side files of its own, as in any save. git's temporary
// files are the exception, since git merges side files itself: those end in no .xml, and name files that are in place.
func writeVersion(f *scene.File, name string) error {
	folder, isScene := path.Dir(name), strings.EqualFold(path.Ext(name), ".xml")
	needsSideFile := func(r scene.Record) bool {
		t, _ := scene.First[scene.Terrain](r.Entries)
		return t.HasSculpting() && (isScene || !sculptedFrom(folder, t).SameSculpting(t))
	}
	if !slices.ContainsFunc(f.Nodes, needsSideFile) {
		return xmlio.WriteFile(name, xmlio.Encode(f, "."))
	}
	for i := range f.Nodes {
		f.Nodes[i].Entries = scene.MapAssets(f.Nodes[i].Entries, func(written string) string { return asset.Join(folder, written) })
	}
	return xmlio.Save(f, name)
}
