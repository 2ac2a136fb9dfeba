package main

import "diorama/editor/internal/demo/generate/kit"

// roadway is in the world's space.
func roadway(p kit.Pen) {
	strip := func(p kit.Pen, i int, left, leftY, right, rightY float64) {
		nearLeft, nearRight := road.beside(i, left, leftY), road.beside(i, right, rightY)
		farLeft, farRight := road.beside(i+1, left, leftY), road.beside(i+1, right, rightY)
		p.Face(nearLeft, nearRight, farRight, farLeft)
	}
	const half, painted = roadWidth / 2, paved + 0.02
	for i := range len(road) - 1 {
		strip(p.With(asphalt), i, -half, paved, half, paved)
		strip(p.With(stone), i, half, paved, half+0.6, valleyFloor-0.05)
		strip(p.With(stone), i, -half-0.6, valleyFloor-0.05, -half, paved-0.01)
		strip(p.With(white), i, half-0.4, painted, half-0.27, painted)
		if i%2 == 0 {
			strip(p.With(white), i, -0.08, painted, 0.08, painted)
		}
	}
	// Each end slopes into the ground.
	for _, end := range []struct {
		i    int
		sign float64
	}{{0, 1}, {len(road) - 1, -1}} {
		at := func(right, y float64) vec { return road.beside(end.i, end.sign*right, y) }
		out := at(1, 0).Sub(at(0, 0)).Cross(vec{0, 1, 0})
		left, right := at(-half-0.6, valleyFloor-0.05), at(half+0.6, valleyFloor-0.05)
		p.With(stone).Face(at(half, paved), at(-half, paved), left.Add(out), right.Add(out))
		p.With(stone).Face(at(-half, paved), left, left.Add(out))
		p.With(stone).Face(at(half, paved), right.Add(out), right)
	}
}
