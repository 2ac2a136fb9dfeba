package export

import (
	"slices"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// ogreExport hands a tree to the writer of DotScenes.
type ogreExport struct {
	*job
	*tree
	images map[string]asset.Embedded
	warned []asset.Problem
}

func (j *job) encodeDotScene() ([]xmlio.Output, error) {
	w := j.world
	f := w.Scene().File()
	x := ogreExport{job: j, tree: treeOf(w, f), images: map[string]asset.Embedded{}}
	for _, label := range x.unloaded {
		x.warn("%s could not be loaded, and is left out", label)
	}
	x.inheritMaterials()
	f.Nodes = x.withOneSpaceOfIDs()
	files, lost, err := xmlio.EncodeDotScene(xmlio.DotScene{
		Name: w.Name, FS: w.Library().FS(), File: f, Shapes: x.shapes, Images: x.images,
		IsInput: func(name string) bool { return j.inputs.Refuse(name) != nil },
	}, j.name)
	j.problems = slices.Concat(j.problems, lost, x.warned)
	return files, err
}

func (x *ogreExport) warn(format string, args ...any) {
	if p := asset.Warnf(x.name, 0, format, args...); !slices.Contains(x.warned, p) {
		x.warned = append(x.warned, p)
	}
}

// withOneSpaceOfIDs returns the nodes as one file would have them: no id repeats, and every reference is an id.
func (x *ogreExport) withOneSpaceOfIDs() scene.Tree {
	idOf := func(a scene.Address) scene.ID {
		if first, within := a.Split(); first != 0 && within.IsZero() {
			return first
		}
		return scene.IDFrom(a.String())
	}
	nodes := slices.Clone(x.nodes)
	for i := range nodes {
		address := x.address(i)
		nodes[i].ID = idOf(address)
		nodes[i].Entries = scene.MapReferences(nodes[i].Entries, func(target scene.Address) scene.Address {
			return scene.AddressOf(idOf(address.Instance().Join(target)))
		})
	}
	return nodes
}

// inheritMaterials copies to each node the Material components of the instances around it.
// The writer uses them to tell that a shared mesh looks different there.
func (x *ogreExport) inheritMaterials() {
	for i, at := range x.places {
		if at.owner < 0 {
			continue
		}
		for _, e := range x.nodes[at.owner].Entries {
			if _, ok := e.Component.(scene.Material); ok {
				x.nodes[i].Entries = append(slices.Clip(x.nodes[i].Entries), e)
			}
		}
	}
}

func (x *ogreExport) shapes(node int, component scene.Renderable) (shapes []asset.Object) {
	// After a cancellation, return no shapes, so that the writer finishes quickly.
	if !x.reach(node, x.tree) {
		return nil
	}
	for _, d := range x.draw(node, component) {
		if d.Billboard != scene.Fixed {
			x.warn("quads that turn to the camera are written as fixed ones")
		}
		if d.shading.Shader != "" {
			x.warn("custom shaders are left out")
		}
		if d.shading.Layers != (scene.Layers{}) {
			x.warn("the textures of a terrain's layers are left out; its vertices are coloured instead")
		}
		x.embed(x.images, &d)
		shapes = append(shapes, asset.Object{
			Parent:   -1,
			Local:    d.placed(d.Piece.Matrix),
			Surfaces: []asset.Surface{d.surface()},
		})
	}
	return shapes
}
