package compare

import "diorama/scene"

// Mark is how a node differs from the other file.
type Mark uint8

// The marks.
const (
	Same Mark = iota
	Added
	Changed
)

// result is a comparison as of one step of the document.
type result struct {
	other       *scene.File
	serial      int
	differences []scene.Difference
	marks       map[scene.ID]Mark
	// removed holds what only the other file shows.
	removed *scene.Scene
}

var ghostMaterial = scene.Material{
	Diffuse: &scene.Colour{1, 0.1, 0.1}, Emissive: &scene.Colour{0.6, 0, 0}, Opacity: new(0.45),
}

func newResult(other, own *scene.File, serial int) *result {
	r := &result{other: other, serial: serial, differences: scene.Diff(other, own), marks: map[scene.ID]Mark{}}
	for _, difference := range r.differences {
		r.marks[difference.ID] = Changed
	}
	otherIDs, ownIDs := idsOf(other), idsOf(own)
	for id := range ownIDs {
		if !otherIDs[id] {
			r.marks[id] = Added
		}
	}
	var ghosts scene.Tree
	matrices := other.Nodes.Matrices()
	for i, record := range other.Nodes {
		for _, e := range record.Entries {
			if !ownIDs[record.ID] && hasSurfaces(e.Component) {
				place := scene.Decompose(matrices[i], scene.Identity())
				ghosts = append(ghosts, scene.NewRecord(record.Name, place, e.Component, ghostMaterial))
			}
		}
	}
	r.removed = scene.New(&scene.File{Nodes: ghosts})
	return r
}

func idsOf(f *scene.File) map[scene.ID]bool {
	ids := make(map[scene.ID]bool, len(f.Nodes))
	for i := range f.Nodes {
		ids[f.Nodes[i].ID] = true
	}
	return ids
}

func hasSurfaces(c scene.Component) bool {
	switch c.(type) {
	case scene.Renderable, scene.Prefab:
		return true
	}
	return false
}
