package main

import "math"

// scatter returns a number from 0 to 1 that looks random, and is fixed for a point of a grid.
func scatter(x, y, seed int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(seed)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}

// noise runs smoothly between the values of scatter. It repeats after period, so that textures tile.
func noise(x, y float64, period, seed int) float64 {
	left, top := math.Floor(x), math.Floor(y)
	corner := func(dx, dy int) float64 {
		return scatter(((int(left)+dx)%period+period)%period, ((int(top)+dy)%period+period)%period, seed)
	}
	u, v := ease(0, 1, x-left), ease(0, 1, y-top)
	return mix(mix(corner(0, 0), corner(1, 0), u), mix(corner(0, 1), corner(1, 1), u), v)
}

// rough is noise with finer noise on top, still from 0 to 1.
func rough(x, y float64, period, seed, octaves int) float64 {
	var sum, total float64
	for i := range octaves {
		scale := float64(int(1) << i)
		sum += noise(x*scale, y*scale, period<<i, seed+i) / scale
		total += 1 / scale
	}
	return sum / total
}

// endless is a period longer than anything in the level.
const endless = 1 << 12

func mix(a, b, t float64) float64 { return a + (b-a)*t }

// ease rises smoothly from 0, at v = from, to 1, at v = to. from may be greater than to.
func ease(from, to, v float64) float64 {
	t := max(0, min(1, (v-from)/(to-from)))
	return t * t * (3 - 2*t)
}
