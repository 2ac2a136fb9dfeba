package draw

import (
	"cmp"
	"math"
	"slices"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Of the lamps in view that cast shadows, the ShadowedLamps that matter most have them.
// At least the first FullyShadowedLamps have them at full strength.
const (
	ShadowedLamps      = 32
	FullyShadowedLamps = 24
)

// LampMapSize is the side of a lamp's shadow map, in texels.
const LampMapSize = 384

// lampMapZoom leaves a border around each map, for the filter to reach into.
const lampMapZoom = 1 - 8.0/LampMapSize

// widestSingleMap is the cosine of half the widest cone that one map holds. Wider spots have six, as points do.
const widestSingleMap = 0.57

// lampNear is how far from a lamp its shadow maps start, in metres.
const lampNear = 0.05

// LampShadow says where a lamp's shadow maps are.
type LampShadow struct {
	// Strength is 0 for a lamp that has no shadows in this picture, and 1 for full ones.
	Strength float32
	// Layer is that of the first map. If Single is set, the one map looks where the lamp shines.
	// Otherwise six look along +X, -X, +Y, -Y, +Z and -Z.
	Layer  int
	Single bool
	// Zoom is 1 over the tangent of half a map's field of view.
	Zoom float32
}

// LampMap is one shadow map of a lamp.
type LampMap struct {
	Layer int
	// Clip leads from the list's positions to the map's clip space.
	Clip mgl32.Mat4
	// Plane gives a position's depth in the map, from 0 at the lamp to 1 at its range.
	Plane   mgl32.Vec4
	Casters []Batch
}

var cubeAxes = [6]mgl32.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}

// importanceOf returns how much a lamp's shadows matter: more if it is bright, and large in the view.
// It falls to 0 as the lamp leaves the view, so that no lamp displaces another all at once.
func importanceOf(l *lamp, frustum *geom.Frustum) float64 {
	inView := 1.0
	for _, plane := range frustum {
		inView = min(inView, 1+plane.Side(l.lit.centre)/l.lit.radius)
	}
	size := l.lit.radius / (l.lit.radius + float64(l.Position.Len()))
	brightness := math.Sqrt(float64(max(l.Colour[0], l.Colour[1], l.Colour[2])))
	return inView * inView * size * size * brightness
}

// shadowLamps gives shadows to the lamps that matter most, and lists those of their maps that are out of date.
// casting is the number of lamps that cast shadows, in view or not.
func (b *Builder) shadowLamps(casting int) {
	b.shadowed = b.shadowed[:0]
	for i := range b.lamps {
		if b.lamps[i].importance > 0 {
			b.shadowed = append(b.shadowed, &b.lamps[i])
		}
	}
	if len(b.shadowed) == 0 {
		return
	}
	slices.SortStableFunc(b.shadowed, func(x, y *lamp) int { return cmp.Compare(y.importance, x.importance) })
	b.shadowed = fadeToBudget(b.shadowed)

	b.slots.assign(b.shadowed, casting)
	b.list.LampLayers = len(b.slots.all) * len(cubeAxes)
	for _, l := range b.shadowed {
		l.Shadow.Single, l.Shadow.Zoom = l.Outer >= widestSingleMap, lampMapZoom
		if l.Shadow.Single {
			l.Shadow.Zoom /= float32(math.Tan(math.Acos(float64(l.Outer))))
		}
		if !b.slots.update(l, b.fingerprintOf(l)) {
			continue
		}
		if l.Shadow.Single {
			b.addLampMap(l, l.Shadow.Layer, l.Direction)
			continue
		}
		for face, axis := range cubeAxes {
			b.addLampMap(l, l.Shadow.Layer+face, axis)
		}
	}
}

// fadeToBudget takes lamps, the most important first, and returns those that get shadows, with their strength set.
// A shadow fades as its lamp's importance nears that of the first lamp left out, so none appears all at once.
func fadeToBudget(lamps []*lamp) []*lamp {
	var none, full float64
	if len(lamps) > ShadowedLamps {
		none = lamps[ShadowedLamps].importance
		full = min(2*none, lamps[FullyShadowedLamps-1].importance)
		lamps = lamps[:ShadowedLamps]
	}
	for _, l := range lamps {
		l.Shadow.Strength = 1
		if l.importance < full {
			l.Shadow.Strength = float32((l.importance - none) / (full - none))
		}
	}
	return lamps
}

