package main

import (
	"math"

	"diorama/editor/internal/demo/generate/kit"
)

// mountains is a ring that starts under the terrain, hides its edge, and closes the view.
func mountains(p kit.Pen) {
	const sides = 60
	point := func(ring, i int) vec {
		i %= sides
		jitter := scatter(i, ring, 2) - 0.5
		peak := scatter(i, 0, 6)*0.3 + noise(float64(i)/2, 0, sides/2, 8)*0.45 + [3]float64{0.25, 0.1, 0}[i%3]
		if ring == 0 {
			at := site{}.onCircle(360*(float64(i)+0.5)/sides, 1)
			return at.Mul((groundSize/2 - 2) / max(math.Abs(at[0]), math.Abs(at[2]))).Add(vec{0, rimHeight - 0.1, 0})
		}
		bearing := 360 * (float64(i) + float64(ring+1)/2 + 0.4*jitter) / sides
		distances := [...]float64{1: 255, 300, 335, 365, 470}
		heights := [...]float64{
			1: 30 + 18*jitter,
			2: 24 + 46*peak + 20*jitter,
			3: 28 + 76*peak + 14*jitter,
			4: 16 + 136*peak,
			5: -10,
		}
		at := site{}.onCircle(bearing, distances[ring]+24*jitter)
		at[1] = heights[ring]
		return at
	}
	facet := func(corners ...vec) {
		if max(corners[0][1], corners[1][1], corners[2][1]) < 48 {
			p.With(shrub).Face(corners...)
			return
		}
		below, above := splitAtSnowLine(corners)
		p.With(crag).Face(below...)
		p.With(snow).Face(above...)
	}
	for ring := range 5 {
		for i := range sides {
			facet(point(ring, i), point(ring+1, i), point(ring, i+1))
			facet(point(ring, i+1), point(ring+1, i), point(ring+1, i+1))
		}
	}
}

// splitAtSnowLine cuts a face in two. The line's height differs from corner to corner, so it zigzags.
func splitAtSnowLine(corners []vec) (below, above []vec) {
	depth := func(c vec) float64 { return c[1] - 68 - 26*scatter(int(c[0]), int(c[2]), 5) }
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if depth(a) > 0 {
			above = append(above, a)
		} else {
			below = append(below, a)
		}
		if (depth(a) > 0) != (depth(b) > 0) {
			cut := blend(a, b, depth(a)/(depth(a)-depth(b)))
			below, above = append(below, cut), append(above, cut)
		}
	}
	return below, above
}

// cloud is about 50 m long, along X.
func cloud(p kit.Pen) {
	puffs := []struct{ x, z, radius float64 }{{-19, 0, 6.5}, {-9, 1, 10}, {3, 0, 13}, {16, 1, 8.5}, {25, 0, 5}}
	for i, puff := range puffs {
		p.With(vapour).At(puff.x, puff.radius*0.5, puff.z).Scaled(1.15, 0.72, 1).Lump(uint64(20+i), 6, puff.radius)
	}
}

// backdrop is locked, so that a click on the distance selects nothing. No cloud is where it would shade the valley.
func backdrop() node {
	nodes := []node{part("Mountains", "backdrop").fixed()}
	for _, c := range []struct{ bearing, height, size float64 }{
		{226, 128, 1.2}, {203, 116, 1.5}, {213, 84, 0.7}, {176, 132, 1},
		{140, 125, 1.5}, {95, 140, 1.3}, {45, 125, 1.6}, {268, 135, 1.5},
	} {
		at := site{}.onCircle(c.bearing, 360)
		yaw := c.bearing + 180*float64(len(nodes)%2)
		nodes = append(nodes, part("Cloud", "backdrop").at(at[0], c.height, at[2]).turned(yaw).scaled(c.size))
	}
	for i := range nodes {
		nodes[i].locked = true
	}
	return group("Backdrop", nodes...)
}
