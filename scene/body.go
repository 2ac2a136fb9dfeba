package scene

import "diorama/icons"

// Body makes its node collide and, if it has mass, move in a simulation.
type Body struct {
	Shape    string  `field:"shape" options:"auto,box,sphere,capsule,hull,mesh" help:"Box, sphere and capsule fit the model's bounds. Auto is the mesh if the body is static, and else its hull."`
	Mass     float64 `field:"mass" unit:"kg" min:"0" step:"0.1" help:"0 is static. Keep it under 30 times the mass of a moving body that it rests on."`
	Friction float64 `field:"friction" min:"0" max:"10"`
	Bounce   float64 `field:"bounce" min:"0" max:"1"`
}

// NewBody returns a body of some mass, with the default values.
func NewBody(mass float64) Body { return Body{Shape: "auto", Mass: mass, Friction: 0.6} }

func init() {
	Register(NewBody(0), Info{Icon: icons.Body, Help: "Makes the node collide and, with a mass, fall."})
}

// Element implements [Component].
func (Body) Element() string { return "body" }
