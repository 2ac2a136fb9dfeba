package xmlio

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"diorama/resources/asset"
	"diorama/scene"
)

// mapTerrains returns f with each terrain replaced. It copies what it changes.
func mapTerrains(f *scene.File, replace func(scene.ID, scene.Terrain) scene.Terrain) *scene.File {
	out := f
	for i := range f.Nodes {
		for n, e := range f.Nodes[i].Entries {
			old, ok := e.Component.(scene.Terrain)
			if !ok {
				continue
			}
			if t := replace(f.Nodes[i].ID, old); t != old {
				if out == f {
					out = new(*f)
					out.Nodes = slices.Clone(f.Nodes)
				}
				out.Nodes[i].Entries = slices.Clone(f.Nodes[i].Entries)
				out.Nodes[i].Entries[n].Component = t
			}
		}
	}
	return out
}

// readTerrains takes in the terrains' files. One that cannot be read keeps its
// name and does not stop the scene from opening: the world that shows it reports why.
func readTerrains(fsys fs.FS, f *scene.File) *scene.File {
	return mapTerrains(f, func(_ scene.ID, t scene.Terrain) scene.Terrain {
		t, _ = t.Read(fsys)
		return t
	})
}

// withSideFiles returns f as it is saved under a name, and the side files that must be written for that.
//
// A side file is named after its scene and its node. So a duplicated node and a scene saved
// under another name get their own, and the live scene never has to learn the name.
func withSideFiles(f *scene.File, name string) (*scene.File, []Output) {
	stem := name
	if strings.EqualFold(path.Ext(name), ".xml") {
		stem = name[:len(name)-len(".xml")]
	}
	stem = path.Join(path.Dir(stem), scene.Storable(path.Base(stem))) + "."
	before := sync.OnceValue(func() map[scene.ID]scene.Asset { return sideFilesOf(name) })
	var files []Output
	return mapTerrains(f, func(id scene.ID, t scene.Terrain) scene.Terrain {
		if !t.HasSculpting() && t.File != "" {
			// The file may have come back, or been chosen, since the scene was read.
			t, _ = t.Read(asset.Disk{})
		}
		if !t.HasSculpting() {
			return t
		}
		// Another name, as a scene that was renamed by hand has, stays while the sculpting does. It is
		// never written to, since it may be another scene's. That of another node here may be about to change.
		own := scene.Asset(stem + id.String() + sideExtension)
		ours := strings.HasPrefix(string(t.File), stem) && len(t.File) == len(own)
		if t.File != "" && !ours && before()[id] == t.File && onDisk(t) {
			return t
		}
		if t.File = own; !onDisk(t) {
			files = append(files, Output{Name: string(own), Data: t.EncodeSculpting()})
		}
		return t
	}), files
}

const sideExtension = ".terrain"

// sideFilesOf returns the side files that a scene on disk names. One that cannot be read names none.
func sideFilesOf(name string) map[scene.ID]scene.Asset {
	files := map[scene.ID]scene.Asset{}
	raw, _ := asset.ReadFile(asset.Disk{}, name)
	if f, err := Decode(name, raw); err == nil {
		for i := range f.Nodes {
			if t, ok := scene.First[scene.Terrain](f.Nodes[i].Entries); ok {
				files[f.Nodes[i].ID] = t.File
			}
		}
	}
	return files
}

// onDisk reports whether a terrain's file holds its sculpting. Bytes could differ with the compressor.
func onDisk(t scene.Terrain) bool {
	stored, _ := scene.Terrain{File: t.File}.Read(asset.Disk{})
	return stored.SameSculpting(t)
}
