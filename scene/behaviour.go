package scene

import (
	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Loadable is a component that needs resources. Its node holds them while it is in a world.
type Loadable interface {
	// Load adds what the component needs to a shopping list. It may be called on any goroutine.
	Load(list *resources.List)
}

// HasMaterial is a component that changes how its node's surfaces look.
type HasMaterial interface {
	// SetMaterial may change the shading of a surface whose material has the given name.
	SetMaterial(name string, s *Shading)
}

// Renderable is a component that can be seen and picked.
type Renderable interface {
	// Render emits draw items. It is called when the component or a resource of its changes, not every frame.
	Render(c Canvas)
}

// ChildRenderer is a component that owns many short-lived objects, such as particles.
type ChildRenderer interface {
	// RenderChildren appends the objects as they are at a moment. It is called every frame that draws them.
	RenderChildren(world *mgl64.Mat4, at Moment, batch *Sprites)
}

// Instancer is a component that shows the nodes of another scene file. A world expands them beneath
// the component's node, as objects that never enter the scene.
type Instancer interface {
	// Instance returns the file's key, and may be called on any goroutine. A key of type [resources.Prefab]
	// always shows, and the component must order it as a [Loadable]. One of type [resources.Section] is
	// ordered by the world when the viewer comes within load of the node, and released beyond unload.
	Instance() (file resources.Key, load, unload float64)
}

// Canvas is what a [Renderable] draws on.
type Canvas interface {
	// Resource returns a resource that the component's Load asked for, in whatever state it is.
	Resource(resources.Key) *resources.Resource
	Draw(DrawItem)
	// Complain reports what is wrong with the node, and shows a placeholder for it.
	Complain(message string)
}

// DrawItem is one mesh to draw, as plain data.
type DrawItem struct {
	// Piece is the mesh, its material, and its place in the node. It must not change afterwards.
	Piece     *resources.Piece
	Billboard Billboard
}

// Shading is a material with the shader that draws it. It is comparable.
type Shading struct {
	asset.Material
	// Shader is the name of a GLSL file, or empty for the standard shader.
	Shader string
	// Parameters are values for the shader's uniforms, as "name numbers" with semicolons between.
	Parameters string
	Layers     Layers
}

// Billboard says whether a draw item turns to face the camera.
type Billboard uint8

// The ways of facing the camera.
const (
	Fixed Billboard = iota
	// Upright turns about the world's Y axis only, as a tree does.
	Upright
	// Facing turns every way, as a spark does.
	Facing
)

// Turned returns an item's world matrix with its +Z turned to a camera with the given pose.
func (b Billboard) Turned(world, camera *mgl64.Mat4) mgl64.Mat4 {
	if b == Fixed {
		return *world
	}
	turn := *camera
	if right := (mgl64.Vec3{camera[0], 0, camera[2]}); b == Upright && right.Len() > 0 {
		right = right.Normalize()
		turn = mgl64.Mat3FromCols(right, mgl64.Vec3{0, 1, 0}, mgl64.Vec3{-right[2], 0, right[0]}).Mat4()
	}
	turn.SetCol(3, geom.Origin(world).Vec4(1))
	return turn.Mul4(mgl64.Scale3D(mgl64.Extract3DScale(*world)))
}

// Moment is a time between two logic steps.
type Moment struct {
	// Step is how many logic steps have run, and Fraction how much of the next has gone.
	Step     int64
	Fraction float64
	// Seconds is the length of one step.
	Seconds float64
}

// Sprites are the camera-facing squares of one [ChildRenderer], drawn in one call.
type Sprites struct {
	// Texture is a file that the component loads, or empty for a soft disc.
	Texture  string
	Additive bool
	Items    []Sprite
}

// Sprite is one camera-facing square.
type Sprite struct {
	// Position is in the world.
	Position mgl64.Vec3
	Size     float32
	// Colour is in linear light, with opacity last.
	Colour mgl32.Vec4
}

// Linear returns the colour in linear light.
func (c Colour) Linear() mgl32.Vec3 {
	return mgl32.Vec3{asset.Linear(c[0]), asset.Linear(c[1]), asset.Linear(c[2])}
}
