package scene

import (
	"math"

	"diorama/geom"
	"diorama/icons"
	"diorama/scene/internal/relief"

	"github.com/go-gl/mathgl/mgl64"
)

// Grade brings each terrain under or over the [Path] on its node to the path's height.
// The terrain's own sculpting is not changed.
type Grade struct {
	Width   float64 `field:"width" unit:"m" min:"0" max:"1000" step:"0.05" help:"Of the ground that is level with the path."`
	Falloff float64 `field:"falloff" unit:"m" min:"0" max:"1000" step:"0.05" help:"Of the bank on each side, where the ground eases back to its own height."`
}

// NewGrade returns a grade that suits the road of [NewSweep].
func NewGrade() Grade { return Grade{Width: 6, Falloff: 4} }

func init() {
	registerYielding(NewGrade(), Info{
		Icon: icons.Flatten,
		Help: "Brings the terrain to the height of the node's path.",
	})
}

// Element implements [Component].
func (Grade) Element() string { return "grade" }

// Reach implements [Influencer]. The bounds are flat, at height 0.
func (g Grade) Reach(at Site) geom.Box {
	line, _ := followedLine(at, g)
	if line == nil || !isShown(at) {
		return geom.EmptyBox()
	}
	return footprint(line, g.Width/2+g.Falloff, at.Matrix())
}

// bedAt returns the bed of a node whose grade has a reach, in a terrain's space.
func bedAt(at Site, intoTerrain *mgl64.Mat4) relief.Bed {
	grade, _ := First[Grade](at.Entries())
	line, _ := followedLine(at, grade)
	matrix := intoTerrain.Mul4(at.Matrix())
	scale := math.Sqrt(matrix.Col(0).Len() * matrix.Col(2).Len())
	bed := relief.Bed{HalfWidth: scale * grade.Width / 2, Falloff: scale * grade.Falloff}
	for _, joint := range line.Joints {
		bed.Joints = append(bed.Joints, geom.Point(&matrix, joint))
	}
	return bed
}
