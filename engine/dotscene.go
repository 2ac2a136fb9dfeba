package engine

import (
	"slices"

	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// WriteDotScene writes the scene for Ogre to the file with that name on [asset.Disk], with the
// meshes, materials and textures that it needs beside it. Prefabs and all sections are expanded,
// which it waits for. It replaces no file until it has written them all, and never one that the
// scene is made from. The problems are what could not be carried.
func (w *World) WriteDotScene(name string) ([]asset.Problem, error) {
	if !xmlio.IsDotScene(name) {
		return nil, asset.Errorf(name, 0, "must end in .scene")
	}
	// A world of its own has every section, whatever this one is showing.
	f := w.scene.File()
	whole := NewWorld(w.library, scene.New(f), w.Name)
	defer whole.Close()
	whole.Settle()
	x := ogreExport{world: whole, name: name, images: map[string]asset.Embedded{}}
	objects := make([]objectID, 0, len(f.Nodes))
	for n := range whole.scene.All() {
		o, _ := whole.ObjectOf(n)
		objects = append(objects, o.id)
	}
	x.expand(f.Nodes, objects, -1, nil)
	f.Nodes = x.nodes
	problems, err := xmlio.WriteDotScene(xmlio.Export{
		Name: w.Name, FS: w.library.FS(), File: f, Shapes: x.shapes, Images: x.images, Inputs: w.library.Files(),
	}, name)
	return append(problems, x.problems...), err
}

// ogreExport is a world as one tree, with the object of each node.
type ogreExport struct {
	world    *World
	name     string
	nodes    scene.Tree
	objects  []objectID
	images   map[string]asset.Embedded
	problems []asset.Problem
}

func (x *ogreExport) warn(format string, args ...any) {
	if p := asset.Warnf(x.name, 0, format, args...); !slices.Contains(x.problems, p) {
		x.problems = append(x.problems, p)
	}
}

// expand adds a file's nodes under a parent. overrides are the materials of the instances around them.
func (x *ogreExport) expand(nodes scene.Tree, objects []objectID, parent int32, overrides []scene.Entry) {
	at := make([]int32, len(nodes))
	for i, r := range nodes {
		if r.Parent < 0 {
			r.Parent = parent
		} else {
			r.Parent = at[r.Parent]
		}
		at[i], r.Entries = int32(len(x.nodes)), append(slices.Clip(r.Entries), overrides...)
		x.nodes, x.objects = append(x.nodes, r), append(x.objects, objects[i])
		for _, l := range x.world.objects[objects[i]].links {
			if l.content == nil {
				x.warn("%s could not be loaded, and is left out", l.label())
				continue
			}
			x.expand(l.content.Nodes, l.inner, at[i], slices.DeleteFunc(slices.Clone(r.Entries), func(e scene.Entry) bool {
				_, isMaterial := e.Component.(scene.Material)
				return !isMaterial
			}))
		}
	}
}

// shapes draws a component again, since the world keeps no items for what is hidden.
func (x *ogreExport) shapes(node int, component scene.Renderable) (shapes []asset.Object) {
	c := canvas{world: x.world}
	component.Render(&c)
	for _, item := range c.items {
		piece := item.Piece
		shading := x.world.shading(x.objects[node], piece)
		if item.Billboard != scene.Fixed {
			x.warn("quads that turn to the camera are written as fixed ones")
		}
		if shading.Shader != "" {
			x.warn("custom shaders are left out")
		}
		if shading.Layers != (scene.Layers{}) {
			x.warn("the textures of a terrain's layers are left out; its vertices are coloured instead")
		}
		if r := x.world.library.Find(resources.Key{Type: resources.Texture, Name: shading.Texture.Name}); r != nil && r.Encoded() != nil {
			x.images[shading.Texture.Name] = *r.Encoded()
		}
		shapes = append(shapes, asset.Object{
			Parent: -1, Local: piece.Matrix.Mul4(mgl64.Translate3D(piece.Mesh.Origin.Mul(-1).Elem())),
			Surfaces: []asset.Surface{{Mesh: piece.Mesh, Material: shading.Material, MaterialName: piece.MaterialName}},
		})
	}
	return shapes
}
