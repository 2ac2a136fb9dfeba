package engine

import (
	"diorama/picking"
	"diorama/resources"
	"diorama/scene"
)

// drawItems holds the meshes that objects draw: how each looks, and where it lies, for culling and picking.
type drawItems struct {
	objects *objectStore

	all    []item // by the id that each has among solids
	free   []int32
	solids picking.Index
	looks  looks
	// scratch is the shading that is being worked out.
	scratch scene.Shading
}

// item is a draw item in the world.
type item struct {
	scene.DrawItem
	object objectID
	look   *Look
}

// reserve makes room for a number of items, before any is set.
func (d *drawItems) reserve(n int) {
	d.all = make([]item, 0, n)
	clear(d.all[:n]) // The system provides memory only as it is first written.
	d.solids.Reserve(n)
}

// set replaces an object's items. Those that are as before cost nothing in the tree.
func (d *drawItems) set(id objectID, drawn []scene.DrawItem) {
	o := d.objects.at(id)
	for i, wanted := range drawn {
		if i == len(o.items) {
			o.items = append(o.items, d.add())
		}
		it := &d.all[o.items[i]]
		old := *it
		*it = item{wanted, id, d.looks.take(wanted.Piece, d.shading(id, wanted.Piece))}
		if *it != old {
			d.place(o.items[i])
		}
		d.looks.drop(old.look)
	}
	for _, solid := range o.items[len(drawn):] {
		d.remove(solid)
	}
	o.items = o.items[:len(drawn)]
}

// add returns the id of a blank item.
func (d *drawItems) add() int32 {
	if n := len(d.free); n > 0 {
		solid := d.free[n-1]
		d.free = d.free[:n-1]
		return solid
	}
	d.all = append(doubled(d.all), item{})
	d.solids.Reserve(cap(d.all))
	return int32(len(d.all) - 1)
}

func (d *drawItems) remove(solid int32) {
	d.looks.drop(d.all[solid].look)
	d.solids.Remove(solid)
	d.all[solid] = item{}
	d.free = append(d.free, solid)
}

// place puts an item's solid where its object is.
func (d *drawItems) place(solid int32) {
	it := &d.all[solid]
	d.solids.Set(solid, picking.Solid{
		Mesh: it.Piece.Mesh, Matrix: d.objects.at(it.object).matrix.Mul4(it.Piece.Matrix),
		Surface: it.look.Surface, Billboard: it.Billboard,
	})
}

// shading returns a piece's material as the components of its object change it, and then those of each
// instance around it. The result is good until the next call.
func (d *drawItems) shading(id objectID, piece *resources.Piece) *scene.Shading {
	s := &d.scratch
	*s = scene.Shading{Material: *piece.Material}
	if piece == placeholder() {
		return s
	}
	for {
		for _, e := range d.objects.materialsOf(id) {
			if material, ok := e.Component.(scene.HasMaterial); ok {
				material.SetMaterial(piece.MaterialName, s)
			}
		}
		from := d.objects.at(id).from
		if from == nil {
			return s
		}
		id = from.owner
	}
}
