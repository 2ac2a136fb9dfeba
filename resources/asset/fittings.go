package asset

import (
	"diorama/internal/gameplay"

	"github.com/go-gl/mathgl/mgl64"
)

// Fittings are what an object carries besides its geometry.
type Fittings struct {
	Camera     *Camera
	Light      *Light
	Properties []Property

	// The rest are for a glTF that is to be written: no reader sets them.

	// Body and Trigger need an object with no surfaces, camera or light, and no scale on it or above it.
	Body    *gameplay.Body
	Trigger *gameplay.Shape
	// Copies, if there are any, are where in the object its surfaces are drawn. None may shear or mirror.
	Copies []mgl64.Mat4
}

// Camera faces its object's -Z.
type Camera struct {
	// FOV is vertical, in degrees. It is 0 in an orthographic camera, whose picture covers Height metres.
	FOV, Height float64
	// Far is 0 if there is no limit.
	Near, Far float64
}

// LightKind is the shape of a light, by the name that scene files have for it.
type LightKind string

// The kinds of light.
const (
	Sun        LightKind = "sun"
	PointLight LightKind = "point"
	SpotLight  LightKind = "spot"
)

// Light shines along its object's -Z, unless it is a point.
type Light struct {
	Kind LightKind
	// Colour is sRGB.
	Colour [3]float64
	// At an Intensity of 1, a white surface that faces the light from close by looks white.
	// Points and spots have faded to nothing at Range.
	Intensity, Range float64
	// Angle is the full width of a spot's cone in degrees, and Softness the part of it that is a soft edge.
	Angle, Softness float64
}

// PropertyKind says which member holds a property's value, by the name that scene files have for it.
type PropertyKind string

// The kinds of property.
const (
	TextProperty   PropertyKind = "text"
	NumberProperty PropertyKind = "number"
	BoolProperty   PropertyKind = "bool"
	VectorProperty PropertyKind = "vector"
	ColourProperty PropertyKind = "colour"
	NodeProperty   PropertyKind = "node"
	FileProperty   PropertyKind = "file"
	// JSONProperty has a JSON value as its Text. It is only written: it is read back as a [TextProperty].
	JSONProperty PropertyKind = "json"
)

// Property is one of a game's own values.
type Property struct {
	Name string
	Kind PropertyKind
	// Text also holds a file's path, from the model's folder. For a node that is to be written, it is the address.
	Text   string
	Number float64
	Bool   bool
	// Vector also holds an sRGB colour.
	Vector mgl64.Vec3
	// Object is a node's index into the model's objects, or -1 for none.
	Object int
}
