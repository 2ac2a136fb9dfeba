package export

import (
	"path"

	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// tree is a world as one tree. The content of a prefab, section or forest comes before its node's own
// children, and the order does not depend on which file loaded first.
type tree struct {
	library *engine.Library
	nodes   scene.Tree
	// places has an element for each node.
	places    []place
	instances int
	// leftOut are the layers whose nodes the tree lacks.
	leftOut []string
	// unloaded are the labels of the instances that have no content.
	unloaded []string
	// onlyShown leaves out hidden nodes, and hidden has the names of the topmost.
	onlyShown bool
	hidden    []string
}

// place is where in the world a node of a tree came from.
type place struct {
	// object is not valid for a node of the scene's own that has no components.
	object engine.Object
	origin
}

// origin is what the nodes of one instance have in common.
type origin struct {
	// instance numbers the instances from 1, and is 0 for the scene itself.
	instance int
	// owner is the node that shows the instance, or -1.
	owner  int32
	isCell bool
}

// treeOf expands f, which is the file of the world's scene.
func treeOf(w *engine.World, f *scene.File) *tree { return new(tree).fill(w, f) }

// shownTreeOf is treeOf without the hidden nodes.
func shownTreeOf(w *engine.World) *tree { return (&tree{onlyShown: true}).fill(w, w.Scene().File()) }

func (t *tree) fill(w *engine.World, f *scene.File) *tree {
	objects := make([]engine.Object, 0, len(f.Nodes))
	for n := range w.Scene().All() {
		o, _ := w.ObjectOf(n)
		objects = append(objects, o)
	}
	t.library, t.leftOut = w.Library(), leftOutLayers(w)
	t.nodes, t.places = make(scene.Tree, 0, len(f.Nodes)), make([]place, 0, len(f.Nodes))
	t.expand(f.Nodes, objects, origin{owner: -1})
	return t
}

func (t *tree) expand(nodes scene.Tree, objects []engine.Object, from origin) {
	at := make([]int32, len(nodes))
	for i := 0; i < len(nodes); i++ {
		r := nodes[i]
		if scene.InLayers(r.Entries, t.leftOut...) {
			i = nodes.End(i) - 1
			continue
		}
		if r.Hidden && t.onlyShown {
			t.hidden = append(t.hidden, r.Name)
			i = nodes.End(i) - 1
			continue
		}
		if r.Parent < 0 {
			r.Parent = from.owner
		} else {
			r.Parent = at[r.Parent]
		}
		if objects[i].Valid() {
			r.Entries = objects[i].Entries() // These have been derived.
		}
		r.Entries = scene.WithoutOverrides(r.Entries) // The instances have them applied.
		at[i] = int32(len(t.nodes))
		t.nodes = append(t.nodes, r)
		t.places = append(t.places, place{objects[i], from})
		if !objects[i].Valid() {
			continue
		}
		for in := range objects[i].Instances() {
			if !in.Loaded {
				t.unloaded = append(t.unloaded, path.Base(in.Entry.Label()))
			}
			t.instances++
			t.expand(in.Nodes, in.Objects, origin{t.instances, at[i], in.Entry.Type == resources.Forest})
		}
	}
}

// address returns that of a node in the world.
func (t *tree) address(node int) scene.Address {
	own := scene.AddressOf(t.nodes[node].ID)
	if owner := t.places[node].owner; owner >= 0 {
		return t.address(int(owner)).Join(own)
	}
	return own
}

// addressTexts returns the address of each node, as text.
func (t *tree) addressTexts() []string {
	texts := make([]string, len(t.nodes))
	for i := range texts {
		texts[i] = t.nodes[i].ID.String()
		if owner := t.places[i].owner; owner >= 0 {
			texts[i] = texts[owner] + "/" + texts[i]
		}
	}
	return texts
}

// nodesByAddress returns the index of each node.
func (t *tree) nodesByAddress() map[scene.Address]int {
	indices := make(map[scene.Address]int, len(t.nodes))
	for i := range t.nodes {
		indices[t.address(i)] = i
	}
	return indices
}

// drawing is a draw item with its material as overridden.
type drawing struct {
	scene.DrawItem
	shading scene.Shading
}

func (d *drawing) surface() asset.Surface {
	return asset.Surface{Mesh: d.Piece.Mesh, Material: d.shading.Material, MaterialName: d.Piece.MaterialName}
}

// placed removes the mesh's Origin from a piece's matrix, since writers add it themselves.
func (d *drawing) placed(piece mgl64.Mat4) mgl64.Mat4 {
	return piece.Mul4(mgl64.Translate3D(d.Piece.Mesh.Origin.Mul(-1).Elem()))
}

// canvas collects what a component draws. The world's own record will not do: it leaves out
// hidden nodes, and does not say which component drew what.
type canvas struct {
	library *engine.Library
	drawn   []drawing
}

func (c *canvas) Resource(k resources.Key) *resources.Resource { return c.library.Find(k) }

func (c *canvas) Draw(item scene.DrawItem) {
	c.drawn = append(c.drawn, drawing{item, scene.Shading{Material: *item.Piece.Material}})
}

// Complain does nothing: the world got the same complaint, and lists it among its problems.
func (c *canvas) Complain(string) {}

// draw returns what one component of a node draws, after the overrides of the node and then of each instance around it.
func (t *tree) draw(node int, component scene.Renderable) []drawing {
	c := canvas{library: t.library}
	component.Render(&c)
	for at := int32(node); at >= 0; at = t.places[at].owner {
		for _, e := range t.places[at].object.Entries() {
			if override, ok := e.Component.(scene.HasMaterial); ok {
				for i := range c.drawn {
					override.SetMaterial(c.drawn[i].Piece.MaterialName, &c.drawn[i].shading)
				}
			}
		}
	}
	return c.drawn
}

// drawAll returns what all of a node's components draw.
func (t *tree) drawAll(node int) (drawn []drawing) {
	for _, e := range t.nodes[node].Entries {
		if component, ok := e.Component.(scene.Renderable); ok {
			drawn = append(drawn, t.draw(node, component)...)
		}
	}
	return drawn
}

// texture returns the resource of a material's texture, or nil if it has none.
func (t *tree) texture(name string) *resources.Resource {
	if name == "" {
		return nil
	}
	return t.library.Find(resources.Key{Type: resources.Texture, Name: name})
}

// embed adds a drawing's embedded textures to images.
func (t *tree) embed(images map[string]asset.Embedded, d *drawing) {
	for _, texture := range d.shading.Maps() {
		if r := t.texture(texture.Name); r != nil && r.Encoded() != nil {
			images[texture.Name] = *r.Encoded()
		}
	}
}
