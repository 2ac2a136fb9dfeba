// Package relief is the height field behind a terrain: its source, the sculpting over it, and its meshes.
//
// The ground is its source plus a [Sculpt], so a seed or an image can change under
// the user's work. A sculpt is a grid of immutable tiles: a dab copies those under
// the brush and shares the rest, which is all that undo needs. Meshes are cached
// beside the tiles, not in them, so that history keeps no mesh alive and comparing
// two grounds never meets a cache.
package relief

import "math"

// MaxResolution is the most samples along a side.
const MaxResolution = 2049

// Recipe is all that a ground's own fields say.
type Recipe struct {
	Size, Height float64
	// Resolution is the number of samples along a side, from 2 to MaxResolution.
	Resolution int
	Noise      bool
	Seed       int
	Roughness  float64
	// Cliff is the slope, in degrees, from which unpainted ground is rock.
	Cliff float64
}

// Ground is a square height field about the origin.
// Sample i, j lies i steps along X and j along Z from its least corner.
type Ground struct {
	Recipe
	// Picture is the source, if it is not nil.
	Picture *Picture
	// Sculpt may be nil, or of another resolution.
	Sculpt *Sculpt
	// Grading may be nil. It lies over the sculpt, and must come from the same Size and Resolution.
	Grading *Grading
}

func (r *Recipe) last() int        { return r.Resolution - 1 }
func (r *Recipe) spacing() float64 { return r.Size / float64(r.last()) }

// fraction returns how far across the ground a sample is, from 0 to 1.
func (r *Recipe) fraction(i int) float64 { return float64(i) / float64(r.last()) }

func (r *Recipe) coordinate(i int) float64 { return (r.fraction(i) - 0.5) * r.Size }

// steps is the reverse of coordinate, and stops at the edges.
func (r *Recipe) steps(x float64) float64 {
	return max(0, min(1, x/r.Size+0.5)) * float64(r.last())
}

func (g *Ground) source(i, j int) float64 {
	switch {
	case g.Picture != nil:
		return g.Height * g.Picture.at(g.fraction(i), g.fraction(j))
	case g.Noise:
		return g.Height * hills(g.fraction(i), g.fraction(j), uint32(g.Seed), g.Roughness)
	}
	return 0
}

func (g *Ground) sample(i, j int) sample {
	switch {
	case g.Sculpt == nil:
		return sample{}
	case g.Sculpt.resolution == g.Resolution:
		return g.Sculpt.at(i, j)
	}
	return g.Sculpt.between(g.fraction(i), g.fraction(j))
}

func (g *Ground) height(i, j int) float32 {
	var strength, level float64
	if g.Grading != nil {
		strength, level = g.pullAt(i, j)
	}
	if strength == 1 {
		return float32(level)
	}
	own := float32(g.source(i, j)) + g.sample(i, j).Lift
	return float32(mix(float64(own), level, strength))
}

// HeightAt returns the height of the finest triangles at a point, or beyond them that of the nearest edge.
func (g *Ground) HeightAt(x, z float64) float64 {
	if math.IsNaN(x) || math.IsNaN(z) {
		return math.NaN()
	}
	i, u := cellOf(g.steps(x), g.last())
	j, v := cellOf(g.steps(z), g.last())
	third := g.height(i, j+1)
	if u > v {
		third = g.height(i+1, j)
	}
	return float64(g.height(i, j))*(1-max(u, v)) + float64(g.height(i+1, j+1))*min(u, v) + float64(third)*math.Abs(u-v)
}

// cellOf returns which of some cells holds a position, and how far into it that is.
func cellOf(at float64, cells int) (cell int, into float64) {
	cell = max(0, min(int(at), cells-1))
	return cell, at - float64(cell)
}

func mix(a, b, t float64) float64 { return a + (b-a)*t }

func smoothstep(from, to, x float64) float64 {
	t := max(0, min(1, (x-from)/(to-from)))
	return t * t * (3 - 2*t)
}
