package icons

import (
	"math"
	"slices"
)

// grid is the side of the square that drawings are measured in. Y points down.
const grid = 24

type point struct{ x, y float64 }

// A path is points joined by straight lines; curves are many short ones.
type path []point

// through makes a path from x, y pairs.
func through(xy ...float64) path {
	p := make(path, len(xy)/2)
	for i := range p {
		p[i] = point{xy[2*i], xy[2*i+1]}
	}
	return p
}

func rect(left, top, right, bottom float64) path {
	return through(left, top, right, top, right, bottom, left, bottom)
}

// polar returns the point at a distance and an angle, in degrees clockwise from +X.
func (c point) polar(distance, degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{c.x + distance*cos, c.y + distance*sin}
}

// curve samples a function of t from 0 to 1.
func curve(at func(t float64) point) path {
	const segments = 48
	p := make(path, segments+1)
	for i := range p {
		p[i] = at(float64(i) / segments)
	}
	return p
}

// arc is part of an ellipse, between angles in degrees clockwise from +X.
func arc(x, y, rx, ry, from, to float64) path {
	return curve(func(t float64) point {
		unit := point{}.polar(1, from+(to-from)*t)
		return point{x + rx*unit.x, y + ry*unit.y}
	})
}

func circle(x, y, r float64) path { return arc(x, y, r, r, 0, 360) }

// hill runs from left to right along y, with a bell of the given height between.
func hill(left, right, y, height float64) path {
	return curve(func(t float64) point {
		return point{left + (right-left)*t, y - height*(1-math.Cos(2*math.Pi*t))/2}
	})
}

// then returns p continued by next.
func (p path) then(next path) path { return slices.Concat(p, next) }

// closed returns p with a last line back to its start.
func (p path) closed() path { return p.then(p[:1]) }
