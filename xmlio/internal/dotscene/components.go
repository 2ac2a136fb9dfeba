package dotscene

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Each component here is read from an element, and written into what was kept of that element.
// Writing reads the kept part again and changes only what differs, so that the numbers which
// Diorama can only approximate, such as a light's attenuation, return to Ogre as they came.

var white = scene.Colour{1, 1, 1}

func setColour(e *etree.Element, tag string, c scene.Colour) {
	setNumbers(ensure(e, tag), "r g b", c[:]...)
}

// short drops the digits that are only the noise of a conversion.
func short(n float64) float64 { return math.Round(n*1e6) / 1e6 }

// dimmest is the attenuation at which a light counts as gone.
const dimmest = 50

func (v *values) light(e *etree.Element) scene.Light {
	l := scene.NewLight(scene.PointLight)
	switch kind := word(e, "type"); kind {
	case "directional":
		l.Type = scene.Sun
	case "spot", "spotlight":
		l.Type = scene.SpotLight
	case "", "point", "radpoint":
	default:
		v.warnf(e, "a light of type %.20s is shown as a point", kind)
	}
	var excess float64
	l.Colour, excess = v.lightColour(e)
	l.Shadows = !isOff(e, "castShadows", "shadow")
	l.Intensity = max(0, min(scene.MaxCoordinate, excess*v.number(e, 1, "powerScale", "power")))
	fade := part(e, "lightAttenuation")
	l.Range = v.number(fade, 100000, "range")
	constant := v.number(fade, 1, "constant")
	linear := v.number(fade, 0, "linear")
	quadratic := v.number(fade, 0, "quadratic", "quadric")
	// Ogre's range is a cut-off, often far beyond where the light has faded.
	if root := linear + math.Sqrt(linear*linear+4*quadratic*(dimmest-constant)); root > 0 && constant < dimmest {
		l.Range = min(l.Range, short(2*(dimmest-constant)/root))
	}
	l.Range = max(l.Range, 0.001)
	if cone := part(e, "lightRange"); cone != nil || l.Type == scene.SpotLight {
		inner, outer := v.number(cone, math.Pi/6, "inner"), v.number(cone, math.Pi*2/9, "outer")
		l.Angle = degrees(outer)
		l.Softness = mgl64.Clamp(short(1-inner/max(outer, 1e-9)), 0, 1)
	}
	return l
}

// lightColour returns a light's colour, and how many times brighter than that it is written.
func (v *values) lightColour(e *etree.Element) (colour scene.Colour, excess float64) {
	written := v.triple(part(e, "colourDiffuse", "colorDiffuse"), mgl64.Vec3(white), "r", "g", "b")
	excess = max(1, written[0], written[1], written[2])
	for i, channel := range written {
		colour[i] = max(0, channel/excess)
	}
	return colour, excess
}

// degrees converts an angle of view to degrees. Files hold radians, but a value over π is taken to be in degrees.
func degrees(angle float64) float64 {
	if angle <= math.Pi+1e-3 {
		angle = short(mgl64.RadToDeg(angle))
	}
	return mgl64.Clamp(angle, 1, 179)
}

func writeLight(e *etree.Element, l scene.Light) {
	was := new(values).light(e)
	if kind := word(e, "type"); was.Type != l.Type || kind != "rect" {
		set(e, "type", strings.Replace(l.Type, scene.Sun, "directional", 1))
	}
	if was.Colour != l.Colour || part(e, "colourDiffuse") == nil {
		setColour(e, "colourDiffuse", l.Colour)
		setColour(e, "colourSpecular", l.Colour)
	}
	// A colour that was brighter than white, and has just been replaced, held a part of the intensity.
	if new(values).light(e).Intensity != l.Intensity {
		_, excess := new(values).lightColour(e)
		setNumbers(e, "powerScale", l.Intensity/excess)
	}
	if was.Shadows != l.Shadows {
		set(e, "castShadows", strconv.FormatBool(l.Shadows))
	}
	if l.Type != scene.Sun && was.Range != l.Range {
		fade := ensure(e, "lightAttenuation")
		unset(fade, "quadric")
		quadratic := min(20/(l.Range*l.Range), scene.MaxCoordinate)
		setNumbers(fade, "range constant linear quadratic", l.Range, 1, 0, quadratic)
	}
	if l.Type == scene.SpotLight && (was.Angle != l.Angle || was.Softness != l.Softness) {
		outer := mgl64.DegToRad(l.Angle)
		setNumbers(ensure(e, "lightRange"), "inner outer falloff", outer*(1-l.Softness), outer, 1)
	}
}

