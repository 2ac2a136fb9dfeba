package gltf

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/pose"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
)

type mesh struct {
	Name       string       `json:"name"`
	Primitives []*primitive `json:"primitives"`
	Weights    []float64    `json:"weights"`
}

type primitive struct {
	gltf.Primitive
	Mode *mode `json:"mode"`
}

// accessorOf returns the index of an attribute's accessor, or absent.
func (p *primitive) accessorOf(name string) int {
	if i, ok := p.Attributes[name]; ok {
		return i
	}
	return absent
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
	position, normal, tangent, colour, indices int
	mode                                       mode
	uvs                                        [2]uvSource
	// deformed is the primitive itself if it has joints or morph targets, and otherwise nil.
	deformed *primitive
}

// uvSource is what one set of a mesh's texture coordinates is made from.
type uvSource struct {
	accessor int
	mapping  mapping
}

// geometry is a mesh as the file has it, and how joints and morph targets move it, if they do.
type geometry struct {
	mesh     *asset.Mesh
	deformer *pose.Deformer
}

// shape is one of the file's meshes. Every node that shows it shares its surfaces.
type shape struct {
	surfaces []asset.Surface
	// deformers has an element for each surface, which is nil if that is rigid.
	deformers []*pose.Deformer
	weights   []float64
}

func (r *reader) shape(from item, index int) (*shape, error) {
	if s, ok := r.shapes[index]; ok {
		return s, nil
	}
	mesh, at, err := follow(r, from, "meshes", r.Meshes, index)
	if err != nil {
		return nil, err
	}
	s := &shape{weights: mesh.Weights}
	for _, p := range mesh.Primitives {
		if p == nil {
			return nil, r.errorf(at, "a primitive is null")
		}
		if err := r.addPrimitive(s, at, p); err != nil {
			return nil, err
		}
	}
	r.shapes[index] = s
	return s, nil
}

// addPrimitive adds a surface to a shape, unless the primitive has no triangles.
func (r *reader) addPrimitive(s *shape, at item, p *primitive) error {
	switch mode := *cmp.Or(p.Mode, new(triangles)); {
	case mode > triangleFan:
		return r.errorf(at, "mode %d is unknown", mode)
	case mode < triangles:
		r.warnf(at, source.SkippedPoints)
		return nil
	case p.accessorOf(gltf.POSITION) == absent:
		r.warnf(at, "primitives with no POSITION are skipped")
		return nil
	}
	p, err := r.uncompressed(at, p)
	if p == nil || err != nil {
		return err
	}
	m := newMaterial("")
	if p.Material != nil {
		m, err = r.material(at, *p.Material)
		if err != nil {
			return err
		}
	} else if p.accessorOf(gltf.COLOR_0) != absent {
		m.look.Diffuse = mgl32.Vec3{1, 1, 1}
	}
	key := keyOf(p, m)
	g, ok := r.meshes[key]
	if !ok {
		g, err = r.build(at, key)
		if err != nil {
			return err
		}
		r.meshes[key] = g
	}
	if g != nil {
		s.surfaces = append(s.surfaces, asset.Surface{Mesh: g.mesh, Material: m.look, MaterialName: m.name})
		s.deformers = append(s.deformers, g.deformer)
	}
	return nil
}

func keyOf(p *primitive, m *material) meshKey {
	key := meshKey{
		position: p.accessorOf(gltf.POSITION),
		normal:   p.accessorOf(gltf.NORMAL),
		tangent:  p.accessorOf(gltf.TANGENT),
		colour:   p.accessorOf(gltf.COLOR_0),
		indices:  *cmp.Or(p.Indices, new(absent)),
		mode:     *cmp.Or(p.Mode, new(triangles)),
	}
	for i, mapping := range m.mappings {
		key.uvs[i] = uvSource{p.accessorOf("TEXCOORD_" + strconv.Itoa(mapping.set)), mapping}
	}
	if len(p.Targets) > 0 || p.accessorOf(gltf.JOINTS_0) != absent {
		key.deformed = p
	}
	return key
}

// vertexData reads the attributes of a primitive that has count vertices. Its first error sticks.
type vertexData struct {
	r     *reader
	at    item
	count int
	err   error
}

// read returns an attribute, or the zero value if it is absent or there has been an error.
func (v *vertexData) read(index int, use string, types ...gltf.AccessorType) attribute {
	if index == absent || v.err != nil {
		return attribute{}
	}
	a, err := v.r.attribute(v.at, index, use, types...)
	if err == nil && len(a.values) < v.count*a.width {
		err = v.r.errorf(v.at, "%s has %d elements, but POSITION has %d", use, len(a.values)/a.width, v.count)
	}
	if err != nil {
		v.err = err
		return attribute{}
	}
	return a
}

// readOrSkip is read for an attribute that the mesh can be shown without.
func (v vertexData) readOrSkip(index int, use string, types ...gltf.AccessorType) attribute {
	a := v.read(index, use, types...)
	if v.err != nil {
		v.r.skip(use+" is skipped", v.err)
	}
	return a
}

// build returns nil if there are no triangles.
func (r *reader) build(at item, key meshKey) (*geometry, error) {
	positions, err := r.attribute(at, key.position, gltf.POSITION, gltf.AccessorVec3)
	if err != nil {
		return nil, err
	}
	data := vertexData{r: r, at: at, count: len(positions.values) / 3}
	normals := data.read(key.normal, gltf.NORMAL, gltf.AccessorVec3)
	// assimp writes three numbers where its source had three.
	uvs := data.read(key.uvs[0].accessor, "TEXCOORD", gltf.AccessorVec2, gltf.AccessorVec3)
	colours := data.read(key.colour, gltf.COLOR_0, gltf.AccessorVec3, gltf.AccessorVec4)
	if data.err != nil {
		return nil, data.err
	}
	secondUVs := data.readOrSkip(key.uvs[1].accessor, "a second TEXCOORD", gltf.AccessorVec2, gltf.AccessorVec3)
	indices, err := r.triangleList(at, key, data.count)
	if err != nil || len(indices) == 0 {
		return nil, err
	}
	used := r.compactor.Compact(indices, data.count)
	if err := r.spend(at, &r.vertices, len(used), source.MaxVertices, "vertices"); err != nil {
		return nil, err
	}
	unitNormal := func(v []float32) mgl32.Vec3 { return polygons.Unit(geom.Wide(mgl32.Vec3(v))) }
	m := &asset.Mesh{
		Indices:   indices,
		Positions: gather(positions, used, toVec3),
		Normals:   gather(normals, used, unitNormal),
		UVs:       gather(uvs, used, key.uvs[0].mapping.apply),
		SecondUVs: gather(secondUVs, used, key.uvs[1].mapping.apply),
		Colours:   gather(colours, used, toSRGB),
	}
	// glTF ignores the tangents of a mesh that has no normals.
	if m.Normals != nil {
		m.Tangents = gather(data.readOrSkip(key.tangent, gltf.TANGENT, gltf.AccessorVec4), used, toTangent)
	}
	mendNormals(m)
	polygons.Recentre(m)
	return &geometry{m, r.deformer(data, key.deformed, used)}, nil
}

func toVec3(v []float32) mgl32.Vec3 { return mgl32.Vec3(v) }

func toTangent(v []float32) mgl32.Vec4 { return polygons.Tangent(geom.Wide(mgl32.Vec3(v)), v[3]) }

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
