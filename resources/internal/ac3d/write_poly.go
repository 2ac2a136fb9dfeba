package ac3d

import (
	"fmt"
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// vertex is the key by which corners are merged. The format has no normals: readers smooth across
// shared vertices, so a sharp edge needs separate ones. A flat face's normal is zero here.
type vertex struct {
	position mgl64.Vec3
	normal   mgl32.Vec3
}

// poly writes the rest of an object: its surfaces, after a linear transform.
func (w *writer) poly(texture string, surfaces []asset.Surface, linear mgl64.Mat3) {
	order := [3]int{0, 1, 2}
	if linear.Det() < 0 {
		order = [3]int{0, 2, 1}
	}
	// Small things need more decimals than large ones.
	extent := 0.0
	for _, s := range surfaces {
		extent = max(extent, s.Mesh.Bounds().Transform(new(linear.Mat4())).Size().Len())
	}
	decimals := int(max(6, min(30, 7-math.Log10(extent))))
	var vertices, faces []byte
	numbers, vertexCount, count := map[vertex]int{}, 0, 0
	for _, s := range surfaces {
		m, material := s.Mesh, w.material(&s)
		for t := range m.Triangles() {
			flags := kindPolygon
			if s.Material.TwoSided {
				flags |= flagTwoSided
			}
			if isSmooth(m, t) {
				flags |= flagSmooth
			}
			faces = fmt.Appendf(faces, "SURF %#x\nmat %d\nrefs 3\n", flags, material)
			var used [3]int
			for n, corner := range order {
				i := m.Indices[3*t+corner]
				v := vertex{position: linear.Mul3x1(geom.Wide(m.Positions[i]).Add(m.Origin))}
				if flags&flagSmooth != 0 {
					v.normal = m.Normals[i]
				}
				number, ok := numbers[v]
				// Readers drop or refuse a face that repeats a vertex.
				if !ok || slices.Contains(used[:n], number) {
					number = vertexCount
					vertexCount++
					numbers[v] = number
					x, y, z := v.position.Elem()
					vertices = fmt.Appendf(vertices, "%s %s %s\n",
						short(x, decimals), short(y, decimals), short(z, decimals))
				}
				used[n] = number
				uv := mgl32.Vec2{0, 1}
				if m.UVs != nil {
					uv = m.UVs[i]
				}
				faces = fmt.Appendf(faces, "%d %s %s\n", number, short(float64(uv[0]), 6), short(1-float64(uv[1]), 6))
			}
			count++
		}
	}
	if texture != "" {
		w.printf("texture \"%s\"\n", texture)
	}
	w.printf("crease 179\nnumvert %d\n%snumsurf %d\n%skids 0\n", vertexCount, vertices, count, faces)
}

// isSmooth reports whether a triangle's normals differ from that of its plane.
func isSmooth(m *asset.Mesh, triangle int) bool {
	if m.Normals == nil {
		return false
	}
	a, b, c := m.Triangle(triangle)
	face := b.Sub(a).Cross(c.Sub(a))
	for _, i := range m.Indices[3*triangle:][:3] {
		if geom.Wide(m.Normals[i]).Dot(face) < 0.9999*face.Len() {
			return true
		}
	}
	return false
}
