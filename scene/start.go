package scene

import "diorama/icons"

// Start is where the player begins: standing on its node, and facing along its -Z.
type Start struct{}

func init() {
	registerYielding(Start{}, Info{
		Label: "Player start", Icon: icons.Play, Marker: true,
		Help: "Where the player begins: standing on the node, and facing along its -Z.",
	})
}

// Element implements [Component].
func (Start) Element() string { return "start" }
