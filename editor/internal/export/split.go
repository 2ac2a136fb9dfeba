package export

import (
	"math"

	"diorama/resources/asset"
)

// maxShortVertices is the most vertices of a mesh that is written with 16-bit indices.
const maxShortVertices = math.MaxUint16 - 1

// split returns a surface in as many pieces as the engine's indices need.
func (e *exporter) split(s asset.Surface) (surfaces []asset.Surface) {
	if !e.traits.shortIndices || len(s.Mesh.Positions) <= maxShortVertices {
		return []asset.Surface{s}
	}
	if e.pieces[s.Mesh] == nil {
		e.pieces[s.Mesh] = splitMesh(s.Mesh)
	}
	for _, mesh := range e.pieces[s.Mesh] {
		piece := s
		piece.Mesh = mesh
		surfaces = append(surfaces, piece)
	}
	return surfaces
}

// splitMesh cuts a mesh's triangles into runs that each use no more than maxShortVertices.
func splitMesh(m *asset.Mesh) (pieces []*asset.Mesh) {
	for rest := m.Indices; len(rest) >= 3; {
		var vertices, indices []uint32
		renumbered := make(map[uint32]uint32, maxShortVertices)
		for ; len(rest) >= 3 && len(vertices)+3 <= maxShortVertices; rest = rest[3:] {
			for _, vertex := range rest[:3] {
				if _, known := renumbered[vertex]; !known {
					renumbered[vertex] = uint32(len(vertices))
					vertices = append(vertices, vertex)
				}
				indices = append(indices, renumbered[vertex])
			}
		}
		pieces = append(pieces, &asset.Mesh{
			Origin:    m.Origin,
			Positions: gather(m.Positions, vertices),
			Normals:   gather(m.Normals, vertices),
			UVs:       gather(m.UVs, vertices),
			SecondUVs: gather(m.SecondUVs, vertices),
			Tangents:  gather(m.Tangents, vertices),
			Colours:   gather(m.Colours, vertices),
			Indices:   indices,
		})
	}
	return pieces
}

// gather returns the values of some vertices, or nil if the mesh lacks the attribute.
func gather[T any](attribute []T, vertices []uint32) (values []T) {
	if attribute == nil {
		return nil
	}
	values = make([]T, len(vertices))
	for i, vertex := range vertices {
		values[i] = attribute[vertex]
	}
	return values
}
