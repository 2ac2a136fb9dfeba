package document

import (
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/themes"
)

// PaintWorld draws the section radii and colliders of a world that has no document, such as one in play.
func PaintWorld(w *engine.World, view *geom.View, painter Painter, theme *themes.Theme, scale float64, o Overlays) {
	c := &canvas{Painter: painter, view: *view, theme: theme, scale: scale}
	c.overlays(w, o, func(engine.Object) bool { return true })
}

// overlays draws the radii and colliders that o asks for, of the objects that take accepts.
func (c *canvas) overlays(w *engine.World, o Overlays, take func(engine.Object) bool) {
	if o.Radii {
		for object, section := range engine.Each[scene.Section](w) {
			if take(object) {
				paintSection(c, object, section, 0.55)
			}
		}
	}
	if o.Colliders {
		for object := range engine.Each[scene.Body](w) {
			if take(object) {
				paintCollider(c, object)
			}
		}
	}
}
