package blockout

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"diorama/geom"
	"diorama/scene/internal/csg"

	"github.com/go-gl/mathgl/mgl64"
)

var kinds = []string{"box", "wedge", "cylinder", "stairs", "arch"}

func shapeOf(kind string, x, y, z float64) Shape {
	return Shape{Kind: kind, Size: mgl64.Vec3{x, y, z}, Steps: 4, Sides: 8, Thickness: 0.25}
}

func cutAt(shape Shape, place mgl64.Mat4) Cut { return Cut{shape, place.Inv()} }

func boxAt(x, y, z, width, height, depth float64) Cut {
	return cutAt(shapeOf("box", width, height, depth), mgl64.Translate3D(x, y, z))
}

// measure returns the volume and area of a shape after cuts. It fails unless the triangles are closed.
func measure(t *testing.T, shape Shape, cuts ...Cut) (volume, area float64) {
	t.Helper()
	surface, err := shape.surface(cuts)
	if err != nil {
		t.Fatal(err)
	}
	edges := map[[2]int32]int{}
	for _, f := range surface.Faces {
		for triangle := surface.Triangulate(nil, &f); len(triangle) > 0; triangle = triangle[3:] {
			var p [3]mgl64.Vec3
			for i := range p {
				from, to := f.Corners[triangle[i]], f.Corners[triangle[(i+1)%3]]
				edges[[2]int32{from, to}]++
				p[i] = surface.Points[from]
			}
			volume += p[0].Dot(p[1].Cross(p[2])) / 6
			area += p[1].Sub(p[0]).Cross(p[2].Sub(p[0])).Len() / 2
		}
	}
	for edge, count := range edges {
		if back := edges[[2]int32{edge[1], edge[0]}]; back != count {
			from, to := surface.Points[edge[0]], surface.Points[edge[1]]
			t.Fatalf("%v less %v is open between %v and %v", shape, cuts, from, to)
		}
	}
	return volume, area
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func TestKnownVolumesAndAreas(t *testing.T) {
	wall, cube := shapeOf("box", 4, 3, 0.2), shapeOf("box", 2, 2, 2)
	diamond := cutAt(shapeOf("box", math.Sqrt2, math.Sqrt2, 5), mgl64.HomogRotate3DZ(math.Pi/4))
	// The arch's opening is 2 wide: legs 1.75 high, under half an octagon.
	opening, octagonSide := 2*1.75+math.Sqrt2, 2*math.Sin(math.Pi/8)
	for name, c := range map[string]struct {
		shape        Shape
		cuts         []Cut
		volume, area float64
	}{
		"box":      {wall, nil, 2.4, 26.8},
		"wedge":    {shapeOf("wedge", 2, 3, 4), nil, 12, 12 + 2*(3+4+5)},
		"stairs":   {shapeOf("stairs", 1, 2, 4), nil, 5, 2*5 + 2*(2+4)},
		"cylinder": {shapeOf("cylinder", 2, 3, 2), nil, 6 * math.Sqrt2, 4*math.Sqrt2 + 24*octagonSide},
		"arch": {
			shapeOf("arch", 2.5, 3, 1), nil, 7.5 - opening, 2*(7.5-opening) + 9 + 3.5 + 4*octagonSide,
		},
		"door":                  {wall, []Cut{boxAt(0, -0.5, 0, 1, 2, 1)}, 2, 23.6},
		"door flush all round":  {wall, []Cut{boxAt(0, -0.5, 0, 1, 2, 0.2)}, 2, 23.6},
		"the same door twice":   {wall, []Cut{boxAt(0, -0.5, 0, 1, 2, 1), boxAt(0, -0.5, 0, 1, 2, 1)}, 2, 23.6},
		"door of two halves":    {wall, []Cut{boxAt(0, -1, 0, 1, 1, 1), boxAt(0, 0, 0, 1, 1, 1)}, 2, 23.6},
		"touching from outside": {cube, []Cut{boxAt(1.5, 0, 0, 1, 1, 1)}, 8, 24},
		"hollow":                {cube, []Cut{boxAt(0, 0, 0, 1, 1, 1)}, 7, 30},
		"all cut away":          {cube, []Cut{boxAt(0, 0, 0, 2, 2, 2)}, 0, 0},
		"swallowed":             {cube, []Cut{boxAt(0, 0, 0, 50, 50, 50)}, 0, 0},
		"edges touch the faces": {cube, []Cut{diamond}, 4, 16 + 4 + 8*math.Sqrt2},
		"vast and thin":         {shapeOf("box", 10000, 0.001, 10000), nil, 1e5, 2e8 + 40},
	} {
		t.Run(name, func(t *testing.T) {
			volume, area := measure(t, c.shape, c.cuts...)
			near(t, "volume", volume, c.volume, 1e-5*max(1, c.volume))
			near(t, "area", area, c.area, 1e-6*max(1, c.area))
		})
	}
}

// On a grid, cuts share planes all the time, and counting cells gives the exact volume and area. Each cut
// is also turned by right angles and moved by the rounding of a file, which must leave no film behind.
func TestCutsOnAGridMatchTheirCells(t *testing.T) {
	const n = 6
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 1))
		gone := map[[3]int]bool{}
		var cuts []Cut
		for range 1 + random.IntN(7) {
			var from, to [3]int
			var centre, size mgl64.Vec3
			for axis := range 3 {
				from[axis] = random.IntN(n+1) - 1
				to[axis] = from[axis] + 1 + random.IntN(4)
				centre[axis] = float64(from[axis]+to[axis]-n)/2 + (random.Float64()-0.5)*1e-6
				size[axis] = float64(to[axis] - from[axis])
			}
			for x := from[0]; x < to[0]; x++ {
				for y := from[1]; y < to[1]; y++ {
					for z := from[2]; z < to[2]; z++ {
						gone[[3]int{x, y, z}] = true
					}
				}
			}
			turn := mgl64.HomogRotate3DY(math.Pi/2 + (random.Float64()-0.5)*1e-6)
			place := mgl64.Translate3D(centre.Elem()).Mul4(turn)
			cuts = append(cuts, cutAt(shapeOf("box", size[2], size[1], size[0]), place))
		}
		filled := func(cell [3]int) bool {
			return min(cell[0], cell[1], cell[2]) >= 0 && max(cell[0], cell[1], cell[2]) < n && !gone[cell]
		}
		var cells, sides float64
		for i := range n * n * n {
			cell := [3]int{i % n, i / n % n, i / n / n}
			if !filled(cell) {
				continue
			}
			cells++
			for side := range 6 {
				neighbour := cell
				neighbour[side/2] += side%2*2 - 1
				if !filled(neighbour) {
					sides++
				}
			}
		}
		volume, area := measure(t, shapeOf("box", n, n, n), cuts...)
		near(t, "volume", volume, cells, 1e-3)
		near(t, "area", area, sides, 1e-3)
	}
}

