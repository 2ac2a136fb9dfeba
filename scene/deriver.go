package scene

import (
	"iter"

	"diorama/geom"
	"diorama/resources"

	"github.com/go-gl/mathgl/mgl64"
)

// Deriver is a component whose shape depends on other nodes, as a block's does on its cuts.
type Deriver interface {
	// Derive returns the component again, with what it worked out kept in unexported fields. A world loads,
	// draws and exports that copy, which never enters the scene. Derive may be called on any goroutine.
	//
	// It is called again only when its own node changes or moves, when a child that it read does,
	// or when a node that [Site.Near] gave or would now give does, or one of that node's children.
	Derive(at Site) Component
}

// Influencer is a component that shapes others near it, which find it with [Site.Near].
type Influencer interface {
	// Reach returns the bounds of the influence in the world. They may be empty. It must not call [Site.Near].
	Reach(at Site) geom.Box
}

// Site is a node as a [Deriver] or an [Influencer] reads it, in the scene or inside a prefab or section.
// Sites are comparable, and are good only during the call. The engine implements it, and components only call it.
type Site interface {
	// Entries returns the node's components. Those of a node from Near have been derived.
	Entries() []Entry
	// Matrix returns the node's world matrix, and Local its matrix in its parent.
	Matrix() mgl64.Mat4
	Local() mgl64.Mat4
	// Hidden reports whether the node itself is marked hidden.
	Hidden() bool
	// Parent returns nil for a top-level node of the scene, and the instance for one of a prefab or section.
	// A change to the parent's components derives nothing again.
	Parent() Site
	// Children yields the node's children in its own file, in order.
	Children() iter.Seq[Site]
	// Near returns the nodes, in any file, with an [Influencer] of a type whose reach meets a box in the world.
	// Their order depends only on their ids.
	Near(t *Type, box geom.Box) []Site
	// Resource returns a resource that the derived copy loads, or nil while the world does not have it.
	// Derive is called again when it arrives or changes.
	Resource(resources.Key) *resources.Resource
}
