// Package draw turns a world and a view into a draw list: culled, batched and
// relative to the camera. It holds no GL, so all that decides what is drawn can
// be tested without a window, and the renderer only plays the list back.
package draw

import (
	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// List is one picture to draw. Every position in it is relative to the view's
// eye, so float32 is enough however far the scene lies from the origin.
type List struct {
	View geom.View
	// Near is the near plane to draw with. It is no nearer than the view's, and cuts off nothing more.
	Near  float64
	Mode  Mode
	Draft Draft
	// Instances are the first three rows of each matrix.
	Instances []Instance
	// Blended batches are back to front.
	Opaque, Blended []Batch
	// Marked has the batches of each of Marks.
	Marked [][]Batch
	Marks  []Mark
	// Sprites are back to front.
	Sprites []Sprites

	Suns, Lamps []Light
	// Shadows are the cascades of the first sun, nearest first. There may be none.
	Shadows []Cascade
	// ShadowSize is the side of each cascade, in texels.
	ShadowSize int
	// Clusters say which of Lamps reach each part of the view.
	Clusters Clusters
	// LampMaps are the lamps' shadow maps that must be drawn. The other layers stay as earlier lists left them.
	// LampLayers is the number of layers. When that grows, none is expected to stay.
	LampMaps   []LampMap
	LampLayers int

	Air  Air
	Grid *Grid
	// Seconds is the time that users' shaders see.
	Seconds float64
	Stats   Stats
}

// Instance places a mesh.
type Instance [3]mgl32.Vec4

// Batch is one draw call: a look, and a run of the list's instances.
type Batch struct {
	Look         *engine.Look
	Mirrored     bool
	First, Count int
	// Level is 0 for the whole mesh. Otherwise it counts from 1 in the mesh's Levels
	// or, with Simplified, in its simplified ones.
	Level      int
	Simplified bool
	// Layers are the textures of the look's layers. Any may be nil.
	Layers [4]*resources.Resource
}

// Indices returns the triangles that each instance draws.
func (b *Batch) Indices() []uint32 {
	if b.Simplified {
		return b.Look.Mesh.Simplified()[b.Level-1].Indices
	}
	return b.Look.Mesh.IndicesAt(b.Level)
}

func (b *Batch) like(o *Batch) bool {
	return b.Look == o.Look && b.Mirrored == o.Mirrored && b.Level == o.Level && b.Simplified == o.Simplified
}

// Mode is a way of drawing meshes.
type Mode uint8

// The modes.
const (
	Shaded Mode = iota
	Unlit
	Wireframe
	Bounds
	// DefaultLight leaves out the scene's lights and environment, and shades with the viewport's own.
	DefaultLight
)

func (m Mode) String() string {
	return [...]string{"Shaded", "Unlit", "Wireframe", "Bounds", "Default Light"}[m]
}

// Fills reports whether a mode draws surfaces, and not lines.
func Fills(m Mode) bool { return m != Wireframe && m != Bounds }

// Mark is an outline around objects, seen through whatever is in front.
type Mark struct {
	// Colour is sRGB. Fill is how much of it tints the inside.
	Colour mgl32.Vec3
	Fill   float32
}

// MaxMarks is the number of marks that one list can have.
const MaxMarks = 7

// Sprites is one emitter's particles, back to front.
type Sprites struct {
	// Texture is nil for a soft disc.
	Texture  *resources.Resource
	Additive bool
	Items    []Sprite
	// After is how many of the list's blended batches lie behind the particles, and are drawn first.
	After int

	depth float64
}

// Sprite is a camera-facing square.
type Sprite struct {
	Position mgl32.Vec3
	Size     float32
	Colour   mgl32.Vec4
}

// Grid is the ground grid, through the origin.
type Grid struct {
	// Normal is the axis that the grid is perpendicular to.
	Normal int
	// Colour is that of its lines, and Axes those of the X, Y and Z axes, in linear light.
	Colour mgl32.Vec3
	Axes   [3]mgl32.Vec3
}

// Stats count what a list draws, without its shadows and marks.
type Stats struct{ Calls, Triangles, Drawn, Culled int }

// Options are what a picture shows besides the world.
type Options struct {
	Mode Mode
	// Top and Bottom are the background where the scene has no sky, in linear light. Both zero gives a neutral grey.
	Top, Bottom mgl32.Vec3
	Grid        *Grid
	// MarkOf returns 0, or 1 plus the index in Marks of an object's mark. Later marks lie over earlier ones.
	MarkOf func(engine.Object) int
	Marks  []Mark
	// Moment is the time of the picture.
	Moment scene.Moment
	// Running, if not nil, says which emitters follow Moment. The others are drawn as at their start.
	Running func(engine.Object) bool
	// Around is another world to draw as surroundings, or nil.
	Around *Surroundings
	// Extra is another world to draw in the same space, such as a preview of an edit, or nil.
	Extra *engine.World
	// FullDetail draws every mesh whole, however small it is in the picture.
	FullDetail bool
	// Draft gives up quality for speed.
	Draft Draft
	// Once says that no picture like this one will follow, so that its meshes are not worth simplifying.
	Once bool
}

// Surroundings are a world in which the drawn one is an instance.
type Surroundings struct {
	World *engine.World
	// Instance is the node that the drawn world stands for, and so is left out.
	Instance scene.Node
	// Matrix leads from the surrounding world's space to the drawn world's.
	Matrix mgl64.Mat4
}
