package scene

import "diorama/icons"

// The types of light.
const (
	Sun        = "sun"
	PointLight = "point"
	SpotLight  = "spot"
)

// The most lights that shine in one picture. A lamp is a point light or a spot.
const (
	MaxSuns  = 4
	MaxLamps = 4096
)

// Light is a source of light. Suns and spots shine along their node's -Z.
type Light struct {
	Type      string  `field:"type" options:"sun,point,spot"`
	Colour    Colour  `field:"colour,color"`
	Intensity float64 `field:"intensity" min:"0" step:"0.02" help:"At 1, a white surface that faces the light looks white: under a sun anywhere, otherwise close by."`
	Range     float64 `field:"range" unit:"m" min:"0.001" step:"0.1" when:"type=point|spot" help:"Where the light has faded to nothing."`
	Angle     float64 `field:"angle" unit:"°" min:"1" max:"179" step:"0.25" when:"type=spot" help:"The full width of the cone."`
	Softness  float64 `field:"softness" min:"0" max:"1" when:"type=spot" help:"How much of the cone is a soft edge."`
	Shadows   bool    `field:"shadows" when:"type=sun"`

	LocalShadows bool `field:"local-shadows" yields:"true" label:"Shadows" when:"type=point|spot" help:"Walls stop the light."`
}

// NewLight returns a light of a type, with the default values.
func NewLight(lightType string) Light {
	return Light{
		Type: lightType, Colour: Colour{1, 1, 1}, Intensity: 1,
		Range: 10, Angle: 45, Softness: 0.25, Shadows: true,
	}
}

func init() {
	Register(NewLight(PointLight), Info{
		Icon: icons.Bulb, Marker: true,
		Help: "A sun, a point light or a spot. Suns and spots shine along the node's -Z.",
	})
}

// Element implements [Component].
func (Light) Element() string { return "light" }

// Icon tells the types of light apart.
func (l Light) Icon() icons.Icon {
	switch l.Type {
	case Sun:
		return icons.Sun
	case SpotLight:
		return icons.Spot
	}
	return icons.Bulb
}
