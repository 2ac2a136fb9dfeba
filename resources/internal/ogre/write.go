package ogre

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strings"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// chunkWriter writes a little-endian mesh.
type chunkWriter struct {
	out                 []byte
	bounds              geom.Box
	radius              float64
	vertices, triangles int
}

func (w *chunkWriter) shorts(values ...uint16) {
	for _, v := range values {
		w.out = binary.LittleEndian.AppendUint16(w.out, v)
	}
}

func (w *chunkWriter) long(v uint32) { w.out = binary.LittleEndian.AppendUint32(w.out, v) }

func (w *chunkWriter) floats(values ...float32) {
	for _, v := range values {
		w.long(math.Float32bits(v))
	}
}

// begin starts a chunk, and returns the function that ends it by filling in its length.
func (w *chunkWriter) begin(id uint16) (end func()) {
	start := len(w.out)
	w.shorts(id, 0, 0)
	return func() { binary.LittleEndian.PutUint32(w.out[start+2:], uint32(len(w.out)-start)) }
}

// EncodeMesh returns all of a model's surfaces, in the model's space, as one mesh.
// It writes version 1.100 of the format, that of Ogre 1.10 and later.
func EncodeMesh(model *asset.Model) ([]byte, error) {
	w := chunkWriter{bounds: geom.EmptyBox()}
	w.shorts(headerChunk)
	w.out = append(w.out, "[MeshSerializer_v1.100]\n"...)
	endMesh := w.begin(meshChunk)
	w.out = append(w.out, 0)
	submeshes := 0
	for i, place := range model.Placements() {
		for _, s := range model.Objects[i].Surfaces {
			if s.Mesh.Triangles() == 0 {
				continue
			}
			m := placed(s.Mesh, place.Matrix)
			w.vertices += len(m.Positions)
			w.triangles += m.Triangles()
			submeshes++
			switch {
			case max(w.vertices, w.triangles) > min(source.MaxVertices, source.MaxTriangles):
				return nil, errors.New(source.TooMany("vertices or triangles for one mesh", source.MaxVertices))
			case submeshes >= maxSubmeshes:
				return nil, errors.New(source.TooMany("surfaces for one mesh", maxSubmeshes-1))
			}
			w.submesh(m, s.MaterialName, &s.Material)
		}
	}
	if submeshes == 0 || !(w.radius <= lines.MaxNumber) {
		return nil, errors.New("a mesh needs triangles, whose corners single precision can hold")
	}
	end := w.begin(boundsChunk)
	lo, hi := geom.Narrow(w.bounds.Min), geom.Narrow(w.bounds.Max)
	w.floats(lo[0], lo[1], lo[2], hi[0], hi[1], hi[2], float32(w.radius))
	end()
	endMesh()
	return w.out, nil
}

// placed returns a mesh moved by a matrix, with normals, since Ogre lights nothing that lacks them.
func placed(m *asset.Mesh, matrix mgl64.Mat4) *asset.Mesh {
	out := &asset.Mesh{
		Positions: slices.Clone(m.Positions),
		Normals:   slices.Clone(m.Normals),
		UVs:       m.UVs,
		Colours:   m.Colours,
		Indices:   slices.Clone(m.Indices),
	}
	if m.Normals == nil {
		out.Positions = pick(m.Positions, m.Indices)
		out.UVs = pick(m.UVs, m.Indices)
		out.Colours = pick(m.Colours, m.Indices)
		out.Indices = each(len(m.Indices), func(i int) uint32 { return uint32(i) })
		out.Normals = each(len(m.Indices), func(i int) mgl32.Vec3 {
			a, b, c := m.Triangle(i / 3)
			return polygons.Unit(b.Sub(a).Cross(c.Sub(a)))
		})
	}
	turn := polygons.NormalMatrix(&matrix)
	if geom.Mirrors(&matrix) {
		for t := out.Indices; len(t) >= 3; t = t[3:] {
			t[1], t[2] = t[2], t[1]
		}
	}
	for i, p := range out.Positions {
		out.Positions[i] = geom.Narrow(geom.Point(&matrix, geom.Wide(p).Add(m.Origin)))
		out.Normals[i] = polygons.UnitOrUp(turn.Mul3x1(geom.Wide(out.Normals[i])))
	}
	return out
}

func (w *chunkWriter) submesh(m *asset.Mesh, name string, material *asset.Material) {
	defer w.begin(submeshChunk)()
	w.out = append(append(w.out, strings.ReplaceAll(name, "\n", " ")...), '\n', 0)
	w.long(uint32(len(m.Indices)))
	if len(m.Positions) > math.MaxUint16 {
		w.out = append(w.out, 1)
		for _, index := range m.Indices {
			w.long(index)
		}
	} else {
		w.out = append(w.out, 0)
		for _, index := range m.Indices {
			w.shorts(uint16(index))
		}
	}
	w.geometry(m, material)
	end := w.begin(operationChunk)
	w.shorts(uint16(triangleList))
	end()
}

func (w *chunkWriter) geometry(m *asset.Mesh, material *asset.Material) {
	defer w.begin(geometryChunk)()
	w.long(uint32(len(m.Positions)))
	var stride uint16
	declare := func(kind, semantic, size uint16) {
		defer w.begin(elementChunk)()
		w.shorts(0, kind, semantic, stride, 0)
		stride += size
	}
	end := w.begin(declarationChunk)
	declare(float3Type, positionSemantic, 12)
	declare(float3Type, normalSemantic, 12)
	if m.Colours != nil {
		declare(abgrType, colourSemantic, 4)
	}
	if m.UVs != nil {
		declare(float2Type, uvSemantic, 8)
	}
	end()
	defer w.begin(bufferChunk)()
	w.shorts(0, stride)
	defer w.begin(bufferDataChunk)()
	// In Ogre, vertex colours replace the material's colour, so that is multiplied into them.
	red, green, blue := material.Diffuse.Elem()
	tint := [4]float64{asset.SRGB(red), asset.SRGB(green), asset.SRGB(blue), float64(material.Opacity)}
	for i, p := range m.Positions {
		w.bounds = w.bounds.Extend(geom.Wide(p))
		w.radius = max(w.radius, geom.Wide(p).Len())
		w.floats(p[0], p[1], p[2], m.Normals[i][0], m.Normals[i][1], m.Normals[i][2])
		for c := 0; m.Colours != nil && c < 4; c++ {
			w.out = append(w.out, channel(float32(tint[c])*float32(m.Colours[i][c])/255))
		}
		if m.UVs != nil {
			w.floats(m.UVs[i][0], m.UVs[i][1])
		}
	}
}
