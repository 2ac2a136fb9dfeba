package engine

import (
	"math"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// maxOutlinedTriangles is the size of mesh beyond which its bounds stand for it.
const maxOutlinedTriangles = 200

// ColliderLines returns segments in the world that outline an object's collider,
// or nil if it has no body. A large mesh gives its bounds. It is cheap enough for every frame.
func ColliderLines(o Object) [][2]mgl64.Vec3 {
	m := o.member()
	body, ok := m.bodyComponent()
	if !ok {
		return nil
	}
	f, matrix := figureOf(m, body.Mass > 0, false), m.matrix()
	if byTriangles(body) {
		return f.lines(&matrix)
	}
	c, ok := fit(m, body, f)
	switch {
	case !ok:
		return nil
	case c.Kind == TrianglesShape:
		return f.lines(&matrix)
	case c.Kind == HullShape:
		return placeLines(append([][2]mgl64.Vec3(nil), c.hull.Edges...), &matrix)
	case c.Kind == CapsuleShape:
		return placeLines(capsuleLines(c.Half[0], c.Half[1]-c.Half[0]), &c.pose)
	}
	return placeLines(boxLines(geom.Box{Min: c.Half.Mul(-1), Max: c.Half}), &c.pose)
}

func placeLines(lines [][2]mgl64.Vec3, m *mgl64.Mat4) [][2]mgl64.Vec3 {
	for i, l := range lines {
		lines[i] = [2]mgl64.Vec3{geom.Point(m, l[0]), geom.Point(m, l[1])}
	}
	return lines
}

func (f *figure) lines(m *mgl64.Mat4) (lines [][2]mgl64.Vec3) {
	if f.triangles() <= maxOutlinedTriangles {
		f.eachTriangle(m, func(t [3]mgl64.Vec3) {
			lines = append(lines, [2]mgl64.Vec3{t[0], t[1]}, [2]mgl64.Vec3{t[1], t[2]}, [2]mgl64.Vec3{t[2], t[0]})
		})
		return lines
	}
	box := geom.EmptyBox()
	for _, p := range f.parts {
		box = box.Union(p.piece.Mesh.Bounds().Transform(&p.matrix))
	}
	return placeLines(boxLines(box), m)
}

func boxLines(b geom.Box) (lines [][2]mgl64.Vec3) {
	for corner := range 8 {
		for axis := range 3 {
			if corner>>axis&1 == 0 {
				lines = append(lines, [2]mgl64.Vec3{b.Corner(corner), b.Corner(corner | 1<<axis)})
			}
		}
	}
	return lines
}

// capsuleLines outlines two half spheres whose centres lie at ±shaft on Y.
func capsuleLines(radius, shaft float64) (lines [][2]mgl64.Vec3) {
	const segments = 12
	x, z := mgl64.Vec3{radius, 0, 0}, mgl64.Vec3{0, 0, radius}
	for _, end := range [2]float64{1, -1} {
		centre, pole := mgl64.Vec3{0, end * shaft, 0}, mgl64.Vec3{0, end * radius, 0}
		for _, arc := range [4][2]mgl64.Vec3{{x, pole}, {z, pole}, {x, z}, {x, z.Mul(-1)}} {
			at := func(i int) mgl64.Vec3 {
				sin, cos := math.Sincos(math.Pi * float64(i) / segments)
				return centre.Add(arc[0].Mul(cos)).Add(arc[1].Mul(sin))
			}
			for i := range segments {
				lines = append(lines, [2]mgl64.Vec3{at(i), at(i + 1)})
			}
		}
		if shaft > 0 {
			for _, side := range [2]mgl64.Vec3{x.Mul(end), z.Mul(end)} {
				lines = append(lines, [2]mgl64.Vec3{side.Add(centre), side.Sub(centre)})
			}
		}
	}
	return lines
}