func (v *values) camera(e *etree.Element) scene.Camera {
	c, clipping := scene.NewCamera(), part(e, "clipping")
	if word(e, "projectionType") == "orthographic" {
		c.Projection = "orthographic"
	}
	c.FOV = degrees(v.number(e, 45, "fov"))
	c.Size = max(0.001, v.number(e, c.Size, "orthoHeight", "orthoScale"))
	if near := v.number(clipping, 0, "near", "nearPlaneDist"); near > 0 {
		c.Near = max(near, 0.0001)
	}
	// In Ogre a far plane of 0 means no limit.
	c.Far = v.number(clipping, 0, "far", "farPlaneDist")
	if c.Far < 0.001 {
		c.Far = 100000
	}
	return c
}

func writeCamera(e *etree.Element, c scene.Camera) {
	was := new(values).camera(e)
	set(e, "projectionType", c.Projection)
	if was.FOV != c.FOV {
		setNumbers(e, "fov", mgl64.DegToRad(c.FOV))
	}
	if was.Size != c.Size {
		setNumbers(e, "orthoHeight", c.Size)
	}
	// Ogre refuses a near plane that is 0 or missing.
	if clipping := ensure(e, "clipping"); was.Far != c.Far || new(values).number(clipping, 0, "near") != c.Near {
		setNumbers(clipping, "near far", c.Near, c.Far)
		if lookUp(clipping, "nearPlaneDist") != nil {
			setNumbers(clipping, "nearPlaneDist farPlaneDist", c.Near, c.Far)
		}
	}
}

// fogDepth is the exponent of Diorama's fog at the fog's distance. It grows with distance squared, like Ogre's exp2.
const fogDepth = 3.5

func (v *values) environment(e *etree.Element) scene.Environment {
	env := scene.NewEnvironment()
	env.Ambient = v.colour(part(e, "colourAmbient", "colorAmbient"), env.Ambient)
	if background := part(e, "colourBackground", "colorBackground"); background != nil {
		env.Horizon = v.colour(background, white)
		env.Zenith, env.Ground = env.Horizon, env.Horizon
	}
	fog := part(e, "fog")
	if fog == nil {
		return env
	}
	env.FogColour = v.colour(part(fog, "colour", "colourDiffuse", "color", "colorDiffuse"), white)
	density := v.number(fog, 0.001, "density", "expDensity")
	switch word(fog, "mode") {
	case "linear", "3":
		env.Fog = v.number(fog, 1, "end", "linearEnd")
	case "exp", "1":
		env.Fog = short(fogDepth / density)
	case "exp2", "2":
		env.Fog = short(math.Sqrt(fogDepth) / density)
	}
	if env.Fog < 0 || env.Fog > scene.MaxCoordinate {
		env.Fog = 0
	}
	return env
}

func writeEnvironment(e *etree.Element, env scene.Environment) {
	was, isNew := new(values).environment(e), isBare(e)
	if was.Ambient != env.Ambient || part(e, "colourAmbient") == nil {
		setColour(e, "colourAmbient", env.Ambient)
	}
	if was.Horizon != env.Horizon || isNew {
		setColour(e, "colourBackground", env.Horizon)
	}
	if env.Fog == 0 && part(e, "fog") == nil {
		return
	}
	fog := ensure(e, "fog")
	if was.Fog != env.Fog && env.Fog == 0 {
		set(fog, "mode", "none")
	} else if was.Fog != env.Fog {
		density := min(math.Sqrt(fogDepth)/env.Fog, scene.MaxCoordinate)
		set(fog, "mode", "exp2")
		setNumbers(fog, "density expDensity", density, density)
	}
	// The format's DTD and Ogre's loader spell these differently.
	for _, keys := range [][]string{{"density", "expDensity"}, {"start", "linearStart"}, {"end", "linearEnd"}} {
		if text := value(fog, keys...); text != "" {
			set(fog, keys[0], text)
			set(fog, keys[1], text)
		}
	}
	setColour(fog, "colour", env.FogColour)
	setColour(fog, "colourDiffuse", env.FogColour)
}

