package relief

import (
	"errors"
	"hash/maphash"
	"math"

	"diorama/scene/internal/spline"

	"github.com/go-gl/mathgl/mgl64"
)

// Bed is a line to whose height the ground is brought, in the ground's space.
type Bed struct {
	Joints []mgl64.Vec3
	// The ground is level with the line to HalfWidth on each side, and eases back to its own height over Falloff.
	HalfWidth, Falloff float64
}

// Grading is some beds, sorted into the tiles of one size of ground. It never changes.
type Grading struct {
	// tiles are in rows.
	tiles []gradedTile
}

// gradedTile has the legs of each bed that reach a tile's samples.
type gradedTile struct {
	// sum stands for the legs, within this process. It is 0 if there are none.
	sum  uint64
	beds []bedPart
}

// bedPart is the part of one bed that reaches a tile.
type bedPart struct {
	bed *Bed
	// legs are the indices of their first joints.
	legs []int32
}

// maxCrossings bounds the pairs of a leg and a tile that it reaches. A road of 2 km has about 2,000.
const maxCrossings = 100_000

// ErrIntricate is returned for beds that would take many seconds to grade.
var ErrIntricate = errors.New("the grades on this terrain are too wide or too intricate for its resolution")

var gradingSeed = maphash.MakeSeed()

// Grade returns the grading of a ground by some beds, or nil if none reaches it.
func (r *Recipe) Grade(beds []Bed) (*Grading, error) {
	across := tilesAcross(r.Resolution)
	g := &Grading{tiles: make([]gradedTile, across*across)}
	crossings := 0
	for b := range beds {
		for leg := range len(beds[b].Joints) - 1 {
			crossings += g.addLeg(r, &beds[b], leg)
			if crossings > maxCrossings {
				return nil, ErrIntricate
			}
		}
	}
	if crossings == 0 {
		return nil, nil
	}
	return g, nil
}

// addLeg lists a leg in the tiles that it may reach, and returns their number.
func (g *Grading) addLeg(r *Recipe, bed *Bed, leg int) (count int) {
	across, side := tilesAcross(r.Resolution), tileCells*r.spacing()
	from, to := &bed.Joints[leg], &bed.Joints[leg+1]
	// A tile's normals depend on one more sample all round.
	reach := bed.HalfWidth + bed.Falloff + 2*r.spacing()
	fromMiddle := reach + side/math.Sqrt2
	tileAt := func(coordinate float64) int { return min(int(r.steps(coordinate))/tileCells, across-1) }
	for z := tileAt(min(from[2], to[2]) - reach); z <= tileAt(max(from[2], to[2])+reach); z++ {
		for x := tileAt(min(from[0], to[0]) - reach); x <= tileAt(max(from[0], to[0])+reach); x++ {
			squared, _ := spline.Nearest(from, to, r.coordinate(x*tileCells)+side/2, r.coordinate(z*tileCells)+side/2)
			if squared <= fromMiddle*fromMiddle {
				g.tiles[z*across+x].add(bed, leg)
				count++
			}
		}
	}
	return count
}

func (t *gradedTile) add(bed *Bed, leg int) {
	if len(t.beds) == 0 || t.beds[len(t.beds)-1].bed != bed {
		t.beds = append(t.beds, bedPart{bed: bed})
	}
	part := &t.beds[len(t.beds)-1]
	part.legs = append(part.legs, int32(leg))
	t.sum = maphash.Comparable(gradingSeed, struct {
		before             uint64
		part               int
		from, to           mgl64.Vec3
		halfWidth, falloff float64
	}{t.sum, len(t.beds), bed.Joints[leg], bed.Joints[leg+1], bed.HalfWidth, bed.Falloff})
}

// graded returns what the beds make of the height of sample i, j.
func (g *Ground) graded(i, j int, height float32) float32 {
	across := tilesAcross(g.Resolution)
	parts := g.Grading.tiles[min(j/tileCells, across-1)*across+min(i/tileCells, across-1)].beds
	var strongest, weights, levels float64
	for _, part := range parts {
		strength, level := part.pull(g.coordinate(i), g.coordinate(j))
		// The weight is vast on the bed itself, so that the bank of one road never buries another.
		weight := strength / (1 - strength + 1e-9)
		strongest = max(strongest, strength)
		weights += weight
		levels += weight * level
	}
	if strongest == 0 {
		return height
	}
	return float32(mix(float64(height), levels/weights, strongest))
}

// pull returns the height to which the bed draws the ground at a point, and how strongly, from 0 to 1.
func (p *bedPart) pull(x, z float64) (strength, level float64) {
	bed, nearest := p.bed, math.Inf(1)
	for _, leg := range p.legs {
		if squared, height := spline.Nearest(&bed.Joints[leg], &bed.Joints[leg+1], x, z); squared < nearest {
			nearest, level = squared, height
		}
	}
	distance := math.Sqrt(nearest)
	if distance <= bed.HalfWidth {
		return 1, level
	}
	return 1 - smoothstep(bed.HalfWidth, bed.HalfWidth+bed.Falloff, distance), level
}
