package formats_test

import (
	"errors"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// files makes a file system of names and contents in turn.
func files(pairs ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		fsys[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return fsys
}

// read returns the model in the first of some files, having checked that it is well formed.
func read(t *testing.T, pairs ...string) *asset.Model {
	t.Helper()
	model, err := formats.ReadModel(files(pairs...), pairs[0], nil)
	if err != nil {
		t.Fatal(err)
	}
	checkModel(t, model)
	return model
}

// refuse fails unless reading the first of some files gives a problem that starts with want.
func refuse(t *testing.T, want string, pairs ...string) {
	t.Helper()
	_, err := formats.ReadModel(files(pairs...), pairs[0], nil)
	if p, ok := errors.AsType[asset.Problem](err); !ok || !strings.HasPrefix(p.Error(), want) {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

// edit replaces the first old in text, which must hold it.
func edit(t *testing.T, text, old, new string) string {
	t.Helper()
	if !strings.Contains(text, old) {
		t.Fatalf("no %q to replace", old)
	}
	return strings.Replace(text, old, new, 1)
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	options := cmp.Options{cmpopts.EquateApprox(0, 1e-4), cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(asset.Mesh{})}
	if diff := cmp.Diff(want, got, options); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func problems(m *asset.Model) []string {
	var all []string
	for _, p := range m.Problems {
		all = append(all, string(p.Severity)+" "+p.Error())
	}
	return all
}

func names(m *asset.Model) []string {
	var all []string
	for _, o := range m.Objects {
		all = append(all, o.Name)
	}
	return all
}

func firstSurface(m *asset.Model) asset.Surface {
	for _, o := range m.Objects {
		if len(o.Surfaces) > 0 {
			return o.Surfaces[0]
		}
	}
	return asset.Surface{}
}

// eachTriangle visits every triangle in model space.
func eachTriangle(m *asset.Model, visit func(object int, a, b, c mgl64.Vec3)) {
	for i, p := range m.Placements() {
		for _, s := range m.Objects[i].Surfaces {
			place := func(v mgl64.Vec3) mgl64.Vec3 { return geom.Point(&p.Matrix, v.Add(s.Mesh.Origin)) }
			for k := range s.Mesh.Triangles() {
				a, b, c := s.Mesh.Triangle(k)
				visit(i, place(a), place(b), place(c))
			}
		}
	}
}

type measures struct {
	Triangles int
	Area      float64
	Bounds    geom.Box
}

func measure(m *asset.Model) measures {
	out := measures{Bounds: geom.EmptyBox()}
	eachTriangle(m, func(_ int, a, b, c mgl64.Vec3) {
		out.Triangles++
		out.Area += b.Sub(a).Cross(c.Sub(a)).Len() / 2
		out.Bounds = out.Bounds.Extend(a).Extend(b).Extend(c)
	})
	return out
}

// seenAt returns the name of the nearest object whose front a ray along -Z meets at x, y.
func seenAt(m *asset.Model, x, y float64) string {
	name, nearest := "", math.Inf(-1)
	eachTriangle(m, func(object int, a, b, c mgl64.Vec3) {
		left := func(p, q mgl64.Vec3) bool { return q.Sub(p).Cross(mgl64.Vec3{x, y, 0}.Sub(p))[2] >= 0 }
		if left(a, b) && left(b, c) && left(c, a) && a[2] > nearest {
			name, nearest = m.Objects[object].Name, a[2]
		}
	})
	return name
}

// checkModel fails unless a model keeps the promises of package asset.
func checkModel(t *testing.T, m *asset.Model) {
	t.Helper()
	finite := func(what string, values ...float32) {
		for _, x := range values {
			if math.IsNaN(float64(x)) || math.IsInf(float64(x), 0) {
				t.Fatalf("%s holds %v", what, x)
			}
		}
	}
	for i, o := range m.Objects {
		if o.Parent < -1 || o.Parent >= i {
			t.Fatalf("object %d has parent %d", i, o.Parent)
		}
		for _, s := range o.Surfaces {
			mesh, look := s.Mesh, s.Material
			if len(mesh.Indices) == 0 || len(mesh.Indices)%3 != 0 {
				t.Fatalf("%d indices", len(mesh.Indices))
			}
			for _, n := range []int{len(mesh.Normals), len(mesh.UVs), len(mesh.Colours)} {
				if n != 0 && n != len(mesh.Positions) {
					t.Fatalf("an attribute has %d entries for %d positions", n, len(mesh.Positions))
				}
			}
			for _, index := range mesh.Indices {
				finite("a position", mesh.Positions[index][:]...)
			}
			for _, uv := range mesh.UVs {
				finite("a UV", uv[:]...)
			}
			for _, n := range mesh.Normals {
				if !(math.Abs(float64(n.Len())-1) < 1e-4) {
					t.Fatalf("normal %v is not of length 1", n)
				}
			}
			finite("a material's colour", look.Diffuse.Len(), look.Specular.Len(), look.Emissive[0])
			finite("a material", look.Roughness, look.Metallic, look.Opacity, look.Cutoff)
			for _, texture := range look.Maps() {
				if _, ok := m.Images[texture.Name]; asset.IsContentName(texture.Name) && !ok {
					t.Fatalf("no image %s", texture.Name)
				}
			}
		}
	}
}
