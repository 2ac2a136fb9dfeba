// Package builtin makes the shapes that need no file. Each fills a cube of one
// metre around the origin, so that a node's scale is the shape's size.
package builtin

import (
	"math"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Prefix starts the name of every built-in shape.
const Prefix = "builtin:"

var shapes = []struct {
	name, object string
	build        func(*asset.Mesh)
	twoSided     bool
}{
	{"cube", "Cube", cube, false},
	{"sphere", "Sphere", sphere, false},
	{"cylinder", "Cylinder", cylinder, false},
	{"plane", "Plane", plane, true},
}

// Names returns the names of the shapes.
func Names() []string {
	var names []string
	for _, s := range shapes {
		names = append(names, Prefix+s.name)
	}
	return names
}

// Model returns the shape of that name, or nil.
func Model(name string) *asset.Model {
	for _, s := range shapes {
		if name == Prefix+s.name {
			surface := asset.Surface{Mesh: &asset.Mesh{}, Material: asset.DefaultMaterial()}
			surface.Material.TwoSided = s.twoSided
			s.build(surface.Mesh)
			object := asset.Object{Name: s.object, Parent: -1, Local: mgl64.Ident4()}
			object.Surfaces = []asset.Surface{surface}
			return &asset.Model{Objects: []asset.Object{object}}
		}
	}
	return nil
}

// segments is the number of faces around a round shape.
const segments = 32

var x, y, z = mgl64.Vec3{1, 0, 0}, mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, 0, 1}

// patch adds a grid of quads. Seen from the front, u runs right and v down, both from 0 to 1.
func patch(m *asset.Mesh, columns, rows int, at func(u, v float64) (position, normal mgl64.Vec3)) {
	first := len(m.Positions)
	for row := range rows + 1 {
		for column := range columns + 1 {
			u, v := float64(column)/float64(columns), float64(row)/float64(rows)
			position, normal := at(u, v)
			m.Positions = append(m.Positions, geom.Narrow(position))
			m.Normals = append(m.Normals, geom.Narrow(normal))
			m.UVs = append(m.UVs, mgl32.Vec2{float32(u), float32(v)})
		}
	}
	triangle := func(a, b, c int) {
		// A row that shrinks to a pole has triangles, not quads.
		if p := m.Positions; p[a] != p[c] && p[b] != p[c] {
			m.Indices = append(m.Indices, uint32(a), uint32(b), uint32(c))
		}
	}
	for row := range rows {
		for column := range columns {
			top := first + row*(columns+1) + column
			bottom := top + columns + 1
			triangle(top, bottom, bottom+1)
			triangle(top, bottom+1, top+1)
		}
	}
}

// square adds a square of one metre, at a distance from the origin along its normal.
func square(m *asset.Mesh, right, up mgl64.Vec3, distance float64) {
	normal := right.Cross(up)
	patch(m, 1, 1, func(u, v float64) (mgl64.Vec3, mgl64.Vec3) {
		return normal.Mul(distance).Add(right.Mul(u - 0.5)).Add(up.Mul(0.5 - v)), normal
	})
}

// sincos takes whole turns, and is exact at each quarter so that seams and poles close.
func sincos(turns float64) (sin, cos float64) {
	sin, cos = math.Sincos(2 * math.Pi * turns)
	if math.Mod(turns, 0.25) == 0 {
		return math.Round(sin), math.Round(cos)
	}
	return sin, cos
}

// outward returns the horizontal direction that is u turns around Y, starting from the seam at the back.
func outward(u float64) mgl64.Vec3 {
	sin, cos := sincos(u)
	return mgl64.Vec3{-sin, 0, -cos}
}

func plane(m *asset.Mesh) { square(m, x, z.Mul(-1), 0) }

func cube(m *asset.Mesh) {
	for _, sign := range []float64{1, -1} {
		square(m, x.Mul(sign), y, 0.5)
		square(m, z.Mul(-sign), y, 0.5)
		square(m, x, z.Mul(-sign), 0.5)
	}
}

func sphere(m *asset.Mesh) {
	patch(m, segments, segments/2, func(u, v float64) (mgl64.Vec3, mgl64.Vec3) {
		sin, cos := sincos(v / 2)
		normal := outward(u).Mul(sin).Add(y.Mul(cos))
		return normal.Mul(0.5), normal
	})
}

func cylinder(m *asset.Mesh) {
	patch(m, segments, 1, func(u, v float64) (mgl64.Vec3, mgl64.Vec3) {
		return outward(u).Mul(0.5).Add(y.Mul(0.5 - v)), outward(u)
	})
	for _, sign := range []float64{1, -1} {
		first := len(m.Positions)
		patch(m, segments, 1, func(u, v float64) (mgl64.Vec3, mgl64.Vec3) {
			return outward(sign * u).Mul(v / 2).Add(y.Mul(sign / 2)), y.Mul(sign)
		})
		// The ends are mapped flat, like the cube's top and bottom.
		for i := first; i < len(m.Positions); i++ {
			m.UVs[i] = mgl32.Vec2{0.5 + m.Positions[i][0], 0.5 + float32(sign)*m.Positions[i][2]}
		}
	}
}
