package draw

import (
	"math"

	"diorama/engine"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
)

// Air is what the environment decides: the ambient light, the sky, the fog, and how light becomes a picture.
// Its colours are in linear light.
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

	// SkyLight says that the sky, times SkyStrength, lights surfaces in place of Ambient.
	SkyLight    bool
	SkyStrength float32
	// Occlusion is the distance within which surfaces keep ambient light from each other, or 0.
	Occlusion float32

	// Float says that light is gathered in a floating-point picture, to which Bloom and Tonemap then apply.
	Float bool
	// Exposure multiplies all light. Without Float it applies to the sky alone.
	Exposure float32
	Tonemap  string
	Bloom    float32
}

// defaultOcclusion is the reach of ambient occlusion in the mode DefaultLight, in metres.
const defaultOcclusion = 0.6

func (b *Builder) air(o *Options) {
	air := &b.list.Air
	*air = Air{
		Ambient: mgl32.Vec3{0.3, 0.31, 0.34}, Images: air.Images[:0], Top: o.Top, Bottom: o.Bottom,
		Zenith: mgl32.Vec3{0.62, 0.66, 0.72}, Horizon: mgl32.Vec3{0.5, 0.5, 0.5}, Ground: mgl32.Vec3{0.16, 0.15, 0.14},
		Exposure: 1,
	}
	if o.Top == (mgl32.Vec3{}) && o.Bottom == (mgl32.Vec3{}) {
		air.Top, air.Bottom = mgl32.Vec3{0.06, 0.07, 0.09}, mgl32.Vec3{0.06, 0.07, 0.09}
	}
	if o.Mode == DefaultLight {
		air.Occlusion = defaultOcclusion
		return
	}
	for i := range b.layers {
		env, ok := b.layers[i].environment()
		if !ok {
			continue
		}
		air.setSky(&env, b.layers[i].world.Library())
		if o.Mode == Shaded {
			air.setEffects(&env)
		}
		return
	}
}

// setSky takes from an environment what every mode shows.
func (air *Air) setSky(env *scene.Environment, library *engine.Library) {
	air.Ambient, air.Fog, air.FogColour = env.Ambient.Linear(), float32(env.Fog), env.FogColour.Linear()
	air.Exposure = float32(math.Exp2(env.Exposure))
	// With no sky, surfaces mirror the ambient light, so that nothing glows in a dark room.
	air.Zenith, air.Horizon, air.Ground = air.Ambient, air.Ambient.Mul(0.75), air.Ambient.Mul(0.5)
	air.Sky = env.Sky != "none"
	if air.Sky {
		air.Zenith, air.Horizon, air.Ground = env.Zenith.Linear(), env.Horizon.Linear(), env.Ground.Linear()
	}
	for _, name := range env.Images() {
		air.Images = append(air.Images, library.Find(resources.Key{Type: resources.Texture, Name: string(name)}))
	}
}

// setEffects takes from an environment what only the shaded mode shows.
func (air *Air) setEffects(env *scene.Environment) {
	air.SkyLight, air.SkyStrength = env.SkyLight && air.Sky, float32(env.SkyStrength)
	air.Occlusion = float32(env.AmbientOcclusion)
	air.Tonemap, air.Bloom = env.Tonemap, float32(env.Bloom)
	isMapped := env.Tonemap == scene.NeutralTonemap || env.Tonemap == scene.AgXTonemap
	air.Float = isMapped || env.Exposure != 0 || env.Bloom > 0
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
