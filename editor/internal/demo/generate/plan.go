package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// This file is the map, which the ground, the woods and the scenes all follow. The depot faces +Z, which is south.

const (
	// paved is the height of the yard and the road, clear of the editor's grid.
	paved = 0.3
	// valleyFloor is the ground beside them.
	valleyFloor = 0.18
	waterLevel  = -0.25
	roadWidth   = 7.0
	roadZ       = yardFront + roadWidth/2
)

// site is a round place on the map.
type site struct {
	centre vec
	radius float64
}

var (
	depotSite    = site{vec{0, valleyFloor, -8}, 40}
	villageSite  = site{vec{-78, 7.5, -46}, 25}
	farmSite     = site{vec{27, 9, -80}, 23}
	quarrySite   = site{vec{100, valleyFloor, 66}, 21}
	lakesideSite = site{vec{-84, valleyFloor, 62}, 17}

	pond = site{vec{6.5, -1.6, 24.5}, 5}
	lake = site{vec{-80, -3, 98}, 21}
	// lookout is the knoll that the first camera stands on.
	lookout = site{vec{19, 2.2, 33}, 4}
	field   = site{vec{68, 0, -44}, 17}

	roadPoints = levelPoints(valleyFloor,
		-82, 56, -78, 38, -66, 21,
		-46, roadZ, -28, roadZ, 0, roadZ, 28, roadZ, 46, roadZ,
		66, 21, 82, 38, 92, 54)
	road = through(roadPoints...)

	villageTrack = through(vec{-44, valleyFloor, 9}, vec{-50, 1.6, -8}, vec{-61, 6.4, -28}, villageSite.centre)
	farmTrack    = through(
		vec{42, valleyFloor, 9}, vec{46, 1, -14}, vec{43, 4.5, -42}, vec{31, 8.6, -61}, farmSite.centre)
)

// apart is the distance between two points on the map, whatever their heights.
func apart(a, b vec) float64 { return math.Hypot(a[0]-b[0], a[2]-b[2]) }

// beyond is how far outside the site a point is.
func (s site) beyond(p vec) float64 { return apart(s.centre, p) - s.radius }

// onCircle returns the point at a distance from the site's centre, at a bearing in degrees from +Z towards +X.
func (s site) onCircle(bearing, distance float64) vec {
	sin, cos := math.Sincos(mgl64.DegToRad(bearing))
	return s.centre.Add(vec{sin, 0, cos}.Mul(distance))
}

// way is a road or a track, as points a few metres apart.
type way []vec

// levelPoints returns a point at height y for each pair of x and z.
func levelPoints(y float64, xz ...float64) []vec {
	var knots []vec
	for i := 0; i < len(xz); i += 2 {
		knots = append(knots, vec{xz[i], y, xz[i+1]})
	}
	return knots
}

// through returns a Catmull-Rom spline.
func through(knots ...vec) way {
	last := len(knots) - 1
	w := way{knots[0]}
	for i := range last {
		a, b := knots[i], knots[i+1]
		out, in := b.Sub(knots[max(i-1, 0)]).Mul(1.0/6), knots[min(i+2, last)].Sub(a).Mul(1.0/6)
		steps := math.Ceil(apart(a, b) / 2.9)
		for step := 1.0; step <= steps; step++ {
			w = append(w, mgl64.CubicBezierCurve3D(step/steps, a, a.Add(out), b.Sub(in), b))
		}
	}
	return w
}

func (w way) distance(p vec) float64 {
	nearest := math.Inf(1)
	for _, q := range w {
		nearest = min(nearest, apart(p, q))
	}
	return nearest
}

// beside returns the point that lies right metres to the right of the way's point i, at height y.
func (w way) beside(i int, right, y float64) vec {
	ahead := w[min(i+1, len(w)-1)].Sub(w[max(i-1, 0)])
	p := w[i].Add(vec{-ahead[2], 0, ahead[0]}.Normalize().Mul(right))
	return vec{p[0], y, p[2]}
}
