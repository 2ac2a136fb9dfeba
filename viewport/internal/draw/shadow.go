package draw

import (
	"image"
	"math"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// The sun's shadows are at most Cascades maps, each ShadowSize texels square, or less in a draft.
const (
	Cascades   = 4
	ShadowSize = 1536
)

// maxShadowReach is how far into the world shadows go, in metres.
const maxShadowReach = 512

// Cascade is one shadow map.
type Cascade struct {
	// Clip leads from the list's positions to the map's clip space.
	Clip mgl32.Mat4
	// Texel is the size of a texel in metres.
	Texel   float32
	Casters []Batch
}

// castingAlpha is the alpha from which a blended surface stops light.
const castingAlpha = 0.5

// casts reports whether any part of a look can stop light.
func casts(look *engine.Look) bool {
	return look.Surface.Shading.Opacity >= castingAlpha || look.Surface.Alpha() != asset.AlphaBlend
}

// ShadowThreshold returns the alpha under which a look lets light through.
func ShadowThreshold(look *engine.Look) float32 {
	if look.Surface.Alpha() == asset.AlphaBlend {
		return castingAlpha
	}
	return look.Surface.Threshold()
}

// shadows fits the cascades to the view. They do not shimmer, because a map's
// size changes only in powers of two and its place only by whole texels of the world.
func (b *Builder) shadows(sun *mgl64.Mat4) {
	l, view := &b.list, &b.list.View
	bounds := geom.EmptyBox()
	for i := range b.layers {
		place := b.layers[i].place(mgl64.Ident4())
		bounds = bounds.Union(b.layers[i].world.Solids().Bounds().Transform(&place))
	}
	if bounds.Empty() {
		return
	}
	start := max(0, bounds.Distance(view.Eye()))
	reach := min(bounds.Size().Len(), maxShadowReach)
	if view.FOV == 0 {
		start = max(view.Near, view.Depth(bounds.Centre())-reach/2)
	}
	reach = math.Exp2(math.Ceil(math.Log2(max(reach, 1e-3))))
	l.ShadowSize = l.Draft.shadowSize()
	l.Shadows = slices.Grow(l.Shadows, Cascades)[:Cascades]
	near := start * 0.7
	for i := 0; i < len(l.Shadows); i++ {
		far := start + reach*math.Pow(3.5, float64(i+1-Cascades))
		centre := view.Eye().Add(view.Forward().Mul((near + far) / 2))
		radius := view.Unproject(mgl64.Vec2{}, far).Sub(centre).Len()
		if whole := bounds.Size().Len() / 2; whole < radius {
			// This map holds everything, so no later one is needed.
			centre, radius = bounds.Centre(), whole
			l.Shadows = l.Shadows[:i+1]
		}
		b.cascade(&l.Shadows[i], sun, centre, math.Exp2(math.Ceil(2*math.Log2(max(radius*1.02, 1e-3)))/2))
		near = far
	}
}

func (b *Builder) cascade(c *Cascade, sun *mgl64.Mat4, centre mgl64.Vec3, radius float64) {
	texel := 2 * radius / float64(b.list.ShadowSize)
	texels := raster{
		size: image.Pt(b.list.ShadowSize, b.list.ShadowSize), across: 1 / texel, down: 1 / texel,
		right: sun.Col(0).Vec3(), up: sun.Col(1).Vec3(),
	}
	var clip mgl64.Mat4
	var volume geom.Frustum
	for axis := range 3 {
		direction := sun.Col(axis).Vec3()
		middle := math.Round(direction.Dot(centre)/texel) * texel
		volume[2*axis] = geom.Plane{Normal: direction, Offset: radius - middle}
		volume[2*axis+1] = geom.Plane{Normal: direction.Mul(-1), Offset: radius + middle}
		row := direction.Vec4(direction.Dot(b.list.View.Eye()) - middle).Mul(1 / radius)
		if axis == 2 {
			// Depth grows away from the sun. Drop the plane on the sun's side, since casters beyond it still count.
			row = row.Mul(-1)
			volume[5] = volume[4]
		}
		texels.origin = texels.origin.Add(direction.Mul(middle))
		clip.SetRow(axis, row)
	}
	clip[15] = 1
	for i, n := range clip {
		c.Clip[i] = float32(n)
	}
	c.Texel = float32(texel)
	c.Casters = c.Casters[:0]
	allowed := b.tolerance
	if !b.fullDetail {
		allowed.slack, allowed.raster = texel/2, texels
	}
	for i := range b.layers {
		world := b.layers[i].world
		b.cull(&b.layers[i], &volume)
		b.visible = slices.DeleteFunc(b.visible, func(id int32) bool { return !casts(world.LookOf(id)) })
		c.Casters = b.batch(c.Casters, &b.layers[i], b.visible, false, &allowed)
	}
}
