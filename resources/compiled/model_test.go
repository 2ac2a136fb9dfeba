package compiled_test

import (
	"bytes"
	"context"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"path"
	"testing"
	"testing/fstest"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/compiled"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

type writer func(context.Context, io.Writer, *asset.Model, compiled.Options) error

func compile(t testing.TB, write writer, m *asset.Model, o compiled.Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := write(t.Context(), &out, m, o); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func holding(name string, data []byte) fstest.MapFS { return fstest.MapFS{name: {Data: data}} }

// readAll returns a brush's model, or all of a forest's cells as one.
func readAll(name string, data []byte) (*asset.Model, error) {
	if path.Ext(name) == ".brush" {
		b, err := compiled.ReadBrush(holding(name, data), name)
		if err != nil {
			return nil, err
		}
		return b.Model, nil
	}
	f, err := compiled.OpenForest(holding(name, data), name)
	if err != nil {
		return nil, err
	}
	all := &asset.Model{Images: map[string]asset.Embedded{}}
	for i := range f.Cells {
		cell, err := f.ReadCell(i)
		if err != nil {
			return nil, err
		}
		all.Objects = append(all.Objects, cell.Objects...)
		maps.Copy(all.Images, cell.Images)
	}
	return all, nil
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func object(mesh *asset.Mesh, local mgl64.Mat4) asset.Object {
	surface := asset.Surface{Mesh: mesh, Material: asset.DefaultMaterial()}
	return asset.Object{Name: "thing", Parent: -1, Local: local, Surfaces: []asset.Surface{surface}}
}

func modelOf(objects ...asset.Object) *asset.Model { return &asset.Model{Objects: objects} }

// cube runs from 0 to 1, and has positions only. Its last two triangles are the top.
func cube() *asset.Mesh {
	m := &asset.Mesh{Indices: []uint32{
		0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, // -Z and +Z
		0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, // -X and +X
		0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, // -Y and +Y
	}}
	for i := range 8 {
		m.Positions = append(m.Positions, mgl32.Vec3{float32(i & 1), float32(i >> 1 & 1), float32(i >> 2)})
	}
	return m
}

// ground is side by side squares of a metre, with every attribute.
func ground(side int) *asset.Mesh {
	m := &asset.Mesh{}
	for x := range side + 1 {
		for z := range side + 1 {
			m.Positions = append(m.Positions, mgl32.Vec3{float32(x), float32((x*7+z*13)%5) / 16, float32(z)})
			m.Normals = append(m.Normals, []mgl32.Vec3{{0, 1, 0}, {0.6, 0.8, 0}, {0, 0.8, -0.6}}[(x+z)%3])
			m.UVs = append(m.UVs, mgl32.Vec2{float32(x) / 4, float32(z) / 8})
			m.Colours = append(m.Colours, [4]uint8{uint8(x * 9), uint8(z * 5), 7, 200})
			at, row := uint32(x*(side+1)+z), uint32(side+1)
			if x < side && z < side {
				m.Indices = append(m.Indices, at, at+1, at+row+1, at, at+row+1, at+row)
			}
		}
	}
	return m
}

// sample is what the files in testdata were compiled from, in the folder "out" with cells of 8 m. Do not change it.
func sample() *asset.Model {
	paint, unused := []byte("not decoded by the compiler"), []byte("only on what is hidden")
	painted := asset.Material{
		Ambient: mgl32.Vec3{1, 2, 3}, Diffuse: mgl32.Vec3{4, 5, 6},
		Specular: mgl32.Vec3{7, 8, 9}, Emissive: mgl32.Vec3{10, 11, 12},
		Roughness: 0.1, Metallic: 0.2, Reflectivity: 0.3, Opacity: 0.4,
		Alpha: asset.AlphaCutout, Cutoff: 0.6, TwoSided: true, Unlit: true,
		Texture: asset.Texture{
			Name: asset.ContentName(paint), WrapU: asset.Clamp, WrapV: asset.Mirror, NearestTexels: true,
		},
		NormalMap:   asset.Texture{Name: "art/bumps é.png", WrapU: asset.Mirror},
		MetalMap:    asset.Texture{Name: "out/metal.png", WrapV: asset.Clamp},
		EmissiveMap: asset.Texture{Name: asset.ContentName(paint)},
	}
	secret := asset.DefaultMaterial()
	secret.Texture.Name = asset.ContentName(unused)
	box, offset := cube(), ground(1)
	offset.Origin = mgl64.Vec3{4, 0, -2}
	return &asset.Model{
		Images: map[string]asset.Embedded{
			painted.Texture.Name: {Label: "paint", Encoded: paint},
			secret.Texture.Name:  {Label: "unused", Encoded: unused},
		},
		Objects: []asset.Object{
			{Name: "yard", Parent: -1, Local: mgl64.Translate3D(-3, 0, 1), Surfaces: []asset.Surface{
				{Mesh: ground(2), Material: painted, MaterialName: "painted"}, {Mesh: &asset.Mesh{}, Material: secret},
			}},
			{Name: "crate", Parent: 0, Local: mgl64.Scale3D(-1, 2, 3), Surfaces: []asset.Surface{
				{Mesh: box, Material: painted, MaterialName: "painted"},
			}},
			{Name: "mat", Parent: 1, Local: mgl64.ShearX3D(0.25, 0.5), Surfaces: []asset.Surface{
				{Mesh: offset, Material: asset.DefaultMaterial(), MaterialName: "grey"},
			}},
			{Name: "shed", Parent: 0, Local: mgl64.Translate3D(40, 0, 0), Surfaces: []asset.Surface{
				{Mesh: box, Material: asset.DefaultMaterial(), MaterialName: "also grey"},
			}},
			{Name: "hidden", Parent: 0, Local: mgl64.Ident4(), Hidden: true},
			{Name: "under hidden", Parent: 4, Local: mgl64.Translate3D(0, 9, 0), Surfaces: []asset.Surface{
				{Mesh: box, Material: secret},
			}},
		},
	}
}

// placed is a visible surface in its model's space.
type placed struct {
	asset.Surface
	matrix, inverse mgl64.Mat4
}

type scenery []placed

func sceneryOf(m *asset.Model) (s scenery) {
	for i, p := range m.Placements() {
		for _, surface := range m.Objects[i].Surfaces {
			if !p.Hidden {
				matrix := p.Matrix.Mul4(mgl64.Translate3D(surface.Mesh.Origin.Elem()))
				inverse, _ := geom.Invert(&matrix)
				s = append(s, placed{surface, matrix, inverse})
			}
		}
	}
	return s
}

func (p *placed) corners(triangle int) [3]mgl64.Vec3 {
	a, b, c := p.Mesh.Triangle(triangle)
	return [3]mgl64.Vec3{geom.Point(&p.matrix, a), geom.Point(&p.matrix, b), geom.Point(&p.matrix, c)}
}

// spot is all that can be seen where a ray hits.
type spot struct {
	Distance     float64
	Normal       mgl64.Vec3
	UV           mgl64.Vec2
	Colour       mgl64.Vec4
	Material     asset.Material
	MaterialName string
}

func (s scenery) pick(ray geom.Ray) spot {
	best := spot{Distance: math.Inf(1)}
	for _, p := range s {
		m := p.Mesh
		hit, ok := m.BVH().Cast(ray.Transform(&p.inverse), best.Distance, geom.Fronts, nil)
		if !ok {
			continue
		}
		best = spot{Distance: hit.Distance, Material: p.Material, MaterialName: p.MaterialName}
		a, b, c := m.Triangle(hit.Triangle)
		for corner, weight := range []float64{1 - hit.U - hit.V, hit.U, hit.V} {
			v := m.Indices[3*hit.Triangle+corner]
			normal, colour := b.Sub(a).Cross(c.Sub(a)), [4]uint8{255, 255, 255, 255}
			if m.Normals != nil {
				normal = geom.Wide(m.Normals[v])
			}
			if m.UVs != nil {
				best.UV = best.UV.Add(mgl64.Vec2{float64(m.UVs[v][0]), float64(m.UVs[v][1])}.Mul(weight))
			}
			if m.Colours != nil {
				colour = m.Colours[v]
			}
			best.Normal = best.Normal.Add(p.inverse.Mat3().Transpose().Mul3x1(normal).Normalize().Mul(weight))
			for i := range colour {
				best.Colour[i] += weight * float64(colour[i]) / 255
			}
		}
	}
	return best
}

type totals struct {
	Triangles int
	Area      float64
	Bounds    geom.Box
}

func (s scenery) totals() totals {
	sum := totals{Bounds: geom.EmptyBox()}
	for _, p := range s {
		for i := range p.Mesh.Triangles() {
			c := p.corners(i)
			sum.Triangles++
			sum.Area += c[1].Sub(c[0]).Cross(c[2].Sub(c[0])).Len() / 2
			sum.Bounds = sum.Bounds.Extend(c[0]).Extend(c[1]).Extend(c[2])
		}
	}
	return sum
}

// checkAlike compares two models by their totals and by what rays see.
func checkAlike(t *testing.T, source, loaded *asset.Model) {
	t.Helper()
	want, got, near := sceneryOf(source), sceneryOf(loaded), cmpopts.EquateApprox(0, 2e-4)
	wantTotals, gotTotals := want.totals(), got.totals()
	wantTotals.Area, gotTotals.Area = 1, gotTotals.Area/wantTotals.Area
	if diff := cmp.Diff(wantTotals, gotTotals, near); diff != "" {
		t.Fatal(diff)
	}
	rnd, hits := rand.New(rand.NewPCG(1, 2)), 0
	for range 300 {
		p := want[rnd.IntN(len(want))]
		if p.Mesh.Triangles() == 0 {
			continue
		}
		c := p.corners(rnd.IntN(p.Mesh.Triangles()))
		target := c[0].Mul(0.2).Add(c[1].Mul(0.3)).Add(c[2].Mul(0.5))
		dir := mgl64.Vec3{rnd.NormFloat64(), rnd.NormFloat64(), rnd.NormFloat64()}.Normalize()
		if math.Abs(c[1].Sub(c[0]).Cross(c[2].Sub(c[0])).Normalize().Dot(dir)) < 0.5 {
			continue // A grazing ray magnifies rounding.
		}
		ray := geom.Ray{Origin: target.Sub(dir.Mul(5)), Dir: dir}
		seen := want.pick(ray)
		if diff := cmp.Diff(seen, got.pick(ray), near); diff != "" {
			t.Fatalf("%v: %s", ray, diff)
		}
		if seen.Distance < 6 {
			hits++
		}
	}
	if hits < 40 {
		t.Errorf("only %d rays hit", hits)
	}
}
