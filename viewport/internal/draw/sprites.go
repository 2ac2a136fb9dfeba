package draw

import (
	"cmp"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// emit asks each child renderer for its sprites.
func (b *Builder) emit(l *layer, o *Options, frustum *geom.Frustum) {
	for t := range scene.ChildRenderers() {
		for object := range l.world.With(t) {
			at := o.Moment
			if o.Running != nil && (l.matrix != nil || !o.Running(object)) {
				at.Step, at.Fraction = 0, 0
			}
			for _, e := range object.Entries() {
				owner, ok := e.Component.(scene.ChildRenderer)
				if ok && scene.TypeOf(e.Component) == t && l.shows(object) {
					b.sprites = scene.Sprites{Items: b.sprites.Items[:0]}
					b.matrix = l.place(object.Matrix())
					owner.RenderChildren(&b.matrix, at, &b.sprites)
					b.addSprites(l.world.Library(), frustum)
				}
			}
		}
	}
}

func (b *Builder) addSprites(library *engine.Library, frustum *geom.Frustum) {
	l := &b.list
	l.Sprites = slices.Grow(l.Sprites, 1)[:len(l.Sprites)+1]
	out := &l.Sprites[len(l.Sprites)-1]
	*out = Sprites{Additive: b.sprites.Additive, Items: out.Items[:0]}
	if b.sprites.Texture != "" {
		out.Texture = library.Find(resources.Key{Type: resources.Texture, Name: b.sprites.Texture})
	}
	eye, forward := l.View.Eye(), geom.Narrow(l.View.Forward())
	for _, s := range b.sprites.Items {
		if reaches(frustum, s.Position, float64(s.Size)) {
			out.Items = append(out.Items, Sprite{geom.Narrow(s.Position.Sub(eye)), s.Size, s.Colour})
			out.depth += (l.View.Depth(s.Position) - out.depth) / float64(len(out.Items))
		}
	}
	if !out.Additive {
		slices.SortFunc(out.Items, func(x, y Sprite) int {
			return cmp.Compare(y.Position.Dot(forward), x.Position.Dot(forward))
		})
	}
	if len(out.Items) == 0 {
		l.Sprites = l.Sprites[:len(l.Sprites)-1]
	}
}

// reaches reports whether a sphere may touch a frustum.
func reaches(frustum *geom.Frustum, centre mgl64.Vec3, radius float64) bool {
	for i := range frustum {
		if frustum[i].Side(centre) < -radius {
			return false
		}
	}
	return true
}
