package export

import (
	"fmt"
	"slices"

	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// exporter makes a neutral model that has a world's hierarchy, with its prefabs and sections expanded.
type exporter struct {
	*job
	*tree
	out asset.Model
	// objects maps a node to the index of its object in out.
	objects    map[scene.Address]int
	references []reference
	sized      map[sizedMesh]*asset.Mesh
	tinted     map[tintedMesh]*asset.Mesh
	means      map[string]meanColour
	tried      map[string]bool
	losses     []*loss
}

// reference is a property whose node may come later.
type reference struct {
	from, property int
	to             scene.Address
}

// loss counts the nodes that had something which no model can hold.
type loss struct {
	what, first string
	count       int
}

// model returns what the world shows, and adds to the job's problems what that leaves out.
func (j *job) model() *asset.Model {
	e := &exporter{
		job:     j,
		tree:    treeOf(j.world, j.world.Scene().File()),
		out:     asset.Model{Images: map[string]asset.Embedded{}},
		objects: map[scene.Address]int{},
		sized:   map[sizedMesh]*asset.Mesh{},
		tinted:  map[tintedMesh]*asset.Mesh{},
		means:   map[string]meanColour{},
		tried:   map[string]bool{},
	}
	e.addNodes()
	for _, r := range e.references {
		from := &e.out.Objects[r.from]
		if to, ok := e.objects[r.to]; ok {
			from.Fittings.Properties[r.property].Object = to
		} else {
			e.lose("references to nodes that are not exported are emptied", from.Name)
		}
	}
	for _, l := range e.losses {
		others := ""
		if l.count > 1 {
			others = fmt.Sprintf(" and %d more", l.count-1)
		}
		e.problems = append(e.problems, asset.Warnf(j.name, 0, "%s: %q%s", l.what, l.first, others))
	}
	return &e.out
}

func (e *exporter) lose(what, node string) {
	for _, l := range e.losses {
		if l.what == what {
			l.count++
			return
		}
	}
	e.losses = append(e.losses, &loss{what, node, 1})
}

func (e *exporter) add(name string, parent int, local mgl64.Mat4) int {
	e.out.Objects = append(e.out.Objects, asset.Object{Name: name, Parent: parent, Local: local})
	return len(e.out.Objects) - 1
}

func (e *exporter) addNodes() {
	indices := make([]int, len(e.nodes))
	for i := 0; i < len(e.nodes) && e.reach(i, e.tree); i++ {
		r, parent := &e.nodes[i], -1
		if r.Hidden {
			e.lose("hidden nodes are left out", r.Name)
			i = e.nodes.End(i) - 1
			continue
		}
		if r.Parent >= 0 {
			parent = indices[r.Parent]
		}
		indices[i] = e.add(r.Name, parent, r.Transform.Matrix())
		e.objects[e.address(i)] = indices[i]
		e.geometry(i, indices[i])
		if !e.places[i].isCell {
			e.components(i, indices[i])
		}
	}
}

// components copies a node's camera, light and properties to the object at index.
func (e *exporter) components(node, index int) {
	var f asset.Fittings
	r := &e.nodes[node]
	for _, entry := range r.Entries {
		switch c := entry.Component.(type) {
		case scene.Camera:
			f.Camera = &asset.Camera{FOV: c.FOV, Near: c.Near, Far: c.Far}
			if c.Projection == "orthographic" {
				f.Camera.FOV, f.Camera.Height = 0, c.Size
			}
		case scene.Light:
			f.Light = &asset.Light{
				Kind:      asset.LightKind(c.Type),
				Colour:    c.Colour,
				Intensity: c.Intensity,
				Range:     c.Range,
				Angle:     c.Angle,
				Softness:  c.Softness,
			}
			if c.Type == scene.Sun && !c.Shadows {
				e.lose("that a sun casts no shadows is left out", r.Name)
			}
		case scene.Property:
			p := asset.Property{
				Name:   c.Name,
				Kind:   asset.PropertyKind(c.Type),
				Text:   c.Text,
				Number: c.Number,
				Bool:   c.Bool,
				Vector: c.Vector,
				Object: -1,
			}
			switch {
			case p.Kind == asset.ColourProperty:
				p.Vector = mgl64.Vec3(c.Colour)
			case p.Kind == asset.FileProperty:
				p.Text = asset.Relative(slash.Dir(e.name), string(c.File))
			case p.Kind == asset.NodeProperty && !c.Target().IsZero():
				to := e.address(node).Instance().Join(c.Target())
				e.references = append(e.references, reference{from: index, property: len(f.Properties), to: to})
			}
			f.Properties = append(f.Properties, p)
		case scene.Model, scene.Prefab, scene.Section, scene.Material, scene.Quad, scene.Terrain:
		case scene.Block, scene.Path, scene.Repeat, scene.Sweep, scene.Grade, scene.Layer:
		default:
			e.lose(fmt.Sprintf("<%s> is left out", c.Element()), r.Name)
		}
	}
	if f.Camera != nil || f.Light != nil || f.Properties != nil {
		e.out.Objects[index].Fittings = &f
	}
}

// geometry adds what a node draws. A model that is shown whole keeps its own hierarchy.
func (e *exporter) geometry(node, index int) {
	r, drawn := &e.nodes[node], e.drawAll(node)
	var owners map[*resources.Piece]int
	if c, ok := scene.First[scene.Model](r.Entries); ok && c.Part == "" && len(drawn) > 0 {
		if data, ok := c.Data(e.library.Find); ok {
			owners = e.hierarchy(data, index)
		}
	}
	if slices.ContainsFunc(drawn, isLayered) {
		e.lose("terrain textures become vertex colours", r.Name)
	}
	for _, d := range drawn {
		surface := e.surface(&d, r.Name)
		owner, inModel := owners[d.Piece]
		if !inModel {
			owner = index
			local := d.placed(d.Piece.Matrix)
			size := local.Diag()
			onlyScales := local != mgl64.Ident4() && local == mgl64.Diag4(size)
			if onlyScales && isFlat(surface.Mesh) && min(size[0], size[1]) > 0 {
				surface.Mesh = e.resized(surface.Mesh, size.Vec3())
			} else if local != mgl64.Ident4() {
				owner = e.add(r.Name+" mesh", index, local)
			}
		}
		e.out.Objects[owner].Surfaces = append(e.out.Objects[owner].Surfaces, surface)
	}
}

// hierarchy adds the objects of a model under a parent. It returns, for each piece of data.Whole, its object's index.
func (e *exporter) hierarchy(data *resources.ModelData, parent int) map[*resources.Piece]int {
	const hidden = -1
	owners, indices := map[*resources.Piece]int{}, make([]int, len(data.Objects))
	for i, o := range data.Objects {
		above := parent
		if o.Parent >= 0 {
			above = indices[o.Parent]
		}
		switch {
		case o.Hidden || above == hidden:
			indices[i] = hidden
			continue
		case len(data.Objects) == 1 && o.Local == mgl64.Ident4():
			indices[i] = parent
		default:
			indices[i] = e.add(scene.Storable(o.Name), above, o.Local)
		}
		for range o.Pieces {
			owners[&data.Whole[len(owners)]] = indices[i]
		}
	}
	return owners
}
