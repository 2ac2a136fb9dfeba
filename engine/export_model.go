package engine

import (
	"fmt"
	"iter"
	"path"

	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// exporter makes a neutral model that has a world's hierarchy, with its prefabs and sections expanded.
type exporter struct {
	world *World
	// name is the output's.
	name  string
	model asset.Model
	// objects are by the node's id in one instance of its file.
	objects    map[nodeInFile]int
	references []reference
	sized      map[sizedMesh]*asset.Mesh
	tinted     map[tintedMesh]*asset.Mesh
	means      map[string]meanColour
	tried      map[string]bool
	losses     []*loss
	problems   []asset.Problem
}

type nodeInFile struct {
	instance *link
	id       scene.ID
}

// reference is a property whose node may come later.
type reference struct {
	from, property int
	to             nodeInFile
}

// loss counts the nodes that had something which no model can hold.
type loss struct {
	what, first string
	count       int
}

// exported returns what the world shows as a model to be written under a name. It adds to problems what that leaves out.
func (w *World) exported(name string, problems []asset.Problem) (*asset.Model, []asset.Problem) {
	e := &exporter{
		world: w, name: name, problems: problems, model: asset.Model{Images: map[string]asset.Embedded{}}, objects: map[nodeInFile]int{},
		sized: map[sizedMesh]*asset.Mesh{}, tinted: map[tintedMesh]*asset.Mesh{}, means: map[string]meanColour{}, tried: map[string]bool{},
	}
	e.members(w.childrenOf(member{}), -1)
	for _, r := range e.references {
		from := &e.model.Objects[r.from]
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
		e.problems = append(e.problems, asset.Warnf(name, 0, "%s: %q%s", l.what, l.first, others))
	}
	return &e.model, e.problems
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
	e.model.Objects = append(e.model.Objects, asset.Object{Name: name, Parent: parent, Local: local})
	return len(e.model.Objects) - 1
}

func (e *exporter) members(members iter.Seq2[member, mgl64.Mat4], parent int) {
	w := e.world
	for m, local := range members {
		var at nodeInFile
		var name string
		var shown bool
		if m.expanded() {
			at, name, shown = nodeInFile{m.inner.data().from, m.inner.ID()}, m.inner.Name(), m.inner.Shown()
		} else {
			at, name, shown = nodeInFile{nil, w.scene.ID(m.node)}, w.scene.Name(m.node), w.scene.Shown(m.node)
		}
		if !shown {
			e.lose("hidden nodes are left out", name)
			continue
		}
		index := e.add(name, parent, local)
		e.objects[at] = index
		if o, ok := w.objectOfMember(m); ok {
			e.geometry(o, index)
			e.components(o, index)
			for _, l := range o.data().links {
				if l.streamed && !l.on {
					e.lose("sections and cells that are not loaded are left out", name)
				}
				e.members(w.recordsUnder(l, -1), index)
			}
		}
		e.members(w.childrenOf(m), index)
	}
}

func (e *exporter) components(o Object, index int) {
	var f asset.Fittings
	for _, entry := range o.Entries() {
		switch c := entry.Component.(type) {
		case scene.Camera:
			f.Camera = &asset.Camera{FOV: c.FOV, Near: c.Near, Far: c.Far}
			if c.Projection == "orthographic" {
				f.Camera.FOV, f.Camera.Height = 0, c.Size
			}
		case scene.Light:
			f.Light = &asset.Light{Kind: asset.LightKind(c.Type), Colour: c.Colour, Intensity: c.Intensity, Range: c.Range, Angle: c.Angle, Softness: c.Softness}
			if c.Type == scene.Sun && !c.Shadows {
				e.lose("that a sun casts no shadows is left out", o.Name())
			}
		case scene.Property:
			p := asset.Property{Name: c.Name, Kind: asset.PropertyKind(c.Type), Text: c.Text, Number: c.Number, Bool: c.Bool, Vector: c.Vector, Object: -1}
			switch {
			case p.Kind == asset.ColourProperty:
				p.Vector = mgl64.Vec3(c.Colour)
			case p.Kind == asset.FileProperty:
				p.Text = asset.Relative(path.Dir(e.name), string(c.File))
			case p.Kind == asset.NodeProperty && c.Node != 0:
				e.references = append(e.references, reference{index, len(f.Properties), nodeInFile{o.data().from, c.Node}})
			}
			f.Properties = append(f.Properties, p)
		case scene.Model, scene.Prefab, scene.Section, scene.Material, scene.Quad, scene.Terrain, cell:
		default:
			e.lose(fmt.Sprintf("<%s> is left out", c.Element()), o.Name())
		}
	}
	if f.Camera != nil || f.Light != nil || f.Properties != nil {
		e.model.Objects[index].Fittings = &f
	}
}

// geometry adds what an object draws. A model that is shown whole keeps its own hierarchy.
func (e *exporter) geometry(o Object, index int) {
	w := e.world
	var owners map[*resources.Piece]int
	if c, ok := scene.First[scene.Model](o.Entries()); ok && c.Part == "" && len(o.data().items) > 0 {
		if data, ok := resources.DataOf[*resources.ModelData](w.library.Find(c.Key())); ok {
			owners = e.hierarchy(data, index)
		}
	}
	for _, id := range o.data().items {
		it := &w.items[id]
		if it.look.Placeholder() {
			continue
		}
		surface := e.surface(it, o.Name())
		owner, inModel := owners[it.Piece]
		if !inModel {
			owner = index
			local := it.Piece.Matrix.Mul4(mgl64.Translate3D(surface.Mesh.Origin.Mul(-1).Elem()))
			if size := local.Diag(); local != mgl64.Ident4() && local == mgl64.Diag4(size) && isFlat(surface.Mesh) && min(size[0], size[1]) > 0 {
				surface.Mesh = e.resized(surface.Mesh, size.Vec3())
			} else if local != mgl64.Ident4() {
				owner = e.add(o.Name()+" mesh", index, local)
			}
		}
		e.model.Objects[owner].Surfaces = append(e.model.Objects[owner].Surfaces, surface)
	}
}

// hierarchy adds the objects of a model under a parent, and returns the one that has each piece of the whole.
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
