// Package ogre reads and writes the meshes and material scripts of the Ogre engine.
//
// The binary and the XML form of a mesh are parsed into one [mesh], so that they
// cannot disagree about strips, limits or materials. A mesh names its materials
// but not their files, so a [Library] searches the scripts nearby.
package ogre

import (
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// maxSubmeshes is as many as Ogre's 16-bit indices can tell apart.
const maxSubmeshes = 1 << 16

// mesh is a mesh file as Ogre sees it.
type mesh struct {
	shared    *geometry
	submeshes []*submesh
}

// geometry is a set of vertices. Each list is empty or has count entries.
type geometry struct {
	count     int
	positions []mgl32.Vec3
	normals   []mgl32.Vec3
	uvs       []mgl32.Vec2
	colours   [][4]uint8
	compactor polygons.Compactor
}

type submesh struct {
	material   string
	usesShared bool
	own        *geometry
	operation  operation
	indices    []uint32
	line       int
}

// operation is what a submesh's indices draw, by Ogre's numbers. The lower ones are points and lines.
type operation uint16

const (
	triangleList operation = 4 + iota
	triangleStrip
	triangleFan
)

// IsXML reports whether name is that of a mesh in its XML form.
func IsXML(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".mesh.xml") }

func parse(src *source.Source, data []byte) (*mesh, error) {
	if IsXML(src.Name) {
		return parseXML(src, data)
	}
	return parseBinary(src, data)
}

// Read reads a .mesh or a .mesh.xml file as one object, with a surface for each submesh.
func Read(src *source.Source, data []byte) error {
	m, err := parse(src, data)
	if err != nil {
		return err
	}
	name := path.Base(src.Name)
	if IsXML(name) {
		name = name[:len(name)-len(".xml")]
	}
	object := asset.Object{Name: strings.TrimSuffix(name, path.Ext(name)), Parent: -1, Local: mgl64.Ident4()}
	library, labels := NewLibrary(src, nil), m.labels()
	var vertices, triangles int
	for i, s := range m.submeshes {
		if s.operation < triangleList {
			src.Warnf(src.At(s.line), "points and lines are skipped")
			continue
		}
		cut, err := m.cut(s)
		if err != nil {
			return asset.Errorf(src.Name, s.line, "submesh %d: %v", i, err)
		}
		vertices += len(cut.Positions)
		if vertices > source.MaxVertices {
			return asset.Errorf(src.Name, s.line, "%s", source.TooMany("vertices", source.MaxVertices))
		}
		triangles += cut.Triangles()
		if triangles > source.MaxTriangles {
			return asset.Errorf(src.Name, s.line, "%s", source.TooMany("triangles", source.MaxTriangles))
		}
		if cut.Triangles() == 0 {
			continue
		}
		look, found := library.Material(src.At(s.line), s.material)
		if found && !look.Painted {
			cut.Colours = nil
		}
		surface := asset.Surface{Mesh: cut, Material: look.Material, MaterialName: labels[i]}
		object.Surfaces = append(object.Surfaces, surface)
	}
	src.Model.Objects = []asset.Object{object}
	return nil
}

// Labels returns, for each submesh of a file, the material name that [Read] gives its surface.
func Labels(src *source.Source, data []byte) ([]string, error) {
	m, err := parse(src, data)
	if err != nil {
		return nil, err
	}
	return m.labels(), nil
}

// labels names each submesh after its material. They are made unique, since a scene may override each separately.
func (m *mesh) labels() []string {
	labels, taken := make([]string, len(m.submeshes)), map[string]bool{"": true}
	for i, s := range m.submeshes {
		for labels[i] = s.material; taken[labels[i]]; {
			labels[i] += "~" + strconv.Itoa(i+1)
		}
		taken[labels[i]] = true
	}
	return labels
}

// cut returns a submesh's triangles with only the vertices that they use.
func (m *mesh) cut(s *submesh) (*asset.Mesh, error) {
	g := s.own
	if s.usesShared {
		g = m.shared
	}
	if g == nil && len(s.indices) == 0 {
		return &asset.Mesh{}, nil
	} else if g == nil || len(g.positions) != g.count {
		return nil, errors.New("its vertices are missing, or have no positions")
	}
	corners, err := s.triangles(g.count)
	if err != nil {
		return nil, err
	}
	for _, v := range corners {
		if int(v) >= g.count {
			return nil, fmt.Errorf("the index %d is out of range; there are %d vertices", v, g.count)
		}
	}
	used := g.compactor.Compact(corners, g.count)
	out := &asset.Mesh{
		Indices:   corners,
		Positions: pick(g.positions, used),
		Normals:   pick(g.normals, used),
		UVs:       pick(g.uvs, used),
		Colours:   pick(g.colours, used),
	}
	for i, n := range out.Normals {
		out.Normals[i] = polygons.UnitOrUp(geom.Wide(n))
	}
	return out, nil
}

func pick[T any](from []T, indices []uint32) []T {
	if len(from) == 0 {
		return nil
	}
	out := make([]T, len(indices))
	for i, v := range indices {
		out[i] = from[v]
	}
	return out
}

// triangles returns three indices for each triangle. It may return the submesh's own.
func (s *submesh) triangles(vertices int) ([]uint32, error) {
	indices := s.indices
	if len(indices) == 0 && !s.usesShared {
		// With no indices, Ogre draws the vertices in order.
		for v := range uint32(vertices) {
			indices = append(indices, v)
		}
	}
	if s.operation == triangleList {
		if len(indices)%3 != 0 {
			return nil, fmt.Errorf("%d indices do not make whole triangles", len(indices))
		}
		return indices, nil
	}
	if len(indices)-2 > source.MaxTriangles {
		return nil, errors.New(source.TooMany("triangles", source.MaxTriangles))
	}
	if s.operation == triangleFan {
		return polygons.Fan(indices), nil
	}
	return polygons.Strip(indices), nil
}

func channel(c float32) uint8 { return uint8(max(0, min(1, c))*255 + 0.5) }
