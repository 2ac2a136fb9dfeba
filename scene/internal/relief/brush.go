package relief

import "math"

// maxLift bounds sculpting, in metres, far below where float32 would overflow.
const maxLift = 1e6

// Brush is a disc on the ground, with a strength from 0 to 1.
type Brush struct{ X, Z, Radius, Strength float64 }

// area is the samples from i0, j0 to i1, j1, both included.
type area struct{ i0, j0, i1, j1 int }

// reach returns a brush's radius, which is never so small that it could fall between samples.
func (g *Ground) reach(b Brush) float64 { return max(b.Radius, g.spacing()) }

// under returns the samples that a brush covers, and margin more all round.
func (g *Ground) under(b Brush, margin int) area {
	from := func(x float64) int { return max(0, int(g.steps(x-g.reach(b)))-margin) }
	to := func(x float64) int { return min(g.last(), int(g.steps(x+g.reach(b)))+margin) }
	return area{from(b.X), from(b.Z), to(b.X), to(b.Z)}
}

// dab changes each sample under a brush, whose strength is full out to core of its radius and then fades.
func (g *Ground) dab(b Brush, core float64, change func(i, j int, s *sample, strength float64)) *Sculpt {
	d, a := g.Sculpt.draftAt(g.Resolution), g.under(b, 0)
	for j := a.j0; j <= a.j1; j++ {
		for i := a.i0; i <= a.i1; i++ {
			out := math.Hypot(g.coordinate(i)-b.X, g.coordinate(j)-b.Z) / g.reach(b)
			if out < 1 {
				s := d.at(i, j)
				change(i, j, &s, b.Strength*smoothstep(1, core, out))
				s.Lift = max(-maxLift, min(maxLift, s.Lift))
				d.set(i, j, s)
			}
		}
	}
	if !d.changed() {
		return g.Sculpt
	}
	return d.finish()
}

// Raise returns the sculpt with a mound added, whose middle is some metres high at full strength.
func (g *Ground) Raise(b Brush, metres float64) *Sculpt {
	return g.dab(b, 0, func(_, _ int, s *sample, strength float64) { s.Lift += float32(metres * strength) })
}

// Flatten returns the sculpt with the ground drawn towards a level.
func (g *Ground) Flatten(b Brush, level float64) *Sculpt {
	return g.dab(b, 0.5, func(i, j int, s *sample, strength float64) {
		s.Lift = float32(mix(float64(s.Lift), level-g.source(i, j), strength))
	})
}

// Smooth returns the sculpt with the ground drawn towards its mean nearby. A wider brush evens out wider bumps.
func (g *Ground) Smooth(b Brush) *Sculpt {
	blur := int(max(1, min(g.reach(b)/g.spacing()/5, tileCells)))
	a := g.under(b, blur)
	// sums holds, for each sample, the total height of the rectangle before it.
	stride := a.i1 - a.i0 + 2
	sums := make([]float64, stride*(a.j1-a.j0+2))
	before := func(i, j int) *float64 { return &sums[(j-a.j0)*stride+i-a.i0] }
	for j := a.j0; j <= a.j1; j++ {
		row := 0.0
		for i := a.i0; i <= a.i1; i++ {
			row += float64(g.height(i, j))
			*before(i+1, j+1) = *before(i+1, j) + row
		}
	}
	// mean returns the mean height of the samples within x columns and z rows of i, j.
	mean := func(i, j, x, z int) float64 {
		total := *before(i+x+1, j+z+1) - *before(i-x, j+z+1) - *before(i+x+1, j-z) + *before(i-x, j-z)
		return total / float64((2*x+1)*(2*z+1))
	}
	return g.dab(b, 0.5, func(i, j int, s *sample, strength float64) {
		// The window narrows on both sides near an edge, or a slope would sag there.
		x, z := min(blur, i, g.last()-i), min(blur, j, g.last()-j)
		s.Lift += float32(strength * (mean(i, j, x, z) - mean(i, j, 0, 0)))
	})
}

// Paint returns the sculpt with a layer painted over the others.
func (g *Ground) Paint(b Brush, layer int) *Sculpt {
	return g.dab(b, 0.5, func(_, _ int, s *sample, strength float64) {
		for l, old := range s.Paint {
			if l == layer {
				s.Paint[l] = uint16(mix(float64(old), fullPaint, strength))
			} else {
				s.Paint[l] = uint16(float64(old) * (1 - strength))
			}
		}
	})
}
