package pose

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/internal/polygons"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Deformer says how joints and morph targets move each vertex of one mesh.
type Deformer struct {
	Influences []Influence
	Targets    []Target
}

// Influence has, for each vertex, four indices into a skin's joints, and how much each of them counts.
type Influence struct{ Joints, Weights []mgl32.Vec4 }

// Target has what a morph target adds to each vertex, at a weight of 1. Any of the lists may be nil.
type Target struct{ Positions, Normals, Tangents []mgl32.Vec3 }

// numbers returns how many numbers the deformer holds.
func (d *Deformer) numbers() (count int) {
	for _, influence := range d.Influences {
		count += 8 * len(influence.Joints)
	}
	for _, t := range d.Targets {
		count += 3 * (len(t.Positions) + len(t.Normals) + len(t.Tangents))
	}
	return count
}

// vertex is a vertex on its way from one mesh to another.
type vertex struct{ position, normal, tangent mgl64.Vec3 }

// apply returns a mesh morphed by weights, and then moved by joints. It returns the mesh itself if neither
// changes it, or if the result would not be finite.
func (d *Deformer) apply(m *asset.Mesh, weights []float64, joints []mgl64.Mat4) *asset.Mesh {
	var active []int
	for i, weight := range weights[:min(len(weights), len(d.Targets))] {
		if weight != 0 {
			active = append(active, i)
		}
	}
	isSkinned := len(joints) > 0 && len(d.Influences) > 0
	if !isSkinned && active == nil {
		return m
	}
	out := &asset.Mesh{
		Positions: slices.Clone(m.Positions),
		Normals:   slices.Clone(m.Normals),
		Tangents:  slices.Clone(m.Tangents),
		UVs:       m.UVs,
		SecondUVs: m.SecondUVs,
		Colours:   m.Colours,
		Indices:   m.Indices,
	}
	mirrored := 0
	for i := range m.Positions {
		v, skin := vertexOf(m, i), mgl64.Ident4()
		for _, target := range active {
			d.Targets[target].add(&v, i, weights[target])
		}
		if isSkinned {
			skin = d.blend(i, joints)
		}
		if !store(out, i, &v, &skin) {
			return m
		}
		if geom.Mirrors(&skin) {
			mirrored++
		}
	}
	// Joints that mirror the mesh would turn it inside out.
	if 2*mirrored > len(m.Positions) {
		out.Indices = slices.Clone(m.Indices)
		for triangle := range slices.Chunk(out.Indices, 3) {
			slices.Reverse(triangle)
		}
	}
	polygons.Recentre(out)
	return out
}

func vertexOf(m *asset.Mesh, i int) vertex {
	v := vertex{position: geom.Wide(m.Positions[i]).Add(m.Origin)}
	if m.Normals != nil {
		v.normal = geom.Wide(m.Normals[i])
	}
	if m.Tangents != nil {
		v.tangent = geom.Wide(m.Tangents[i].Vec3())
	}
	return v
}

// store makes v, under a matrix, vertex i of a mesh. It reports whether the numbers fit.
func store(m *asset.Mesh, i int, v *vertex, matrix *mgl64.Mat4) bool {
	position := geom.Point(matrix, v.position)
	m.Positions[i] = geom.Narrow(position)
	size := position.Len()
	if m.Normals != nil {
		normal := polygons.NormalMatrix(matrix).Mul3x1(v.normal)
		m.Normals[i] = polygons.UnitOrUp(normal)
		size += normal.Len()
	}
	if m.Tangents != nil {
		m.Tangents[i] = polygons.TurnedTangent(matrix, geom.Narrow(v.tangent).Vec4(m.Tangents[i][3]))
		size += v.tangent.Len()
	}
	return size <= math.MaxFloat32/4
}

// add adds a share of the target's offsets for vertex i to v.
func (t *Target) add(v *vertex, i int, weight float64) {
	if t.Positions != nil {
		v.position = v.position.Add(geom.Wide(t.Positions[i]).Mul(weight))
	}
	if t.Normals != nil {
		v.normal = v.normal.Add(geom.Wide(t.Normals[i]).Mul(weight))
	}
	if t.Tangents != nil {
		v.tangent = v.tangent.Add(geom.Wide(t.Tangents[i]).Mul(weight))
	}
}

// blend returns the weighted mean of the matrices of vertex i's joints. A vertex with none follows the first joint.
func (d *Deformer) blend(i int, joints []mgl64.Mat4) (mean mgl64.Mat4) {
	total := 0.0
	for _, influence := range d.Influences {
		for k, weight := range influence.Weights[i] {
			joint := float64(influence.Joints[i][k])
			if weight <= 0 || joint < 0 || joint >= float64(len(joints)) {
				continue
			}
			for element, x := range &joints[int(joint)] {
				mean[element] += float64(weight) * x
			}
			total += float64(weight)
		}
	}
	if total == 0 {
		return joints[0]
	}
	return mean.Mul(1 / total)
}
