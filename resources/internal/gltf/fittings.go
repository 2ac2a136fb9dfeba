package gltf

import (
	"cmp"
	"math"
	"strconv"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

type camera struct {
	Name         string             `json:"name,omitempty"`
	Type         string             `json:"type"`
	Perspective  *gltf.Perspective  `json:"perspective,omitempty"`
	Orthographic *gltf.Orthographic `json:"orthographic,omitempty"`
}

type light struct {
	Name      string    `json:"name,omitempty"`
	Type      string    `json:"type"`
	Color     []float64 `json:"color,omitempty"`
	Intensity *float64  `json:"intensity,omitempty"`
	Range     float64   `json:"range,omitempty"`
	Spot      *cone     `json:"spot,omitempty"`
}

type cone struct {
	Inner float64  `json:"innerConeAngle"`
	Outer *float64 `json:"outerConeAngle"`
}

// The objects of the lights extension, on the document and on a node.
type (
	lightList struct {
		Lights []*light `json:"lights"`
	}
	lightUse struct {
		Light int `json:"light"`
	}
)

var lightTypes = map[asset.LightKind]string{
	asset.Sun:        "directional",
	asset.PointLight: "point",
	asset.SpotLight:  "spot",
}

// unit returns the lux of a sun, or the candela of a lamp, that has an intensity of 1. A white surface looks
// white under π lux. A lamp is matched to the inverse-square light that gives π lux at a quarter of its range.
func unit(l *asset.Light) float64 {
	if l.Kind == asset.Sun {
		return math.Pi
	}
	return math.Pi * l.Range * l.Range / 16
}

// maxIntensity is the intensity above which a light was made for a renderer with exposure, and would only clip here.
const maxIntensity = 100

// leastRange is the range under which a lamp counts as having none.
const leastRange = 1e-3

// strength returns a sun's lux, or a lamp's candela.
func (l *light) strength() float64 { return max(0, min(1e30, *cmp.Or(l.Intensity, new(1.0)))) }

// exposureFor returns what to divide all of a file's lights by, so that they keep their balance and do not clip.
// Most such lights were set in watts and multiplied by 683 as they were exported, so that is what is undone.
func exposureFor(lights []*light) float64 {
	// A lamp that is brighter than maxCandela would make everything white for many metres around.
	const lumensPerWatt, maxCandela = 683, 500
	isTooBright, exposure := false, float64(lumensPerWatt)
	for _, l := range lights {
		switch {
		case l == nil:
		case l.Type == lightTypes[asset.Sun]:
			intensity := l.strength() / unit(&asset.Light{Kind: asset.Sun})
			isTooBright = isTooBright || intensity > maxIntensity
			exposure = max(exposure, intensity)
		case l.Range < leastRange:
			isTooBright = isTooBright || l.strength() > maxCandela
		default:
			isTooBright = isTooBright || l.strength()/unit(&asset.Light{Range: l.Range}) > maxIntensity
		}
	}
	if !isTooBright {
		return 1
	}
	return exposure
}

// rounded rounds x to some significant digits, to drop the noise of converting a unit there and back.
func rounded(x float64, digits int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return x
}

func (r *reader) fittings(at item, n *node) (*asset.Fittings, error) {
	if n.Camera == nil && n.Extensions == nil && n.Extras == nil {
		return nil, nil
	}
	camera, cameraErr := r.camera(at, n)
	light, lightErr := r.light(at, n)
	properties := r.properties(at, n.Extras)
	if err := cmp.Or(cameraErr, lightErr); err != nil || camera == nil && light == nil && properties == nil {
		return nil, err
	}
	return &asset.Fittings{Camera: camera, Light: light, Properties: properties}, nil
}

func (r *reader) camera(from item, n *node) (*asset.Camera, error) {
	if n.Camera == nil {
		return nil, nil
	}
	given, at, err := follow(r, from, "cameras", r.Cameras, *n.Camera)
	if err != nil {
		return nil, err
	}
	if o := given.Orthographic; o != nil && given.Type != "perspective" {
		return &asset.Camera{Height: 2 * math.Abs(o.Ymag), Near: o.Znear, Far: o.Zfar}, nil
	}
	if p := given.Perspective; p != nil && p.Yfov > 0 {
		fov := rounded(mgl64.RadToDeg(p.Yfov), 7)
		return &asset.Camera{FOV: fov, Near: p.Znear, Far: *cmp.Or(p.Zfar, new(0.0))}, nil
	}
	r.warnf(at, "cameras with no field of view are skipped")
	return nil, nil
}

func (r *reader) light(from item, n *node) (*asset.Light, error) {
	var use lightUse
	if ok, err := extension(r, from, n.Extensions, extLights, &use); !ok {
		return nil, err
	}
	if r.lights == nil {
		var list lightList
		if _, err := extension(r, item{"extensions", 0}, r.Extensions, extLights, &list); err != nil {
			return nil, err
		}
		r.lights = list.Lights
		r.exposure = exposureFor(r.lights)
	}
	given, _, err := follow(r, from, "lights", r.lights, use.Light)
	if err != nil {
		return nil, err
	}
	l := &asset.Light{Colour: [3]float64{1, 1, 1}, Range: given.Range}
	for kind, name := range lightTypes {
		if name == given.Type {
			l.Kind = kind
		}
	}
	if l.Kind == "" {
		r.warnf(from, "lights of the type %.40q are skipped", given.Type)
		return nil, nil
	}
	if err := r.checkLength(from, "a light's color", given.Color, 3); err != nil {
		return nil, err
	}
	for i, c := range given.Color {
		l.Colour[i] = rounded(asset.SRGB(fraction(c)), 5)
	}
	strength := given.strength() / r.exposure
	l.Range = min(l.Range, 1e9)
	if l.Range < leastRange {
		l.Range = max(1, rounded(4*math.Sqrt(strength/math.Pi), 3))
	}
	l.Intensity = min(rounded(strength/unit(l), 7), maxIntensity)
	if r.exposure > 1 {
		r.warnf(from, "the lights need an exposure to be seen by, so all are dimmed %.3g times", r.exposure)
	}
	spot := cmp.Or(given.Spot, &cone{})
	outer := max(1e-6, min(math.Pi/2, *cmp.Or(spot.Outer, new(math.Pi/4))))
	if l.Kind == asset.SpotLight {
		l.Angle = rounded(mgl64.RadToDeg(2*outer), 7)
		softness := max(0, min(1, 1-spot.Inner/outer))
		l.Softness = math.Round(1e5*softness) / 1e5
	}
	return l, nil
}
