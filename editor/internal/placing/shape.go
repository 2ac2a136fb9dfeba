package placing

import (
	"math"

	"diorama/editor/internal/round"
	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// The axes, as indices of a vector.
const x, y, z = 0, 1, 2

// levelAxes are the two that lie in a floor.
var levelAxes = [2]int{x, z}

var up = mgl64.Vec3{0, 1, 0}

// slack is how far apart two lengths may be, in metres, and still count as the same.
const slack = 0.005

// shape is a piece's bounds, counted from its origin.
type shape struct{ geom.Box }

// shapeOf takes the noise out of measured bounds, so that a row of 4 m walls does not drift.
func shapeOf(bounds geom.Box) shape {
	tidy := func(corner mgl64.Vec3) mgl64.Vec3 {
		for axis, metres := range corner {
			if half := round.Multiple(metres, 0.5); half != 0 && math.Abs(metres-half) < slack {
				corner[axis] = half
			}
		}
		return round.Millimetres(corner)
	}
	return shape{geom.Box{Min: tidy(bounds.Min), Max: tidy(bounds.Max)}}
}

func turning(degrees float64) mgl64.Mat4 { return mgl64.HomogRotate3DY(mgl64.DegToRad(degrees)) }

func (s shape) turned(degrees float64) shape { return shapeOf(s.Transform(new(turning(degrees)))) }

func moved(box geom.Box, by mgl64.Vec3) geom.Box {
	return geom.Box{Min: box.Min.Add(by), Max: box.Max.Add(by)}
}

// longAxis returns the level axis along which a box is longer.
func longAxis(box geom.Box) int {
	if box.Size()[z] > box.Size()[x] {
		return z
	}
	return x
}

// otherAxis returns the level axis at right angles to one.
func otherAxis(axis int) int { return x + z - axis }

func length(box geom.Box) float64 { return box.Size()[longAxis(box)] }

// footprint returns the part of the grid that the piece takes up. A side that is very near the origin is only
// the piece's thickness, and is left out. So a wall's footprint is a line, and a pillar's is a point.
func (s shape) footprint() geom.Box {
	const thicknessShare = 0.24
	thickness := thicknessShare * max(length(s.Box), s.Size()[y])
	var footprint geom.Box
	for _, axis := range levelAxes {
		if math.Abs(s.Min[axis]) >= thickness {
			footprint.Min[axis] = s.Min[axis]
		}
		if math.Abs(s.Max[axis]) >= thickness {
			footprint.Max[axis] = s.Max[axis]
		}
	}
	return footprint
}

// isWall reports whether the footprint is a line.
func (s shape) isWall() bool {
	size := s.footprint().Size()
	return (size[x] == 0) != (size[z] == 0)
}

// isTile reports whether the piece is low for its width, as a floor is.
func (s shape) isTile() bool {
	const tallestShare = 0.4
	return s.Max[y]+s.lift() < tallestShare*min(s.Size()[x], s.Size()[z])
}

// lift returns how far above the floor the origin goes. Kits are made with their origins on the floor,
// even where a tile reaches below it. Only a piece that is centred on its origin is lifted.
func (s shape) lift() float64 {
	const tallestTile = 0.5
	if s.Size()[y] > tallestTile && math.Abs(s.Centre()[y]) < slack {
		return -s.Min[y]
	}
	return 0
}

// looksModular reports whether the piece seems made for a grid: it is a whole number of metres long, with its ends
// on half metres. Many props are one metre long, so at that size only tiles and walls count.
func (s shape) looksModular() bool {
	axis, metres := longAxis(s.Box), length(s.Box)
	if metres < 1 || math.Mod(metres, 1) != 0 || math.Mod(s.Min[axis], 0.5) != 0 {
		return false
	}
	return metres >= 2 || s.isTile() || s.isWall()
}

// turnToFace returns the turn that makes a wall face a direction. Its front is +Z, or +X if it lies along Z.
func (s shape) turnToFace(direction mgl64.Vec3) float64 {
	if longAxis(s.footprint()) == z {
		return heading(direction) - 90
	}
	return heading(direction)
}

// heading returns the turn about the vertical that points +Z in a direction.
func heading(direction mgl64.Vec3) float64 {
	return mgl64.RadToDeg(math.Atan2(direction[x], direction[z]))
}
