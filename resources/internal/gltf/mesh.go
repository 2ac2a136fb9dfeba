package gltf

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

type mesh struct {
	Name       string       `json:"name"`
	Primitives []*primitive `json:"primitives"`
}

type primitive struct {
	gltf.Primitive
	Mode *mode `json:"mode"`
}

// mode says how a primitive's vertices are joined. Those below triangles are points and lines.
type mode uint

const (
	triangles mode = 4 + iota
	triangleStrip
	triangleFan
)

// absent is the index of an accessor that a primitive does not have.
const absent = math.MinInt

// meshKey is all that a mesh is made from, so primitives that differ only in material share one.
type meshKey struct {
	position, normal, uv, colour, indices int
	mode                                  mode
	mapping                               mapping
}

// mesh returns the surfaces of a mesh, the same ones for every node that shows it.
func (r *reader) mesh(from item, index int) ([]asset.Surface, error) {
	if surfaces, ok := r.surfaces[index]; ok {
		return surfaces, nil
	}
	mesh, at, err := follow(r, from, "meshes", r.Meshes, index)
	if err != nil {
		return nil, err
	}
	var surfaces []asset.Surface
	for _, p := range mesh.Primitives {
		if p == nil {
			return nil, r.errorf(at, "a primitive is null")
		}
		surface, err := r.primitive(at, p)
		if err != nil {
			return nil, err
		}
		if surface.Mesh != nil {
			surfaces = append(surfaces, surface)
		}
	}
	r.surfaces[index] = surfaces
	return surfaces, nil
}

// primitive returns a surface, which has no mesh if there are no triangles.
func (r *reader) primitive(at item, p *primitive) (asset.Surface, error) {
	mode := *cmp.Or(p.Mode, new(triangles))
	if mode > triangleFan {
		return asset.Surface{}, r.errorf(at, "mode %d is unknown", mode)
	}
	if mode < triangles {
		r.warnf(at, "lines and points are skipped")
		return asset.Surface{}, nil
	}
	if len(p.Targets) > 0 {
		r.warnf(at, "morph targets are skipped")
	}
	accessorOf := func(name string) int {
		if i, ok := p.Attributes[name]; ok {
			return i
		}
		return absent
	}
	if accessorOf(gltf.POSITION) == absent {
		r.warnf(at, "primitives with no POSITION are skipped")
		return asset.Surface{}, nil
	}
	m := &material{look: asset.DefaultMaterial(), mapping: unmapped}
	var err error
	if p.Material != nil {
		m, err = r.material(at, *p.Material)
		if err != nil {
			return asset.Surface{}, err
		}
	} else if accessorOf(gltf.COLOR_0) != absent {
		m.look.Diffuse = mgl32.Vec3{1, 1, 1}
	}
	key := meshKey{
		accessorOf(gltf.POSITION), accessorOf(gltf.NORMAL), accessorOf("TEXCOORD_" + strconv.Itoa(m.mapping.set)),
		accessorOf(gltf.COLOR_0), absent, mode, m.mapping,
	}
	if p.Indices != nil {
		key.indices = *p.Indices
	}
	mesh, ok := r.meshes[key]
	if !ok {
		mesh, err = r.build(at, key)
		r.meshes[key] = mesh
	}
	return asset.Surface{Mesh: mesh, Material: m.look, MaterialName: m.name}, err
}

