package inspect

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Size returns the size in metres of what the selected nodes show, with their descendants, or false if they show
// nothing. One node is measured along its own axes, so that turning it changes nothing, and several along the
// world's. A cut counts only if it is selected itself.
func Size(d *document.Document) (mgl64.Vec3, bool) {
	tops := d.Selection.Tops()
	toAxes := mgl64.Ident4()
	if len(tops) == 1 {
		toAxes, _ = geom.Invert(new(geom.Rigid(new(d.Scene.World(tops[0])))))
	}
	box := geom.EmptyBox()
	include := func(bounds geom.Box, world mgl64.Mat4) { box = box.Union(bounds.Transform(new(toAxes.Mul4(world)))) }
	for _, top := range tops {
		if block, _ := scene.Get[scene.Block](d.Scene, top); block.Cut {
			include(block.Bounds(), d.Scene.World(top))
		}
		for n := range d.Scene.Walk(top) {
			for id := range d.World.SolidsOf(n) {
				if !d.World.LookOf(id).Placeholder() {
					solid := d.World.Solids().Solid(id)
					include(solid.Mesh.Bounds(), solid.Matrix)
				}
			}
		}
	}
	return round.Millimetres(box.Size()), !box.Empty()
}
