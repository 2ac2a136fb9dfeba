package bake

import (
	"iter"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/internal/polygons"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// slot says which vertex of the batch a source vertex became. It is valid only while its stamp equals
// Level.stamp, which saves clearing the slots for each piece.
type slot struct {
	stamp  int
	vertex uint32
}

// Meshes yields the cell's materials in ascending order, each with its mesh. Bake one cell of a level at a time.
func (c *Cell) Meshes() iter.Seq2[int, *asset.Mesh] {
	return func(yield func(int, *asset.Mesh) bool) {
		pieces := c.level.pieces
		for rest := c.triangles; len(rest) > 0; {
			b := batch{mesh: &asset.Mesh{}, frame: c.frame()}
			material, n := pieces[rest[0].piece].material, 0
			for ; n < len(rest) && pieces[rest[n].piece].material == material; n++ {
				m := pieces[rest[n].piece].mesh
				b.normals = b.normals || len(m.Normals) > 0
				b.uvs = b.uvs || len(m.UVs) > 0
				b.colours = b.colours || len(m.Colours) > 0
				b.secondUVs = b.secondUVs || len(m.SecondUVs) > 0
				b.tangents = b.tangents || len(m.Tangents) > 0
			}
			b.fill(c.level, rest[:n])
			rest = rest[n:]
			if !yield(material, b.mesh) {
				return
			}
		}
	}
}

// batch is a mesh in the making. It has every attribute that any of its sources has.
type batch struct {
	mesh                  *asset.Mesh
	frame                 frame
	normals, uvs, colours bool
	secondUVs, tangents   bool
}

func (b *batch) fill(l *Level, triangles []reference) {
	b.mesh.Origin = b.frame.origin
	b.mesh.Indices = make([]uint32, 0, 3*len(triangles))
	var p *piece
	var turn mgl64.Mat3
	for _, r := range triangles {
		if p != &l.pieces[r.piece] {
			p = &l.pieces[r.piece]
			turn = polygons.NormalMatrix(&p.matrix)
			l.stamp++
			if len(l.slots) < len(p.mesh.Positions) {
				l.slots = make([]slot, len(p.mesh.Positions))
			}
		}
		// Among smooth triangles, a flat one needs corners of its own to carry its normal.
		flat := b.normals && len(p.mesh.Normals) == 0
		for _, vertex := range p.corners(int(r.triangle)) {
			s := &l.slots[vertex]
			if flat || s.stamp != l.stamp {
				*s = slot{l.stamp, uint32(len(b.mesh.Positions))}
				b.add(p, vertex)
				if b.normals {
					b.mesh.Normals = append(b.mesh.Normals, p.normal(&turn, int(r.triangle), vertex))
				}
			}
			b.mesh.Indices = append(b.mesh.Indices, s.vertex)
		}
	}
}

func (b *batch) add(p *piece, vertex uint32) {
	m := b.mesh
	m.Positions = append(m.Positions, geom.Narrow(b.frame.offset(p.position(vertex))))
	var uv mgl32.Vec2
	if len(p.mesh.UVs) > 0 {
		uv = p.mesh.UVs[vertex]
	}
	if b.uvs {
		m.UVs = append(m.UVs, uv)
	}
	// The first set stands in for a second one that is missing.
	if len(p.mesh.SecondUVs) > 0 {
		uv = p.mesh.SecondUVs[vertex]
	}
	if b.secondUVs {
		m.SecondUVs = append(m.SecondUVs, uv)
	}
	if b.tangents {
		var tangent mgl32.Vec4
		if len(p.mesh.Tangents) > 0 {
			tangent = polygons.TurnedTangent(&p.matrix, p.mesh.Tangents[vertex])
		}
		m.Tangents = append(m.Tangents, tangent)
	}
	if b.colours {
		colour := [4]uint8{255, 255, 255, 255}
		if len(p.mesh.Colours) > 0 {
			colour = p.mesh.Colours[vertex]
		}
		m.Colours = append(m.Colours, colour)
	}
}

// normal returns a vertex's own normal if it has one, else its triangle's, else up.
func (p *piece) normal(turn *mgl64.Mat3, triangle int, vertex uint32) mgl32.Vec3 {
	if len(p.mesh.Normals) > 0 {
		if n := turn.Mul3x1(geom.Wide(p.mesh.Normals[vertex])); n.LenSqr() > 0 {
			return geom.Narrow(n.Normalize())
		}
	}
	t := p.triangle(triangle)
	if n := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])); n.LenSqr() > 0 {
		return geom.Narrow(n.Normalize())
	}
	return polygons.Up
}
