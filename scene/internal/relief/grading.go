package relief

import (
	"errors"
	"hash/maphash"
	"math"

	"diorama/geom"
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
	bed  *Bed
	runs []run
}

// run is a few legs that follow one another, from the joint first to the joint last.
// Most samples are out of its reach, and skip it whole.
type run struct {
	first, last int
	// bounds are those of the joints.
	bounds geom.Box
}

const legsPerRun = 6

// maxCrossings bounds the pairs of a leg and a tile that it reaches.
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
	if n := len(part.runs); n == 0 || part.runs[n-1].last != leg || leg-part.runs[n-1].first == legsPerRun {
		part.runs = append(part.runs, run{first: leg, bounds: geom.EmptyBox().Extend(bed.Joints[leg])})
	}
	current := &part.runs[len(part.runs)-1]
	current.last, current.bounds = leg+1, current.bounds.Extend(bed.Joints[leg+1])
	t.sum = maphash.Comparable(gradingSeed, struct {
		before             uint64
		part               int
		from, to           mgl64.Vec3
		halfWidth, falloff float64
	}{t.sum, len(t.beds), bed.Joints[leg], bed.Joints[leg+1], bed.HalfWidth, bed.Falloff})
}

// pullAt returns how strongly the beds together draw sample i, j to a level, from 0 to 1, and that level.
func (g *Ground) pullAt(i, j int) (strongest, level float64) {
	across := tilesAcross(g.Resolution)
	parts := g.Grading.tiles[min(j/tileCells, across-1)*across+min(i/tileCells, across-1)].beds
	var weights, levels float64
	for _, part := range parts {
		strength, level := part.pull(g.coordinate(i), g.coordinate(j))
		// The weight is vast on the bed itself, so that the bank of one road never buries another.
		weight := strength / (1 - strength + 1e-9)
		strongest = max(strongest, strength)
		weights += weight
		levels += weight * level
	}
	if strongest == 0 {
		return 0, 0
	}
	return strongest, levels / weights
}

// pull is [Ground.pullAt] for one bed, at a point.
func (p *bedPart) pull(x, z float64) (strength, level float64) {
	bed, nearest := p.bed, math.Inf(1)
	reach := bed.HalfWidth + bed.Falloff
	for i := range p.runs {
		r := &p.runs[i]
		low, high := &r.bounds.Min, &r.bounds.Max
		if x < low[0]-reach || x > high[0]+reach || z < low[2]-reach || z > high[2]+reach {
			continue
		}
		for leg := r.first; leg < r.last; leg++ {
			if squared, height := spline.Nearest(&bed.Joints[leg], &bed.Joints[leg+1], x, z); squared < nearest {
				nearest, level = squared, height
			}
		}
	}
	switch distance := math.Sqrt(nearest); {
	case distance <= bed.HalfWidth:
		return 1, level
	case distance < reach:
		return 1 - smoothstep(bed.HalfWidth, reach, distance), level
	}
	return 0, 0
}
