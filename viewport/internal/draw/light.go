package draw

import (
	"cmp"
	"math"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// The most lights that one picture uses. Of the lamps in view, the nearest count.
const (
	MaxSuns  = scene.MaxSuns
	MaxLamps = scene.MaxLamps
)

// Light is a sun, or a lamp: a point light or a spot.
type Light struct {
	Position mgl32.Vec3
	// Direction is where it shines.
	Direction mgl32.Vec3
	// Colour is in linear light, times the intensity.
	Colour mgl32.Vec3
	Range  float32
	// Inner and Outer are the cosines of the angles between which a spot fades. Both are under -1 for a point light.
	Inner, Outer float32
	Shadow       LampShadow
}

// lamp is a lamp that reaches the view.
type lamp struct {
	Light
	object engine.Object
	// origin is the lamp's place in the world, and lit holds all that it shines on.
	origin mgl64.Vec3
	lit    sphere
	// importance ranks the lamps that cast shadows. It is 0 for the others.
	importance float64
}

type sphere struct {
	centre mgl64.Vec3
	radius float64
}

// light finds the list's air, lights and shadows.
func (b *Builder) light(o *Options, frustum *geom.Frustum) {
	l := &b.list
	l.Suns = l.Suns[:0]
	l.Lamps = l.Lamps[:0]
	l.Shadows = l.Shadows[:0]
	l.LampMaps = l.LampMaps[:0]
	b.lamps = b.lamps[:0]
	b.air(o)

	var found foundLights
	if o.Mode != DefaultLight {
		found = b.findLights(frustum)
	}
	if found.count == 0 && !l.Air.SkyLight {
		b.addDefaultLight()
	}
	if len(b.lamps) > MaxLamps {
		gap := func(x *lamp) float32 { return x.Position.Len() - x.Range }
		slices.SortStableFunc(b.lamps, func(x, y lamp) int { return cmp.Compare(gap(&x), gap(&y)) })
		b.lamps = b.lamps[:MaxLamps]
	}
	if o.Mode == Shaded {
		if found.sunCasts {
			b.shadows(&found.sunPose)
		}
		b.shadowLamps(found.castingLamps)
	}
	for i := range b.lamps {
		l.Lamps = append(l.Lamps, b.lamps[i].Light)
	}
	b.cluster()
}

// foundLights describes the lights that the worlds show, in view or not.
type foundLights struct {
	count, castingLamps int
	// sunCasts says that the list's first sun casts shadows, from sunPose.
	sunCasts bool
	sunPose  mgl64.Mat4
}

// findLights fills the list's suns and the builder's lamps.
func (b *Builder) findLights(frustum *geom.Frustum) (found foundLights) {
	l := &b.list
	for i := range b.layers {
		for object, light := range engine.Each[scene.Light](b.layers[i].world) {
			if !b.layers[i].shows(object) {
				continue
			}
			found.count++
			matrix := b.layers[i].place(object.Matrix())
			pose := geom.Rigid(&matrix)
			switch {
			case light.Type != scene.Sun:
				b.addLamp(object, light, &pose, frustum)
				if light.LocalShadows {
					found.castingLamps++
				}
			case light.Shadows && !found.sunCasts:
				l.Suns = slices.Insert(l.Suns, 0, b.convert(light, &pose))
				found.sunCasts, found.sunPose = true, pose
			default:
				l.Suns = append(l.Suns, b.convert(light, &pose))
			}
		}
	}
	l.Suns = l.Suns[:min(len(l.Suns), MaxSuns)]
	return found
}

// addDefaultLight adds a key light from high on the viewer's left, and a fill from low on the right. They turn with
// the camera's heading but not with its pitch. So from any side, floors, facing walls and both side walls all differ.
func (b *Builder) addDefaultLight() {
	l := &b.list
	up := mgl64.Vec3{0, 1, 0}
	back := l.View.Right().Cross(up)
	if back.Len() < 1e-6 {
		// The camera lies on its side.
		back = l.View.Forward().Mul(-1)
	}
	back = back.Normalize()
	heading := mgl64.Mat3FromCols(up.Cross(back), up, back)
	from := func(place mgl64.Vec3) mgl32.Vec3 { return geom.Narrow(heading.Mul3x1(place.Normalize()).Mul(-1)) }
	l.Suns = append(l.Suns,
		Light{Direction: from(mgl64.Vec3{-0.55, 0.81, 0.2}), Colour: mgl32.Vec3{0.76, 0.74, 0.7}},
		Light{Direction: from(mgl64.Vec3{0.55, -0.4, 0.73}), Colour: mgl32.Vec3{0.18, 0.19, 0.21}})
}

func (b *Builder) convert(light scene.Light, pose *mgl64.Mat4) Light {
	out := Light{
		Position:  geom.Narrow(geom.Origin(pose).Sub(b.list.View.Eye())),
		Direction: geom.Narrow(pose.Col(2).Vec3().Mul(-1)),
		Colour:    light.Colour.Linear().Mul(float32(light.Intensity)),
		Range:     float32(light.Range),
		Inner:     -2,
		Outer:     -3,
	}
	half := mgl64.DegToRad(light.Angle) / 2
	if light.Type == scene.SpotLight {
		out.Outer = float32(math.Cos(half))
		out.Inner = max(float32(math.Cos(half*(1-light.Softness))), out.Outer+1e-5)
	}
	return out
}

// addLamp adds a lamp to the builder's, if it reaches the view.
func (b *Builder) addLamp(object engine.Object, light scene.Light, pose *mgl64.Mat4, frustum *geom.Frustum) {
	lit := litBy(light, pose)
	if light.Intensity == 0 || !reaches(frustum, lit.centre, lit.radius) {
		return
	}
	added := lamp{Light: b.convert(light, pose), object: object, origin: geom.Origin(pose), lit: lit}
	if light.LocalShadows {
		added.importance = importanceOf(&added, frustum)
	}
	b.lamps = append(b.lamps, added)
}

// litBy returns the least sphere that holds all that a lamp shines on.
func litBy(light scene.Light, pose *mgl64.Mat4) sphere {
	origin := geom.Origin(pose)
	if light.Type != scene.SpotLight {
		return sphere{origin, light.Range}
	}
	// A wide cone's sphere is centred on its rim. A narrow one's passes through its rim and its tip.
	sin, cos := math.Sincos(mgl64.DegToRad(light.Angle) / 2)
	ahead, radius := light.Range*cos, light.Range*sin
	if cos > sin {
		radius = light.Range / (2 * cos)
		ahead = radius
	}
	return sphere{origin.Sub(pose.Col(2).Vec3().Mul(ahead)), radius}
}
