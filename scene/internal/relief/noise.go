package relief

import "math"

// hills returns fractal noise from 0 to 1 over the unit square.
// Saved sculpting lies on top of it, so it must never change.
func hills(u, v float64, seed uint32, roughness float64) float64 {
	const octaves = 6
	x, y := 3*u, 3*v
	sum, total, weight := 0.0, 0.0, 1.0
	for octave := range uint32(octaves) {
		sum, total = sum+weight*noise(x+0.37, y+0.61, seed*octaves+octave), total+weight*weight
		// Turning each octave hides the lattice.
		x, y, weight = 1.6*x-1.2*y, 1.2*x+1.6*y, weight*(0.15+0.55*roughness)
	}
	n := 1.8 * sum / math.Sqrt(total)
	return 0.5 + 0.5*n/math.Sqrt(1+n*n)
}

// noise is gradient noise with a lattice of one unit.
func noise(x, y float64, seed uint32) float64 {
	left, top := math.Floor(x), math.Floor(y)
	i, j := uint32(int32(left)), uint32(int32(top))
	x, y = x-left, y-top
	u, v := x*x*x*(x*(6*x-15)+10), y*y*y*(y*(6*y-15)+10)
	return mix(mix(slope(i, j, seed, x, y), slope(i+1, j, seed, x-1, y), u),
		mix(slope(i, j+1, seed, x, y-1), slope(i+1, j+1, seed, x-1, y-1), u), v)
}

func slope(i, j, seed uint32, x, y float64) float64 {
	h := i*0x9e3779b1 + j*0x85ebca77 + seed*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return (float64(int8(h>>24))*x + float64(int8(h>>16))*y) / 100
}
