package scene

import (
	"diorama/geom"
	"diorama/icons"

	"github.com/go-gl/mathgl/mgl64"
)

// Camera is a point of view. It faces its node's -Z.
type Camera struct {
	Projection string  `field:"projection" options:"perspective,orthographic"`
	FOV        float64 `field:"fov" label:"Field of view" unit:"°" min:"1" max:"179" step:"0.25" when:"projection=perspective" help:"From the bottom of the picture to its top."`
	Size       float64 `field:"size" unit:"m" min:"0.001" step:"0.1" when:"projection=orthographic" help:"The height that the picture covers."`
	Near       float64 `field:"near" unit:"m" min:"0.0001" step:"0.01" help:"Nothing nearer is drawn."`
	Far        float64 `field:"far" unit:"m" min:"0.001" step:"5" help:"Nothing farther is drawn."`
}

// NewCamera returns a camera with the default values.
func NewCamera() Camera {
	return Camera{Projection: "perspective", FOV: 60, Size: 10, Near: 0.1, Far: 2000}
}

func init() {
	Register(NewCamera(), Info{Icon: icons.Camera, Marker: true, Help: "A point of view, facing the node's -Z."})
}

// Element implements [Component].
func (Camera) Element() string { return "camera" }

// View returns what the camera sees from a node's world matrix, in a picture of some size.
func (c Camera) View(world mgl64.Mat4, width, height float64) geom.View {
	v := geom.View{
		Pose: geom.Rigid(&world), FOV: c.FOV, Near: c.Near, Far: max(c.Far, c.Near*1.01),
		Width: width, Height: height,
	}
	if c.Projection == "orthographic" {
		v.FOV, v.Span = 0, c.Size
	}
	return v
}