// cullCasters leaves in b.visible the solids of a layer that lie in a volume and cast a lamp's shadows.
// What the lamp's own node shows is taken for its bulb, and casts none.
func (b *Builder) cullCasters(from *layer, l *lamp, volume *geom.Frustum) {
	world := from.world
	b.cull(from, volume)
	b.visible = slices.DeleteFunc(b.visible, func(id int32) bool {
		bounds := world.Solids().Solid(id).Bounds()
		if from.matrix != nil {
			bounds = bounds.Transform(from.matrix)
		}
		isOutOfReach := bounds.Distance(l.lit.centre) > l.lit.radius
		return isOutOfReach || !casts(world.LookOf(id)) || world.ObjectAt(id) == l.object
	})
}

// fingerprintOf sums up all that a lamp's maps depend on.
func (b *Builder) fingerprintOf(l *lamp) fingerprint {
	var sum fingerprint
	sum.addNumbers(l.origin[:]...)
	sum.addNumbers(float64(l.Range), float64(l.Outer))
	if b.fullDetail {
		sum.add(1)
	}
	if l.Outer > -1 {
		direction := geom.Wide(l.Direction)
		sum.addNumbers(direction[:]...)
	}
	var around geom.Frustum
	for i, axis := range cubeAxes {
		inwards := geom.Wide(axis)
		around[i] = geom.PlaneThrough(l.lit.centre.Sub(inwards.Mul(l.lit.radius)), inwards)
	}
	var spare mgl64.Mat4
	for i := range b.layers {
		from := &b.layers[i]
		b.cullCasters(from, l, &around)
		for _, id := range b.visible {
			// Adding makes the order of no account. It changes when the tree does, far from the lamp.
			matrix := b.matrixOf(from, from.world.Solids().Solid(id), &spare)
			sum += casterFingerprint(from.world.LookOf(id), matrix)
		}
	}
	return sum
}

// addLampMap lists one map to be drawn. Its axes are as dLampLit in direct.glsl finds them.
func (b *Builder) addLampMap(l *lamp, layer int, direction mgl32.Vec3) {
	ahead, across := geom.Wide(direction), mgl64.Vec3{0, 1, 0}
	if mgl32.Abs(direction[1]) >= 0.9 {
		across = mgl64.Vec3{1, 0, 0}
	}
	right := ahead.Cross(across).Normalize().Mul(float64(l.Shadow.Zoom))
	up := right.Cross(ahead)
	far := float64(l.Range)
	near := min(lampNear, far/10)

	b.list.LampMaps = slices.Grow(b.list.LampMaps, 1)[:len(b.list.LampMaps)+1]
	m := &b.list.LampMaps[len(b.list.LampMaps)-1]
	m.Layer = layer
	toLamp := l.origin.Sub(b.list.View.Eye())
	along := func(axis mgl64.Vec3, offset float64) mgl32.Vec4 {
		return geom.Narrow(axis).Vec4(float32(offset - axis.Dot(toLamp)))
	}
	depth := along(ahead.Mul((far+near)/(far-near)), -2*far*near/(far-near))
	m.Clip = mgl32.Mat4FromRows(along(right, 0), along(up, 0), depth, along(ahead, 0))
	m.Plane = along(ahead.Mul(1/far), 0)

	side := func(inwards mgl64.Vec3) geom.Plane { return geom.PlaneThrough(l.origin, inwards.Normalize()) }
	volume := geom.Frustum{
		side(ahead.Add(right)), side(ahead.Sub(right)), side(ahead.Add(up)), side(ahead.Sub(up)),
		side(ahead), geom.PlaneThrough(l.origin.Add(ahead.Mul(far)), ahead.Mul(-1)),
	}
	m.Casters = m.Casters[:0]
	// The map is kept while the camera moves, so its detail goes by its own texels. Half of one counts as a pixel,
	// which keeps a caster within the step that dLampLit takes out of a surface.
	allowed := tolerance{eye: l.origin}
	if !b.fullDetail {
		allowed.perMetre = 1 / (float64(l.Shadow.Zoom) * LampMapSize)
	}
	for i := range b.layers {
		b.cullCasters(&b.layers[i], l, &volume)
		m.Casters = b.batch(m.Casters, &b.layers[i], b.visible, false, &allowed)
	}
}