// span is where a line enters and leaves a convex solid.
type span struct{ from, to float64 }

// spansAlongY returns the spans of the upright line through x and z.
func spansAlongY(parts []csg.Convex, x, z float64) (spans []span) {
	for _, part := range parts {
		s := span{math.Inf(-1), math.Inf(1)}
		for _, p := range part {
			// A slope that is nearly upright keeps the division finite.
			slope := math.Copysign(max(math.Abs(p.Normal[1]), 1e-30), p.Normal[1])
			crossing := -(p.Normal[0]*x + p.Normal[2]*z + p.Offset) / slope
			if slope < 0 {
				s.to = min(s.to, crossing)
			} else {
				s.from = max(s.from, crossing)
			}
		}
		if s.from < s.to {
			spans = append(spans, s)
		}
	}
	return spans
}

// lengthLeft returns the length of a span that none of some others covers.
func lengthLeft(s span, cuts []span) float64 {
	if s.from >= s.to {
		return 0
	}
	if len(cuts) == 0 {
		return s.to - s.from
	}
	below, above := span{s.from, min(s.to, cuts[0].from)}, span{max(s.from, cuts[0].to), s.to}
	return lengthLeft(below, cuts[1:]) + lengthLeft(above, cuts[1:])
}

// heightIn returns how much of the upright line through x and z lies inside a surface.
func heightIn(surface *csg.Surface, x, z float64) (height float64) {
	for _, f := range surface.Faces {
		inside := math.Abs(f.Normal[1]) > 1e-9
		for i, corner := range f.Corners {
			from, to := surface.Points[corner], surface.Points[f.Corners[(i+1)%len(f.Corners)]]
			inside = inside && to.Sub(from).Cross(mgl64.Vec3{x, 0, z}.Sub(from))[1]*f.Normal[1] >= 0
		}
		if inside {
			p := geom.PlaneThrough(surface.Points[f.Corners[0]], f.Normal)
			height -= (p.Normal[0]*x + p.Normal[2]*z + p.Offset) / math.Abs(p.Normal[1])
		}
	}
	return height
}

