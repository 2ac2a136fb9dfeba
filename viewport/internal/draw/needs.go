package draw

import (
	"math"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/internal/texel"
	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
)

// Needs works out how sharp the textures of a list must be. It errs on the sharp side, so that the GPU never reads
// a level that it would not have read of the whole texture. It goes by distance, so that turning changes nothing.
type Needs struct {
	// Spans returns the [SpanOf] each set of texture coordinates of a look's mesh.
	Spans func(*engine.Look) [2]float64

	all  []resources.TextureNeed
	list *List
	// pixel is the least size of a pixel, in metres: at a distance of one metre, or anywhere without perspective.
	pixel float64
}

// UseOf returns how a slot of [asset.Material.Maps] reads its texture.
func UseOf(slot int) texel.Use {
	const colour, emission = 0, 3
	if slot == colour || slot == emission {
		return texel.AsColour
	}
	return texel.AsData
}

// Of returns the needs of a list that is drawn with scale pixels to each of its view's.
// They are good until the next call.
func (n *Needs) Of(l *List, scale float64) []resources.TextureNeed {
	n.all, n.list = n.all[:0], l
	// At one distance, the pixels in the corners are the smallest.
	toCorner := l.View.PixelSize(1) * math.Hypot(l.View.Width, l.View.Height) / 2
	n.pixel = l.View.PixelSize(1/math.Hypot(1, toCorner)) / scale

	for _, image := range l.Air.Images {
		n.add(image, texel.AsColour, math.Inf(1))
	}
	for i := range l.Sprites {
		n.addSprites(&l.Sprites[i])
	}
	for _, batches := range [2][]Batch{l.Opaque, l.Blended} {
		for i := 0; Fills(l.Mode) && i < len(batches); i++ {
			n.addSurface(&batches[i])
		}
	}
	for _, cascade := range l.Shadows {
		n.addHoles(cascade.Casters, float64(cascade.Texel))
	}
	// A lamp's maps are small, and are listed only when they change. They make do with whatever levels there are.
	for _, lampMap := range l.LampMaps {
		n.addHoles(lampMap.Casters, math.Inf(1))
	}
	return n.all
}

func (n *Needs) add(texture *resources.Resource, use texel.Use, pixels float64) {
	if texture != nil {
		n.all = append(n.all, resources.TextureNeed{Texture: texture, Use: use, Pixels: pixels})
	}
}

// pixelAt returns the least size of a pixel at a distance.
func (n *Needs) pixelAt(distance float64) float64 {
	if n.list.View.FOV == 0 {
		return n.pixel
	}
	return n.pixel * max(distance, n.list.View.Near)
}

func (n *Needs) addSprites(sprites *Sprites) {
	pixels := 0.0
	for _, s := range sprites.Items {
		reach := s.Position.Len() - s.Size
		pixels = max(pixels, float64(s.Size)/n.pixelAt(float64(reach)))
	}
	n.add(sprites.Texture, texel.AsColour, pixels)
}

func (n *Needs) addSurface(b *Batch) {
	surface := b.Look.Surface
	if !hasMaps(surface) && b.Layers == [4]*resources.Resource{} {
		return
	}
	spans, pixelsPerUnit := n.Spans(b.Look), n.pixelsPerUnit(b)
	if surface.Shader != nil {
		pixelsPerUnit = math.Inf(1) // A shader may read its textures in any way.
	}
	for slot, t := range surface.Shading.Maps() {
		span := spans[0]
		if t.SecondUVs && b.Look.Mesh.SecondUVs != nil {
			span = spans[1]
		}
		if t.Shrinking&asset.ShrinkNoMipmaps != 0 {
			span = math.Inf(1)
		}
		n.add(surface.Map(slot), UseOf(slot), span*pixelsPerUnit)
	}
	for _, layer := range b.Layers {
		n.add(layer, texel.AsColour, float64(surface.Shading.Layers.Tiling)*spans[0]*pixelsPerUnit)
	}
}

