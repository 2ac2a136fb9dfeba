package scene

import (
	"diorama/icons"

	"github.com/go-gl/mathgl/mgl64"
)

// Trigger is a volume, centred on its node, that reports what enters and leaves it in play. It is not drawn.
type Trigger struct {
	Shape string `field:"shape" options:"box,sphere"`
	// Size is in the node's space. A sphere fits the box of that size, and so may be stretched.
	Size mgl64.Vec3 `field:"size" unit:"m" min:"0" step:"0.02"`
}

// NewTrigger returns a trigger with the default values: a one-metre box.
func NewTrigger() Trigger { return Trigger{Shape: "box", Size: mgl64.Vec3{1, 1, 1}} }

func init() {
	registerYielding(NewTrigger(), Info{
		Icon: icons.Frame, Marker: true,
		Help: "A volume that reports what enters and leaves it in play.",
	})
}

// Element implements [Component].
func (Trigger) Element() string { return "trigger" }
