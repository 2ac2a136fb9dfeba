package engine

import (
	"slices"
	"sync"

	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// builder turns the components of queued objects into draw items and links, a limited number in each update.
type builder struct {
	library *Library
	objects *objectStore
	items   *drawItems
	links   *links

	canvas canvas
}

// canvas collects what the components of one object draw.
type canvas struct {
	library   *Library
	items     []scene.DrawItem
	complaint *complaint
	line      int32 // of the component that is drawing
}

// complaint is what a component found wrong with itself.
type complaint struct {
	message string
	line    int32
}

func (c *canvas) Resource(k resources.Key) *resources.Resource { return c.library.Find(k) }
func (c *canvas) Draw(item scene.DrawItem)                     { c.items = append(c.items, item) }
func (c *canvas) Complain(message string)                      { c.complaint = &complaint{message, c.line} }

// render starts afresh, and lets each component draw.
func (c *canvas) render(entries []scene.Entry) {
	c.items, c.complaint = c.items[:0], nil
	for _, e := range entries {
		if renderable, ok := e.Component.(scene.Renderable); ok {
			c.line = e.Line
			renderable.Render(c)
		}
	}
}

// buildSome builds queued objects, and returns what is left of the budget.
// With placeholders, an object that is broken shows a box.
func (b *builder) buildSome(budget int, placeholders bool) int {
	done := 0
	// Building can make the queue longer.
	for ; done < len(b.objects.unbuilt) && budget > 0; done++ {
		id := b.objects.unbuilt[done]
		o := b.objects.at(id)
		o.unbuilt = false
		if !o.alive {
			continue
		}
		b.build(id, placeholders)
		// An object that draws nothing yet is cheap, and must not hold up the rest.
		if len(o.items) > 0 {
			budget--
		}
	}
	b.items.looks.endRound()
	b.objects.unbuilt = slices.Delete(b.objects.unbuilt, 0, done)
	return budget
}

func (b *builder) build(id objectID, placeholders bool) {
	b.objects.work++
	b.objects.revision++
	o, c := b.objects.at(id), &b.canvas
	c.render(o.entries)
	if model, ok := b.objects.typeModel(o); ok {
		model.Render(c)
	}
	b.links.relink(id)
	o.complaint = c.complaint
	complains := o.complaint != nil || slices.ContainsFunc(o.links, (*link).isRefused)
	if complains || o.hasIdleOverrides() {
		b.objects.join(&b.objects.complaining, id)
	} else {
		b.objects.quit(&b.objects.complaining, id)
	}
	if placeholders && len(c.items) == 0 && (complains || b.lacksFile(o)) {
		c.Draw(scene.DrawItem{Piece: placeholder()})
	}
	if !o.shown {
		c.items = c.items[:0]
	}
	b.items.set(id, c.items)
}

// lacksFile reports whether a model or scene that the object should show has failed to load.
func (b *builder) lacksFile(o *object) bool {
	failed := func(k resources.Key) bool {
		r := b.library.Find(k)
		return k.Type < resources.Mesh && r != nil && r.Tier() == resources.Failed
	}
	return slices.ContainsFunc(o.needs, failed) ||
		slices.ContainsFunc(o.links, func(l *link) bool { return l.on && failed(l.request.Key) })
}

// placeholder is the box that stands for what could not be loaded.
var placeholder = sync.OnceValue(func() *resources.Piece {
	cube, _ := formats.ReadModel(nil, string(scene.Cube), nil) // A built-in model reads no file.
	material := asset.DefaultMaterial()
	material.Diffuse, material.Emissive = mgl32.Vec3{0.7, 0.02, 0.4}, mgl32.Vec3{0.15, 0, 0.08}
	return &resources.Piece{Mesh: cube.Objects[0].Surfaces[0].Mesh, Material: &material, Matrix: mgl64.Ident4()}
})