func hasMaps(s *engine.Surface) bool {
	for slot := range s.Shading.Maps() {
		if s.Map(slot) != nil {
			return true
		}
	}
	return false
}

// addHoles adds the textures that let light through casters, for a shadow map whose texels have a size.
func (n *Needs) addHoles(casters []Batch, texelSize float64) {
	for i := range casters {
		b := &casters[i]
		texture := b.Look.Surface.Textures[0]
		if texture == nil || ShadowThreshold(b.Look) == 0 {
			continue
		}
		pixels := 0.0
		if !math.IsInf(texelSize, 1) {
			scale := 0.0
			for i := range b.Count {
				scale = max(scale, n.list.Instances[b.First+i].scale())
			}
			pixels = n.Spans(b.Look)[0] * scale / texelSize
		}
		n.add(texture, texel.AsColour, pixels)
	}
}

// pixelsPerUnit returns the most pixels that one of the mesh's units covers in any instance of a batch.
func (n *Needs) pixelsPerUnit(b *Batch) (most float64) {
	bounds := b.Look.Mesh.Bounds()
	centre, half := geom.Narrow(bounds.Centre()).Vec4(1), geom.Narrow(bounds.Size().Mul(0.5))
	for i := range b.Count {
		in := &n.list.Instances[b.First+i]
		var gap mgl32.Vec3
		for axis, row := range in {
			reach := mgl32.Abs(row[0])*half[0] + mgl32.Abs(row[1])*half[1] + mgl32.Abs(row[2])*half[2]
			gap[axis] = max(0, mgl32.Abs(row.Dot(centre))-reach)
		}
		most = max(most, in.scale()/n.pixelAt(float64(gap.Len())))
	}
	return most
}

// scale returns the most by which an instance stretches an axis of its mesh.
func (in *Instance) scale() float64 {
	var squared float32
	for axis := range 3 {
		squared = max(squared, in[0][axis]*in[0][axis]+in[1][axis]*in[1][axis]+in[2][axis]*in[2][axis])
	}
	return math.Sqrt(float64(squared))
}

// SpanOf returns how many of a mesh's units a whole texture spans where it is most stretched. It is infinite where
// faces take their colour from one point, as with a palette. Slivers whose coordinates have collapsed are common,
// so the most stretched hundredth of the surface is left out.
func SpanOf(mesh *asset.Mesh, uvs []mgl32.Vec2) float64 {
	if uvs == nil {
		return math.Inf(1)
	}
	// Triangles are grouped by the exponent of their squared span, which saves sorting them.
	var groups [256]struct {
		area    float64
		squared float32
	}
	total := 0.0
	for t := range slices.Chunk(mesh.Indices, 3) {
		corner := mesh.Positions[t[0]]
		a, b := geom.Wide(mesh.Positions[t[1]].Sub(corner)), geom.Wide(mesh.Positions[t[2]].Sub(corner))
		u, v := uvs[t[1]].Sub(uvs[t[0]]), uvs[t[2]].Sub(uvs[t[0]])
		squaredArea := a.Cross(b).LenSqr()
		// The sum of the squared gradients of the two coordinates, times squaredArea.
		change := float64(u.Dot(u))*b.Dot(b) + float64(v.Dot(v))*a.Dot(a) - 2*float64(u.Dot(v))*a.Dot(b)
		squared := float32(2 * squaredArea / max(change, 0))
		if !(squared > 0) {
			continue
		}
		group, area := &groups[math.Float32bits(squared)>>23], math.Sqrt(squaredArea)
		group.area += area
		group.squared = max(group.squared, squared)
		total += area
	}
	ignored := 0.0
	for _, group := range slices.Backward(groups[:]) {
		ignored += group.area
		if ignored > total/100 {
			return math.Sqrt(float64(group.squared))
		}
	}
	return 0
}
