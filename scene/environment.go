package scene

import (
	"diorama/icons"
	"diorama/resources"
)

// The tone maps, which bring light that is brighter than white into a picture.
const (
	// NoTonemap clips it.
	NoTonemap = "none"
	// NeutralTonemap is Khronos PBR Neutral, which keeps colours as they are until they near white.
	NeutralTonemap = "neutral"
	// AgXTonemap fades bright colours to white gradually, as film does.
	AgXTonemap = "agx"
)

// Environment is the ambient light, fog, sky and exposure of the whole scene. The first that is not hidden counts.
type Environment struct {
	Ambient   Colour  `field:"ambient" help:"The light that comes from all around."`
	Sky       string  `field:"sky" options:"gradient,panorama,faces,none" help:"Reflective materials mirror it."`
	Zenith    Colour  `field:"zenith" when:"sky=gradient"`
	Horizon   Colour  `field:"horizon" when:"sky=gradient"`
	Ground    Colour  `field:"ground" when:"sky=gradient"`
	Panorama  Asset   `field:"panorama" asset:"texture" when:"sky=panorama" help:"One equirectangular image, with -Z at its centre. It may be a .hdr or an .exr."`
	Faces     []Asset `field:"faces" asset:"texture" when:"sky=faces" help:"Six images of a cube map: +X, -X, +Y, -Y, +Z, -Z."`
	Fog       float64 `field:"fog" label:"Fog distance" unit:"m" min:"0" step:"2" help:"The distance at which fog hides nearly everything. 0 is no fog."`
	FogColour Colour  `field:"fog-colour,fog-color"`

	SkyLight         bool    `field:"sky-light" yields:"true" when:"sky=gradient|panorama|faces" help:"The sky lights the scene, in place of the ambient light."`
	SkyStrength      float64 `field:"sky-strength" yields:"true" min:"0" max:"1000" step:"0.01" when:"sky-light=true" help:"Scales the light that surfaces take from the sky."`
	AmbientOcclusion float64 `field:"ambient-occlusion" yields:"true" label:"Occlusion" unit:"m" min:"0" max:"100" step:"0.02" help:"How far from a corner the ambient or sky light is dimmed. 0 is not at all."`

	Exposure float64 `field:"exposure" yields:"true" unit:"stops" min:"-24" max:"24" step:"0.02" help:"Each stop doubles the picture's light."`
	Tonemap  string  `field:"tonemap" yields:"true" label:"Tone map" options:"none,neutral,agx" empty:"none" help:"How light that is brighter than white is shown. With none it clips."`
	Bloom    float64 `field:"bloom" yields:"true" min:"0" max:"1" help:"How strongly the brightest things glow."`
}

// NewEnvironment returns a clear day.
func NewEnvironment() Environment {
	horizon := Colour{0.78, 0.85, 0.92}
	return Environment{
		Ambient: Colour{0.58, 0.62, 0.7}, Sky: "gradient",
		Zenith: Colour{0.27, 0.48, 0.8}, Horizon: horizon, Ground: Colour{0.42, 0.42, 0.4}, FogColour: horizon,
		SkyStrength: 1, Tonemap: NoTonemap,
	}
}

func init() {
	Register(NewEnvironment(), Info{
		Icon: icons.Environment, Marker: true,
		Help: "The ambient light, fog, sky and exposure of the scene.",
	})
}

// Element implements [Component].
func (Environment) Element() string { return "environment" }

// Images returns the files that the sky is made of: none, one panorama, or six faces.
func (e Environment) Images() []Asset {
	switch e.Sky {
	case "panorama":
		return []Asset{e.Panorama}
	case "faces":
		return e.Faces
	}
	return nil
}

// Load implements [Loadable].
func (e Environment) Load(list *resources.List) {
	for _, image := range e.Images() {
		list.Add(resources.Texture, string(image), 1)
	}
}

// Render implements [Renderable]. The sky is no draw item, so it only checks the images.
func (e Environment) Render(c Canvas) {
	if e.Sky == "faces" && len(e.Faces) != 6 {
		c.Complain("a sky of faces needs six images: +X, -X, +Y, -Y, +Z, -Z")
	}
}
