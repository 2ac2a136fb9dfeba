package draw

import (
	"cmp"
	"math"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// The most lights that one picture uses. Of the lamps in view, the nearest count.
const (
	MaxSuns  = 4
	MaxLamps = 32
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
}

// Air is the ambient light, the sky and the fog. Its colours are in linear light.
type Air struct {
	Ambient mgl32.Vec3
	// Zenith, Horizon and Ground are the gradient that surfaces reflect, unless there are Images.
	Zenith, Horizon, Ground mgl32.Vec3
	// Images are none, one panorama, or six faces.
	Images []*resources.Resource
	// Sky says that the sky is the background. Otherwise the background fades from Top to Bottom.
	Sky         bool
	Top, Bottom mgl32.Vec3
	// Fog is the distance at which fog hides nearly everything, or 0.
	Fog       float32
	FogColour mgl32.Vec3
}

type lamp struct {
	Light
	distance float64
}

func (b *Builder) light(o *Options, frustum *geom.Frustum) {
	l := &b.list
	l.Suns = l.Suns[:0]
	l.Lamps = l.Lamps[:0]
	l.Shadows = l.Shadows[:0]
	b.lamps = b.lamps[:0]
	lit, shadowed := false, false
	var sunPose mgl64.Mat4
	for i := range b.layers {
		for object, light := range engine.Each[scene.Light](b.layers[i].world) {
			if !b.layers[i].shows(object) {
				continue
			}
			lit = true
			matrix := b.layers[i].place(object.Matrix())
			pose := geom.Rigid(&matrix)
			converted := b.convert(light, &pose)
			switch {
			case light.Type != scene.Sun:
				b.addLamp(converted, geom.Origin(&pose), frustum)
			case light.Shadows && !shadowed:
				l.Suns = slices.Insert(l.Suns, 0, converted)
				shadowed, sunPose = true, pose
			default:
				l.Suns = append(l.Suns, converted)
			}
		}
	}
	l.Suns = l.Suns[:min(len(l.Suns), MaxSuns)]
	slices.SortStableFunc(b.lamps, func(x, y lamp) int { return cmp.Compare(x.distance, y.distance) })
	for _, near := range b.lamps[:min(len(b.lamps), MaxLamps)] {
		l.Lamps = append(l.Lamps, near.Light)
	}
	if !lit {
		// A scene with no lights gets two: a fixed one to show shape, and one from the camera so that no side is dark.
		l.Suns = append(l.Suns,
			Light{Direction: mgl32.Vec3{-0.35, -0.8, -0.5}.Normalize(), Colour: mgl32.Vec3{0.62, 0.6, 0.56}},
			Light{Direction: geom.Narrow(l.View.Forward()), Colour: mgl32.Vec3{0.24, 0.25, 0.27}})
	}
	b.air(o)
	if shadowed && o.Mode == Shaded {
		b.shadows(&sunPose)
	}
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

func (b *Builder) addLamp(light Light, at mgl64.Vec3, frustum *geom.Frustum) {
	if reaches(frustum, at, float64(light.Range)) {
		b.lamps = append(b.lamps, lamp{light, float64(light.Position.Len() - light.Range)})
	}
}

func (b *Builder) air(o *Options) {
	air := &b.list.Air
	*air = Air{
		Ambient: mgl32.Vec3{0.3, 0.31, 0.34}, Images: air.Images[:0], Top: o.Top, Bottom: o.Bottom,
		Zenith: mgl32.Vec3{0.62, 0.66, 0.72}, Horizon: mgl32.Vec3{0.5, 0.5, 0.5}, Ground: mgl32.Vec3{0.16, 0.15, 0.14},
	}
	if o.Top == (mgl32.Vec3{}) && o.Bottom == (mgl32.Vec3{}) {
		air.Top, air.Bottom = mgl32.Vec3{0.06, 0.07, 0.09}, mgl32.Vec3{0.06, 0.07, 0.09}
	}
	for i := range b.layers {
		env, ok := b.layers[i].environment()
		if !ok {
			continue
		}
		air.Ambient, air.Fog, air.FogColour = env.Ambient.Linear(), float32(env.Fog), env.FogColour.Linear()
		// With no sky, surfaces mirror the ambient light, so that nothing glows in a dark room.
		air.Zenith, air.Horizon, air.Ground = air.Ambient, air.Ambient.Mul(0.75), air.Ambient.Mul(0.5)
		air.Sky = env.Sky != "none"
		if air.Sky {
			air.Zenith, air.Horizon, air.Ground = env.Zenith.Linear(), env.Horizon.Linear(), env.Ground.Linear()
		}
		for _, name := range env.Images() {
			key := resources.Key{Type: resources.Texture, Name: string(name)}
			air.Images = append(air.Images, b.layers[i].world.Library().Find(key))
		}
		return
	}
}

// environment returns the first shown environment in the file's order.
// Finding that order allocates, so it is done only if there are several.
func (l *layer) environment() (env scene.Environment, found bool) {
	for object, e := range engine.Each[scene.Environment](l.world) {
		if !l.shows(object) {
			continue
		}
		if found {
			_, env, _ = engine.First[scene.Environment](l.world, l.shows)
			break
		}
		env, found = e, true
	}
	return env, found
}