// ownerKey is the attribute that says whose user data a property came from, if not its node's.
const ownerKey = "userDataOf"

var dataKeys = []string{"data", "value"}

// property returns a property and the rest of its element. A value that does not parse as its type becomes text.
func property(e *etree.Element) (scene.Property, *etree.Element) {
	p := scene.Property{Name: value(e, "name"), Type: "text"}
	data, kind := value(e, dataKeys...), word(e, "type")
	var numbers mgl64.Vec3
	switch on, err := scene.ParseBool(data); {
	case kind == "bool" && err == nil:
		p.Type, p.Bool = kind, on
	case (kind == "float" || kind == "int") && scene.ParseNumbers(data, numbers[:1]) == nil:
		p.Type, p.Number = "number", numbers[0]
	case kind == "vector" && scene.ParseNumbers(data, numbers[:]) == nil:
		p.Type, p.Vector = kind, numbers
	case kind == "colour" && scene.ParseNumbers(data, numbers[:]) == nil && isColour(numbers):
		p.Type, p.Colour = kind, scene.Colour(numbers)
	default:
		p.Text = data
	}
	rest := restOf(e, append([]string{"name"}, dataKeys...), "property")
	if kind == propertyType(p) {
		unset(rest, "type")
	}
	return p, rest
}

func isColour(v mgl64.Vec3) bool { return slices.Min(v[:]) >= 0 && slices.Max(v[:]) <= 1 }

func propertyType(p scene.Property) string {
	switch p.Type {
	case "number":
		return "float"
	case "bool", "vector", "colour":
		return p.Type
	}
	return "str"
}

// writeProperty writes p with the value data. The caller formats that, since a node's or a file's depends on the scene.
func writeProperty(e *etree.Element, p scene.Property, data string) {
	set(e, "name", p.Name)
	set(e, "data", data)
	was, _ := property(e)
	keepsType := lookUp(e, "type") != nil && was.Type == p.Type && p.Type != "bool" && p.Number == math.Trunc(p.Number)
	if !keepsType {
		set(e, "type", propertyType(p))
	} else if p.Type == "number" {
		// Ogre knows the types only in lower case.
		set(e, "type", word(e, "type"))
	}
}

// overrideOf returns a component that makes surfaces look like m: those whose material has that name, or all for "".
func overrideOf(name string, m asset.Material) scene.Material {
	colour := func(c mgl32.Vec3) *scene.Colour {
		return &scene.Colour{short(asset.SRGB(c[0])), short(asset.SRGB(c[1])), short(asset.SRGB(c[2]))}
	}
	out := scene.Material{
		Name:      scene.Storable(name),
		Ambient:   colour(m.Ambient),
		Diffuse:   colour(m.Diffuse),
		Specular:  colour(m.Specular),
		Emissive:  colour(m.Emissive),
		Shininess: new(mgl64.Clamp(math.Round(200/math.Pow(float64(m.Roughness), 4)-200)/100, 0, 100000)),
		Opacity:   new(short(float64(m.Opacity))),
		TwoSided:  new(m.TwoSided),
		Texture:   scene.Asset(m.Texture.Name),
		NormalMap: scene.Asset(m.NormalMap.Name),
	}
	if m.Metallic > 0 {
		out.Metallic = new(short(float64(m.Metallic)))
	}
	out.RoughnessMap, out.MetalMap = scene.Asset(m.MetalMap.Name), scene.Asset(m.MetalMap.Name)
	if m.Texture.NearestTexels {
		out.Sharp = new(true)
	}
	if m.Alpha == asset.AlphaCutout {
		out.Cutout = new(short(float64(m.Cutoff)))
	} else if m.Alpha == asset.AlphaOpaque && m.Texture.Name != "" {
		// Otherwise the texture's alpha would decide.
		out.Cutout = new(0.0)
	}
	return out
}
