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

// strength returns a sun's lux, or a lamp's candela.
func (l *light) strength() float64 { return max(0, min(1e30, *cmp.Or(l.Intensity, new(1.0)))) }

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

// light reads a node's light, all but what exposeLights gives it.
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
	l.Range = min(l.Range, 1e9)
	r.physicalLights = append(r.physicalLights, physicalLight{Light: l, strength: given.strength(), node: from})
	spot := cmp.Or(given.Spot, &cone{})
	outer := max(1e-6, min(math.Pi/2, *cmp.Or(spot.Outer, new(math.Pi/4))))
	if l.Kind == asset.SpotLight {
		l.Angle = rounded(mgl64.RadToDeg(2*outer), 7)
		softness := max(0, min(1, 1-spot.Inner/outer))
		l.Softness = math.Round(1e5*softness) / 1e5
	}
	return l, nil
}