// build returns a mesh, or nil if it has no triangles.
func (r *reader) build(at item, key meshKey) (*asset.Mesh, error) {
	positions, err := r.attribute(at, key.position, gltf.POSITION, gltf.AccessorVec3)
	if err != nil {
		return nil, err
	}
	count := len(positions.values) / 3
	optional := func(index int, use string, types ...gltf.AccessorType) (a attribute) {
		if index != absent && err == nil {
			a, err = r.attribute(at, index, use, types...)
			if err == nil && len(a.values) < count*a.width {
				err = r.errorf(at, "%s has %d elements, but POSITION has %d", use, len(a.values)/a.width, count)
			}
		}
		return a
	}
	normals := optional(key.normal, gltf.NORMAL, gltf.AccessorVec3)
	// assimp writes three numbers where its source had three.
	uvs := optional(key.uv, "TEXCOORD", gltf.AccessorVec2, gltf.AccessorVec3)
	colours := optional(key.colour, gltf.COLOR_0, gltf.AccessorVec3, gltf.AccessorVec4)
	if err != nil {
		return nil, err
	}
	indices, err := r.triangleList(at, key, count)
	if err != nil || len(indices) == 0 {
		return nil, err
	}
	used := r.compactor.Compact(indices, count)
	if err := r.spend(at, &r.vertices, len(used), source.MaxVertices, "vertices"); err != nil {
		return nil, err
	}
	unitNormal := func(v []float32) mgl32.Vec3 { return polygons.Unit(geom.Wide(mgl32.Vec3(v))) }
	m := &asset.Mesh{
		Indices:   indices,
		Positions: gather(positions, used, func(v []float32) mgl32.Vec3 { return mgl32.Vec3(v) }),
		Normals:   gather(normals, used, unitNormal),
		UVs:       gather(uvs, used, key.mapping.apply),
		Colours:   gather(colours, used, toSRGB),
	}
	mendNormals(m)
	recentre(m)
	return m, nil
}

// triangleList returns three indices for each triangle of a primitive that has count vertices.
func (r *reader) triangleList(at item, key meshKey, count int) ([]uint32, error) {
	charge := func(corners int) error {
		if key.mode != triangles {
			return r.spend(at, &r.triangles, max(0, corners-2), source.MaxTriangles, "triangles")
		}
		if corners%3 != 0 {
			return r.errorf(at, "a list of triangles has %d corners, which is no multiple of 3", corners)
		}
		return r.spend(at, &r.triangles, corners/3, source.MaxTriangles, "triangles")
	}
	var corners []uint32
	if key.indices == absent {
		if err := charge(count); err != nil {
			return nil, err
		}
		corners = make([]uint32, count)
		for i := range corners {
			corners[i] = uint32(i)
		}
	} else {
		a, where, err := r.accessor(at, key.indices, "indices", gltf.AccessorScalar)
		if err != nil {
			return nil, err
		}
		if !a.ComponentType.isIndex() {
			return nil, r.errorf(where, "indices must be unsigned integers")
		}
		corners, err = decode(r, where, a, func() error { return charge(a.Count) }, a.ComponentType.index)
		if err != nil {
			return nil, err
		}
		for _, i := range corners {
			if int(i) >= count {
				return nil, r.errorf(where, "index %d is out of range; the primitive has %d vertices", i, count)
			}
		}
	}
	switch key.mode {
	case triangleStrip:
		return polygons.Strip(corners), nil
	case triangleFan:
		return polygons.Fan(corners), nil
	}
	return corners, nil
}

func gather[T any](a attribute, used []uint32, convert func([]float32) T) []T {
	if a.values == nil {
		return nil
	}
	out := make([]T, len(used))
	for i, vertex := range used {
		out[i] = convert(a.at(vertex))
	}
	return out
}

func toSRGB(linear []float32) [4]uint8 {
	colour := [4]uint8{3: 255}
	for i, c := range linear {
		value := float64(max(0, min(1, c)))
		if i < 3 {
			value = asset.SRGB(float32(value))
		}
		colour[i] = uint8(value*255 + 0.5)
	}
	return colour
}

// mendNormals replaces each zero normal with the normal of a triangle that uses the vertex.
func mendNormals(m *asset.Mesh) {
	if !slices.Contains(m.Normals, mgl32.Vec3{}) {
		return
	}
	for k, i := range m.Indices {
		if m.Normals[i] == (mgl32.Vec3{}) {
			a, b, c := m.Triangle(k / 3)
			m.Normals[i] = polygons.Unit(b.Sub(a).Cross(c.Sub(a)))
		}
	}
	for i, n := range m.Normals {
		if n == (mgl32.Vec3{}) {
			m.Normals[i] = polygons.Up
		}
	}
}

// recentre sets the Origin of a mesh that lies far out, so that drawing it loses no more precision than the file has.
func recentre(m *asset.Mesh) {
	bounds := geom.EmptyBox()
	for _, p := range m.Positions {
		bounds = bounds.Extend(geom.Wide(p))
	}
	m.Origin = polygons.Origin(bounds)
	if m.Origin != (mgl64.Vec3{}) {
		for i, p := range m.Positions {
			m.Positions[i] = geom.Narrow(geom.Wide(p).Sub(m.Origin))
		}
	}
}
