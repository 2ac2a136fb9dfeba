package compiled

import (
	"errors"
	"math"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/compiled/internal/wire"

	"github.com/go-gl/mathgl/mgl32"
)

func writeMesh(w *wire.Writer, m *asset.Mesh) {
	w.Float64s(m.Origin[:]...)
	w.Bool(m.Normals != nil)
	w.Bool(m.UVs != nil)
	w.Bool(m.Colours != nil)
	w.Bool(m.SecondUVs != nil)
	w.Bool(m.Tangents != nil)
	w.Int(len(m.Positions))
	wire.WriteArray(w, m.Positions)
	wire.WriteArray(w, m.Normals)
	wire.WriteArray(w, m.UVs)
	for _, colour := range m.Colours {
		*w = append(*w, colour[:]...)
	}
	wire.WriteArray(w, m.SecondUVs)
	wire.WriteArray(w, m.Tangents)
	w.Int(m.Triangles())
	wire.WriteArray(w, m.Indices)
	w.Bytes(m.BVH().AppendShape(nil))
}

func readMesh(r *wire.Reader, version int) *asset.Mesh {
	m := &asset.Mesh{}
	r.Float64s(m.Origin[:])
	normals, uvs, colours := r.Bool(), r.Bool(), r.Bool()
	var secondUVs, tangents bool
	if version > 1 {
		secondUVs, tangents = r.Bool(), r.Bool()
	}
	vertices := r.Count(12)
	m.Positions = wire.ReadArray[mgl32.Vec3](r, vertices)
	if normals {
		m.Normals = wire.ReadArray[mgl32.Vec3](r, vertices)
	}
	if uvs {
		m.UVs = wire.ReadArray[mgl32.Vec2](r, vertices)
	}
	if colours {
		data := r.Take(vertices, 4)
		m.Colours = make([][4]uint8, len(data)/4)
		for i := range m.Colours {
			m.Colours[i] = [4]uint8(data[4*i:])
		}
	}
	if secondUVs {
		m.SecondUVs = wire.ReadArray[mgl32.Vec2](r, vertices)
	}
	if tangents {
		m.Tangents = wire.ReadArray[mgl32.Vec4](r, vertices)
	}
	m.Indices = wire.ReadArray[uint32](r, 3*r.Count(12))
	r.Fail(checkMesh(m))
	r.Fail(m.RestoreBVH(r.Bytes()))
	return m
}

func checkMesh(m *asset.Mesh) error {
	if len(m.Indices) == 0 {
		return errors.New("a surface has no triangles")
	}
	for _, vertex := range m.Indices {
		if uint(vertex) >= uint(len(m.Positions)) {
			return errors.New("a triangle refers to a vertex that does not exist")
		}
	}
	for i := range m.Positions {
		p := &m.Positions[i]
		if sum := float64(p[0]) + float64(p[1]) + float64(p[2]); math.IsNaN(sum) || math.IsInf(sum, 0) {
			return errors.New("a position is not finite")
		}
	}
	return nil
}

// measure returns the bounds and the number of some surfaces' triangles.
func measure(surfaces []asset.Surface) Cell {
	c := Cell{Bounds: geom.EmptyBox()}
	for _, s := range surfaces {
		b := s.Mesh.Bounds()
		c.Bounds = c.Bounds.Union(geom.Box{Min: b.Min.Add(s.Mesh.Origin), Max: b.Max.Add(s.Mesh.Origin)})
		c.Triangles += s.Mesh.Triangles()
	}
	return c
}
