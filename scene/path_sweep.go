package scene

import (
	"fmt"

	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene/internal/spline"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Sweep is a strip along the [Path] on its node: a road, or with a height a wall, a kerb or a rail.
type Sweep struct {
	Width    float64    `field:"width" unit:"m" min:"0" max:"10000" step:"0.02"`
	Height   float64    `field:"height" unit:"m" min:"0" max:"10000" step:"0.02" help:"0 is a flat strip. More is a solid that stands on the path."`
	Offset   mgl64.Vec2 `field:"offset" unit:"m" min:"-10000" max:"10000" step:"0.02" help:"To the right of the path, and above it."`
	Ground   bool       `field:"ground" label:"On the ground" help:"Follows the terrain, instead of the path's own height."`
	Material string     `field:"material" help:"The name by which a material on this node applies to this strip alone."`
	Tiling   float64    `field:"tiling" unit:"m" min:"0.01" step:"0.05" help:"The distance after which a texture repeats."`

	// strip and fault are derived.
	strip *strip
	fault string
}

// strip is the geometry of a sweep.
type strip struct {
	line   *spline.Curve
	meshes []resources.Entry
	pieces []resources.Piece
}

// NewSweep returns a flat road, 4 m wide.
func NewSweep() Sweep { return Sweep{Width: 4, Material: "sweep", Tiling: 1} }

func init() {
	registerYielding(NewSweep(), Info{
		Icon: icons.Sweep, Repeats: true,
		Help: "A strip along the node's path: a road, a wall or a kerb.",
	})
}

// Element implements [Component].
func (Sweep) Element() string { return "sweep" }

const (
	// maxSweptLegs bounds the straight pieces in all the sweeps of one node.
	maxSweptLegs = 500_000
	// drapeStep is the length of a leg that follows the ground.
	drapeStep = 1
	// clearance keeps a flat strip from flickering through the ground that it lies on.
	clearance = 0.02
)

// Derive implements [Deriver].
func (s Sweep) Derive(at Site) Component {
	var line *spline.Curve
	s.strip = nil
	line, s.fault = followedLine(at, s)
	if line == nil {
		return s
	}
	if s.Width == 0 {
		s.fault = "a sweep with a width of 0 shows nothing"
		return s
	}
	line = line.Beside(s.Offset[0])
	legs := float64(line.Legs())
	if s.Ground {
		legs += line.Length() / drapeStep
	}
	if legs*float64(countOfType(at.Entries(), TypeOf(s))) > maxSweptLegs {
		s.fault = fmt.Sprintf("the path's sweeps would have more than %d straight pieces; split the path", maxSweptLegs)
		return s
	}
	if s.Ground {
		line = line.Draped(drapeStep, groundAlong(at, line, 0).drop)
	}
	shape := spline.Strip{Width: s.Width, Height: s.Height, Lift: s.Offset[1], Tiling: s.Tiling}
	if _, graded := First[Grade](at.Entries()); s.Height == 0 && (graded || s.Ground) {
		shape.Lift += clearance
	}
	s.strip = newStrip(line, shape, s.Material)
	return s
}

func newStrip(line *spline.Curve, shape spline.Strip, materialName string) *strip {
	material := asset.DefaultMaterial()
	material.Specular, material.Roughness = mgl32.Vec3{0.1, 0.1, 0.1}, 1
	made := &strip{line: line}
	for _, mesh := range shape.Meshes(line) {
		entry, piece := resources.GeneratedMesh("builtin:sweep", mesh, material)
		// Each move of a point makes new meshes, and undo makes the old ones again.
		entry.Source.Transient = true
		piece.MaterialName = materialName
		made.meshes, made.pieces = append(made.meshes, entry), append(made.pieces, piece)
	}
	return made
}

// Load implements [Loadable].
func (s Sweep) Load(list *resources.List) {
	if s.strip == nil {
		return
	}
	for _, mesh := range s.strip.meshes {
		list.Put(mesh)
	}
}

// Render implements [Renderable].
func (s Sweep) Render(c Canvas) {
	complain(c, s.fault)
	if s.strip == nil {
		return
	}
	for i := range s.strip.pieces {
		c.Draw(DrawItem{Piece: &s.strip.pieces[i]})
	}
}
