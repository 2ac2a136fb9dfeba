package export

import (
	"slices"

	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// figure is what one node draws, as objects of a model. Nodes that show the same model share one.
type figure struct {
	// own are the surfaces that need no object beside the node's.
	own   []asset.Surface
	parts []part
	// losses say what it cannot show.
	losses []string
}

// part is an object of a figure. Its Parent is an index into the figure's parts, or -1 for the node.
type part struct {
	asset.Object
	// isNamedAfterNode is set for one that only places a mesh.
	isNamedAfterNode bool
}

// theNode stands for the node itself, where the index of a part is expected.
const theNode = -1

var noFigure = &figure{}

func (f *figure) isEmpty() bool { return len(f.own) == 0 && len(f.parts) == 0 }

func (f *figure) addPart(p part) int {
	f.parts = append(f.parts, p)
	return len(f.parts) - 1
}

func (f *figure) addSurfaces(owner int, surfaces ...asset.Surface) {
	if owner == theNode {
		f.own = append(f.own, surfaces...)
	} else {
		f.parts[owner].Surfaces = append(f.parts[owner].Surfaces, surfaces...)
	}
}

func (f *figure) lose(what string) {
	if !slices.Contains(f.losses, what) {
		f.losses = append(f.losses, what)
	}
}

// attach gives an object a figure.
func (e *exporter) attach(f *figure, object int, nodeName string) {
	e.out.Objects[object].Surfaces = f.own
	first := len(e.out.Objects)
	for _, p := range f.parts {
		if p.Parent == theNode {
			p.Parent = object
		} else {
			p.Parent += first
		}
		if p.isNamedAfterNode {
			p.Name = nodeName + " mesh"
		}
		e.out.Objects = append(e.out.Objects, p.Object)
	}
}

// figureOf returns what a node draws.
func (e *exporter) figureOf(node int) *figure {
	if !slices.ContainsFunc(e.nodes[node].Entries, is[scene.Renderable]) {
		return noFigure
	}
	model, isShared := e.soleModel(node)
	if !isShared {
		return e.newFigure(node)
	}
	if e.figures[model] == nil {
		e.figures[model] = e.newFigure(node)
	}
	return e.figures[model]
}

func is[T any](e scene.Entry) bool {
	_, ok := e.Component.(T)
	return ok
}

// soleModel returns a node's model, and whether that is all it draws, with the model's own materials.
func (t *tree) soleModel(node int) (model scene.Model, ok bool) {
	for _, entry := range t.nodes[node].Entries {
		if m, isModel := entry.Component.(scene.Model); isModel {
			model, ok = m, true
		} else if is[scene.Renderable](entry) {
			return model, false
		}
	}
	for at := int32(node); at >= 0; at = t.places[at].owner {
		if slices.ContainsFunc(t.nodes[at].Entries, is[scene.HasMaterial]) {
			return model, false
		}
	}
	return model, ok
}

// newFigure makes what a node draws. A model that is shown whole keeps its own hierarchy.
func (e *exporter) newFigure(node int) *figure {
	f, entries, drawn := &figure{}, e.nodes[node].Entries, e.drawAll(node)
	var slots map[*resources.Piece]slot
	var labels map[string]string
	model, _ := scene.First[scene.Model](entries)
	if data, ok := model.Data(e.library.Find); ok && len(drawn) > 0 {
		slots, labels = f.slotsOf(model, data), data.ImageLabels
	}
	baked := e.bakeTerrain(entries, drawn, f)
	for i := range drawn {
		d := &drawn[i]
		if d.Billboard != scene.Fixed {
			f.lose("billboards no longer turn to the camera")
		}
		if d.shading.Shader != "" {
			f.lose("shaders are left out")
		}
		surface := e.surface(d, labels)
		baked.applyTo(&surface)
		at, inModel := slots[d.Piece]
		if inModel {
			surface.Mesh = e.withOrigin(surface.Mesh, at.origin)
		} else {
			at.owner = e.place(f, d, &surface)
		}
		f.addSurfaces(at.owner, e.split(surface)...)
	}
	return f
}

// place returns the part that holds a surface which is in no model's hierarchy. It may give the surface another mesh.
func (e *exporter) place(f *figure, d *drawing, s *asset.Surface) (owner int) {
	local := d.placed(d.Piece.Matrix)
	size := local.Diag()
	switch {
	case local == mgl64.Ident4():
		return theNode
	case local == mgl64.Diag4(size) && isFlat(s.Mesh) && min(size[0], size[1]) > 0:
		s.Mesh = e.resized(s.Mesh, size.Vec3())
		return theNode
	}
	return f.addPart(part{asset.Object{Parent: theNode, Local: local}, true})
}

// slot is where a piece of a model goes: the part of the figure, and the Origin of its mesh there.
type slot struct {
	owner  int
	origin mgl64.Vec3
}

// slotsOf adds the objects of a model that is shown whole, and returns the slot of each piece that it shows.
func (f *figure) slotsOf(model scene.Model, data *resources.ModelData) map[*resources.Piece]slot {
	slots := map[*resources.Piece]slot{}
	// The matrix of an object's piece is only its mesh's Origin, unless it also holds a pose.
	isPosed := model.Clip != ""
	if model.Part != "" {
		pieces, _ := model.Pieces(data)
		for i := 0; i < len(pieces) && !isPosed; i++ {
			slots[&pieces[i]] = slot{theNode, geom.Origin(&pieces[i].Matrix)}
		}
		return slots
	}
	const hidden = -2
	owners := make([]int, len(data.Objects))
	for i, o := range data.Objects {
		above := theNode
		if o.Parent >= 0 {
			above = owners[o.Parent]
		}
		switch {
		case o.Hidden || above == hidden:
			owners[i] = hidden
			continue
		case len(data.Objects) == 1 && o.Local == mgl64.Ident4():
			owners[i] = theNode
		default:
			object := asset.Object{Name: scene.Storable(o.Name), Parent: above, Local: o.Local}
			owners[i] = f.addPart(part{Object: object})
		}
		for _, piece := range o.Pieces {
			origin := geom.Origin(&piece.Matrix)
			if isPosed {
				origin = piece.Mesh.Origin
			}
			slots[&data.Whole[len(slots)]] = slot{owners[i], origin}
		}
	}
	return slots
}
