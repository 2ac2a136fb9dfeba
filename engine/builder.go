package engine

import (
	"sync"

	"diorama/picking"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// item is a draw item in the world. Its index is also its id among the solids.
type item struct {
	scene.DrawItem
	object objectID
	look   *Look
}

// canvas collects what the components of one object draw.
type canvas struct {
	world     *World
	items     []scene.DrawItem
	complaint *complaint
	line      int32 // of the component that is drawing
}

// complaint is what a component found wrong with itself.
type complaint struct {
	message string
	line    int32
}

func (c *canvas) Resource(k resources.Key) *resources.Resource { return c.world.library.Find(k) }
func (c *canvas) Draw(item scene.DrawItem)                     { c.items = append(c.items, item) }
func (c *canvas) Complain(message string)                      { c.complaint = &complaint{message, c.line} }

// rebuild queues an object to have its draw items and links made again.
func (w *World) rebuild(id objectID) {
	if o := &w.objects[id]; !o.unbuilt {
		o.unbuilt, w.unbuilt = true, append(w.unbuilt, id)
	}
}

// buildSome builds queued objects, and returns what is left of the budget.
func (w *World) buildSome(budget int) int {
	done := 0
	for ; done < len(w.unbuilt) && budget > 0; done++ {
		id := w.unbuilt[done]
		// An object that still waits for its files is cheap, and must not hold up the rest.
		if w.objects[id].unbuilt = false; w.objects[id].alive && w.build(id) {
			budget--
		}
	}
	clear(w.looks.recent)
	w.unbuilt = w.unbuilt[:copy(w.unbuilt, w.unbuilt[done:])]
	return budget
}

// build reports whether the object has anything to draw.
func (w *World) build(id objectID) bool {
	w.work++
	w.revision++
	c := &w.canvas
	c.items, c.complaint = c.items[:0], nil
	for _, e := range w.objects[id].entries {
		if renderable, ok := e.Component.(scene.Renderable); ok {
			c.line = e.Line
			renderable.Render(c)
		}
	}
	w.relink(id)
	o := &w.objects[id]
	o.complaint = c.complaint
	if len(w.complaints(id)) > 0 {
		w.join(&w.complaining, id)
	} else {
		w.quit(&w.complaining, id)
	}
	if w.Placeholders && len(c.items) == 0 && w.broken(o) {
		c.Draw(scene.DrawItem{Piece: placeholder()})
	}
	if !o.shown {
		c.items = c.items[:0]
	}
	w.setItems(id, c.items)
	return len(c.items) > 0
}

// broken reports whether something that the object should show cannot be shown.
func (w *World) broken(o *object) bool {
	failed := func(k resources.Key) bool {
		r := w.library.Find(k)
		return k.Type < resources.Mesh && r != nil && r.Tier() == resources.Failed
	}
	for _, k := range o.needs {
		if failed(k) {
			return true
		}
	}
	for _, l := range o.links {
		if l.refusal != "" || l.on && failed(l.entry.Key) {
			return true
		}
	}
	return o.complaint != nil
}

var placeholder = sync.OnceValue(func() *resources.Piece {
	cube, _ := formats.ReadModel(nil, string(scene.Cube), nil) // A built-in model reads no file.
	material := asset.DefaultMaterial()
	material.Diffuse, material.Emissive = mgl32.Vec3{0.7, 0.02, 0.4}, mgl32.Vec3{0.15, 0, 0.08}
	return &resources.Piece{Mesh: cube.Objects[0].Surfaces[0].Mesh, Material: &material, Matrix: mgl64.Ident4()}
})

// setItems replaces an object's draw items. Those that are as before cost nothing in the tree.
func (w *World) setItems(id objectID, drawn []scene.DrawItem) {
	o := &w.objects[id]
	for i, d := range drawn {
		if i == len(o.items) {
			o.items = append(o.items, w.newItem())
		}
		it := &w.items[o.items[i]]
		old := *it
		*it = item{d, id, w.looks.take(d.Piece, w.shading(id, d.Piece))}
		if *it != old {
			w.placeItem(o.items[i])
		}
		w.looks.drop(old.look)
	}
	for _, itemID := range o.items[len(drawn):] {
		w.looks.drop(w.items[itemID].look)
		w.solids.Remove(itemID)
		w.items[itemID], w.freeItems = item{}, append(w.freeItems, itemID)
	}
	o.items = o.items[:len(drawn)]
}

func (w *World) newItem() int32 {
	if n := len(w.freeItems); n > 0 {
		id := w.freeItems[n-1]
		w.freeItems = w.freeItems[:n-1]
		return id
	}
	w.items = append(doubled(w.items), item{})
	w.solids.Reserve(cap(w.items))
	return int32(len(w.items) - 1)
}

func (w *World) placeItem(id int32) {
	it := &w.items[id]
	w.solids.Set(id, picking.Solid{
		Mesh: it.Piece.Mesh, Matrix: w.objects[it.object].matrix.Mul4(it.Piece.Matrix),
		Surface: it.look.Surface, Billboard: it.Billboard,
	})
}

// shading returns a piece's material after the overrides of its object, and then of each instance around it.
func (w *World) shading(id objectID, piece *resources.Piece) *scene.Shading {
	s := &w.looks.scratch
	*s = scene.Shading{Material: *piece.Material}
	for piece != placeholder() {
		o := &w.objects[id]
		for _, e := range o.entries {
			if override, ok := e.Component.(scene.HasMaterial); ok {
				override.SetMaterial(piece.MaterialName, s)
			}
		}
		if o.from == nil {
			break
		}
		id = o.from.owner
	}
	return s
}