// Any shapes, turned any way, often by round angles and to round places so that edges and corners touch.
// The volume is checked line by line, against lengths that are worked out with no surface at all.
func TestTurnedCutsAreClosedAndHaveTheirVolume(t *testing.T) {
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 2))
		pick := func(step, most float64) float64 {
			if seed%4 == 0 {
				return random.Float64() * most
			}
			return math.Round(random.Float64()*most/step) * step
		}
		randomShape := func() Shape {
			return shapeOf(kinds[random.IntN(len(kinds))], 1+pick(0.5, 2), 1+pick(0.5, 2), 1+pick(0.5, 2))
		}
		shape := randomShape()
		var cuts []Cut
		var removed []csg.Convex
		for range 1 + random.IntN(4) {
			angle := func() float64 { return pick(math.Pi/4, 2*math.Pi) * float64(random.IntN(2)) }
			turn := mgl64.AnglesToQuat(angle(), angle(), angle(), mgl64.XYZ).Mat4()
			mirror := mgl64.Scale3D(float64(random.IntN(2)*2-1), 1, 1)
			place := mgl64.Translate3D(pick(0.5, 3)-1.5, pick(0.5, 3)-1.5, pick(0.5, 3)-1.5)
			cut := cutAt(randomShape(), place.Mul4(turn).Mul4(mirror))
			cuts, removed = append(cuts, cut), append(removed, cut.parts()...)
		}
		volume, _ := measure(t, shape, cuts...)
		surface, _ := shape.surface(cuts)
		const lines = 24
		parts, sum := shape.parts(), 0.0
		for i := range lines * lines {
			x := ((float64(i%lines)+random.Float64())/lines - 0.5) * shape.Size[0]
			z := ((float64(i/lines)+random.Float64())/lines - 0.5) * shape.Size[2]
			height := 0.0
			for _, s := range spansAlongY(parts, x, z) {
				height += lengthLeft(s, spansAlongY(removed, x, z))
			}
			near(t, "a line's length inside", heightIn(surface, x, z), height, 1e-6)
			sum += height
		}
		footprint := shape.Size[0] * shape.Size[2]
		near(t, "volume", volume, sum/lines/lines*footprint, 0.02*footprint*shape.Size[1])
	}
}

func TestTooIntricateACutIsRefused(t *testing.T) {
	flight := shapeOf("stairs", 3, 3, 3)
	flight.Steps = 256
	var cuts []Cut
	for i := range 30 {
		cuts = append(cuts, cutAt(flight, mgl64.AnglesToQuat(float64(i), 1, 2, mgl64.XYZ).Mat4()))
	}
	if _, err := flight.surface(cuts); !errors.Is(err, csg.ErrTooIntricate) {
		t.Errorf("got %v", err)
	}
	if _, err := flight.surface([]Cut{boxAt(0, 0, 0, 1, 9, 9)}); err != nil {
		t.Errorf("the most steps, with a cut: %v", err)
	}
}

// Meshes and outlines rely on this, and do not look for an error.
func TestNoShapeIsTooIntricateByItself(t *testing.T) {
	const least, most = 0.001, 1e4
	sizes := []mgl64.Vec3{
		{3, 3, 3}, {least, least, least}, {most, least, most},
		{most, least, least}, {least, most, least}, {least, least, most},
	}
	for _, kind := range kinds {
		for _, size := range sizes {
			volume, _ := measure(t, Shape{Kind: kind, Size: size, Steps: 256, Sides: 96, Thickness: 0.25})
			if volume <= 0 {
				t.Errorf("a %s of %v has a volume of %v", kind, size, volume)
			}
		}
	}
}
