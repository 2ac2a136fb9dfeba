package ogre

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
)

// The ids of chunks.
const (
	headerChunk      = 0x1000
	meshChunk        = 0x3000
	submeshChunk     = 0x4000
	operationChunk   = 0x4010
	submeshBoneChunk = 0x4100
	aliasChunk       = 0x4200
	geometryChunk    = 0x5000
	declarationChunk = 0x5100
	elementChunk     = 0x5110
	bufferChunk      = 0x5200
	bufferDataChunk  = 0x5210
	skeletonChunk    = 0x6000
	meshBoneChunk    = 0x7000
	detailChunk      = 0x8000
	boundsChunk      = 0x9000
	posesChunk       = 0xc000
	animationsChunk  = 0xd000

	chunkHeaderSize = 6
)

// The meanings and types of a vertex's elements. Types 0 to 3 are one to four floats.
const (
	positionSemantic, normalSemantic, colourSemantic, uvSemantic = 1, 4, 5, 7

	float2Type, float3Type, float4Type                 = 1, 2, 3
	oldColourType, argbType, abgrType, colourBytesType = 4, 10, 11, 30
	// packedNormalType has three signed fractions of 10 bits. The half types have one to four floats of 16 bits.
	packedNormalType, half1Type, half4Type = 35, 36, 39
)

var versions = []string{"1.40", "1.41", "1.8", "1.100"}

type element struct{ source, kind, semantic, offset, index uint16 }

// chunks reads a binary mesh in sequence, since the lengths of its containers are
// often wrong. The first error sticks, and ends the input.
type chunks struct {
	src               *source.Source
	data              []byte
	at                int
	order             binary.ByteOrder
	vertices, indices int
	err               error
}

func parseBinary(src *source.Source, data []byte) (*mesh, error) {
	c := &chunks{src: src, data: data, order: binary.LittleEndian}
	if data[0] == headerChunk>>8 {
		c.order = binary.BigEndian
	}
	isOgre := c.short() == headerChunk
	version, isMesh := strings.CutPrefix(c.text(), "[MeshSerializer_v")
	version = strings.TrimSuffix(version, "]")
	switch {
	case isOgre && c.err != nil:
		return nil, c.err
	case !isOgre || !isMesh:
		return nil, asset.Errorf(src.Name, 0, "this is not a binary Ogre mesh; one in XML must be named .mesh.xml")
	case strings.HasSuffix(version, "\r"):
		return nil, asset.Errorf(src.Name, 0,
			"the file's line ends were converted as if it were text, which has damaged it")
	case !slices.Contains(versions, version):
		return nil, asset.Errorf(src.Name, 0,
			"version %.20q of Ogre's mesh format is not read, only %s; "+
				"convert it with OgreMeshUpgrader or OgreMeshTool",
			version, strings.Join(versions, ", "))
	}
	m := c.mesh()
	return m, c.err
}

func (c *chunks) failf(format string, args ...any) {
	if c.err == nil {
		c.err = asset.Errorf(c.src.Name, 0, "at byte %d: %s", c.at, fmt.Sprintf(format, args...))
	}
	c.at = len(c.data)
}

// take returns the next n bytes, or nil if the file does not hold them.
func (c *chunks) take(n int) []byte {
	if n > len(c.data)-c.at {
		c.failf("the file ends within these %d bytes; it may have been cut short", n)
		return nil
	}
	c.at += n
	return c.data[c.at-n : c.at]
}

func (c *chunks) flag() bool {
	b := c.take(1)
	return b != nil && b[0] != 0
}

func (c *chunks) short() uint16 {
	if b := c.take(2); b != nil {
		return c.order.Uint16(b)
	}
	return 0
}

func (c *chunks) long() int {
	if b := c.take(4); b != nil {
		return int(c.order.Uint32(b))
	}
	return 0
}

const maxName = 4096

func (c *chunks) text() string {
	n := bytes.IndexByte(c.data[c.at:], '\n')
	if n < 0 || n > maxName {
		c.failf("a name has no end; the file may have been cut short")
		return ""
	}
	return string(c.take(n + 1)[:n])
}

// enter moves into the next chunk if it has the given id, and reports whether it did.
func (c *chunks) enter(id uint16) bool {
	return len(c.data)-c.at >= 2 && c.order.Uint16(c.data[c.at:]) == id && c.take(chunkHeaderSize) != nil
}

func (c *chunks) mesh() *mesh {
	m, start := &mesh{}, c.at
	if c.short() != meshChunk {
		c.failf("the file holds no mesh")
	}
	length := c.long()
	c.flag()
	const boneSize, boundsSize = 10, 28
	for c.err == nil {
		switch {
		case c.enter(geometryChunk):
			m.shared = c.geometry()
		case c.enter(submeshChunk):
			m.submeshes = append(m.submeshes, c.submesh())
			if len(m.submeshes) > maxSubmeshes {
				c.failf("%s", source.TooMany("submeshes", maxSubmeshes))
			}
		case len(m.submeshes) > 0 && c.enter(operationChunk):
			s := m.submeshes[len(m.submeshes)-1]
			s.operation = operation(c.short())
			if s.operation == 0 || s.operation > triangleFan {
				c.failf("%d is no kind of primitive that Diorama reads", s.operation)
			}
		case c.enter(aliasChunk):
			c.text()
			c.text()
			c.src.Warnf(c.src.At(0), "the mesh's texture aliases are skipped")
		case c.enter(skeletonChunk):
			c.text()
			c.src.Warnf(c.src.At(0), skippedSkeleton)
		case c.enter(submeshBoneChunk), c.enter(meshBoneChunk):
			c.take(boneSize)
		case c.enter(detailChunk):
			c.src.Warnf(c.src.At(0), skippedDetail)
			return m
		case c.enter(boundsChunk):
			c.take(boundsSize)
			c.rest()
			return m
		case c.at == len(c.data) && start+length == c.at:
			return m
		case len(c.data)-c.at < chunkHeaderSize:
			c.failf("the file ends before the mesh does; it may have been cut short")
		default:
			c.failf("a chunk of the unknown kind %#04x; the file may be damaged", c.order.Uint16(c.data[c.at:]))
		}
	}
	return m
}

const (
	skippedSkeleton  = "the skeleton is skipped; the mesh is shown at rest"
	skippedDetail    = "levels of detail are skipped"
	skippedAnimation = "poses and animations are skipped"
)

// rest warns of animations among the chunks after the geometry. It stops at the first impossible length.
func (c *chunks) rest() {
	for rest := c.data[c.at:]; len(rest) >= chunkHeaderSize; {
		id, length := c.order.Uint16(rest), int(c.order.Uint32(rest[2:]))
		if id == posesChunk || id == animationsChunk {
			c.src.Warnf(c.src.At(0), skippedAnimation)
		}
		if length < chunkHeaderSize || length > len(rest) {
			return
		}
		rest = rest[length:]
	}
}

func (c *chunks) submesh() *submesh {
	s := &submesh{material: c.text(), usesShared: c.flag(), operation: triangleList}
	count, size := c.long(), 2
	if c.flag() {
		size = 4
	}
	raw := c.take(count * size)
	c.indices += count
	if c.indices > 3*source.MaxTriangles {
		c.failf("%s", source.TooMany("triangles", source.MaxTriangles))
		return s
	}
	s.indices = make([]uint32, len(raw)/size)
	for i := range s.indices {
		if size == 2 {
			s.indices[i] = uint32(c.order.Uint16(raw[2*i:]))
		} else {
			s.indices[i] = c.order.Uint32(raw[4*i:])
		}
	}
	if !s.usesShared && c.enter(geometryChunk) {
		s.own = c.geometry()
	}
	return s
}

func (c *chunks) geometry() *geometry {
	g := &geometry{count: c.long()}
	c.vertices += g.count
	if c.vertices > source.MaxVertices {
		c.failf("%s", source.TooMany("vertices", source.MaxVertices))
	}
	// One element for each meaning: the first set of colours and of texture coordinates.
	var wanted [uvSemantic + 1]*element
	for {
		switch {
		case c.enter(declarationChunk):
		case c.enter(elementChunk):
			e := element{c.short(), c.short(), c.short(), c.short(), c.short()}
			if e.index == 0 && int(e.semantic) < len(wanted) {
				wanted[e.semantic] = &e
			}
		case c.enter(bufferChunk):
			binding, stride := c.short(), int(c.short())
			if !c.enter(bufferDataChunk) {
				c.failf("a vertex buffer has no data; the file may have been cut short")
			}
			raw := c.take(g.count * stride)
			for _, e := range wanted {
				if e != nil && e.source == binding && c.err == nil {
					c.attribute(g, e, raw, stride)
				}
			}
		default:
			return g
		}
	}
}

// attribute reads one element of every vertex from a buffer.
func (c *chunks) attribute(g *geometry, e *element, raw []byte, stride int) {
	floats, size := 0, 4
	switch {
	case e.kind <= float4Type:
		floats = int(e.kind) + 1
		size = 4 * floats
	case half1Type <= e.kind && e.kind <= half4Type:
		floats = int(e.kind-half1Type) + 1
		size = 2 * floats
	case e.kind == packedNormalType:
		floats = 3
	}
	packed := slices.Contains([]uint16{oldColourType, argbType, abgrType, colourBytesType}, e.kind)
	switch {
	case !slices.Contains([]uint16{positionSemantic, normalSemantic, colourSemantic, uvSemantic}, e.semantic):
		return
	case floats >= 3, floats > 0 && e.semantic == uvSemantic, packed && e.semantic == colourSemantic:
	case e.semantic == positionSemantic:
		c.failf("positions of type %d are not read, only three or four floats", e.kind)
		return
	default:
		c.src.Warnf(c.src.At(0), "compressed normals, colours and texture coordinates are skipped")
		return
	}
	if int(e.offset)+size > stride {
		c.failf("an element reaches past the end of its vertex of %d bytes", stride)
		return
	}
	vector := func(i int) (v mgl32.Vec4) {
		for axis := range floats {
			v[axis] = c.component(e.kind, raw[i*stride+int(e.offset):], axis)
			if !(max(v[axis], -v[axis]) <= lines.MaxNumber) && c.err == nil {
				c.failf("vertex %d holds %v, which is not a finite number within ±%g", i, v[axis], lines.MaxNumber)
			}
		}
		return v
	}
	switch e.semantic {
	case positionSemantic:
		g.positions = each(g.count, func(i int) mgl32.Vec3 { return vector(i).Vec3() })
	case normalSemantic:
		g.normals = each(g.count, func(i int) mgl32.Vec3 { return vector(i).Vec3() })
	case uvSemantic:
		g.uvs = each(g.count, func(i int) mgl32.Vec2 { return vector(i).Vec2() })
	case colourSemantic:
		g.colours = each(g.count, func(i int) [4]uint8 {
			if packed {
				return c.colour(e.kind, raw[i*stride+int(e.offset):])
			}
			v := vector(i)
			if floats == 3 {
				v[3] = 1
			}
			return [4]uint8{channel(v[0]), channel(v[1]), channel(v[2]), channel(v[3])}
		})
	}
}

// component returns one of the numbers of an element that is made of floats, half floats or packed fractions.
func (c *chunks) component(kind uint16, raw []byte, axis int) float32 {
	switch {
	case kind == packedNormalType:
		return max(-1, float32(int32(c.order.Uint32(raw)<<(22-10*axis))>>22)/511)
	case kind >= half1Type:
		return halfFloat(c.order.Uint16(raw[2*axis:]))
	}
	return math.Float32frombits(c.order.Uint32(raw[4*axis:]))
}

// halfFloat returns the number that has a sign, five bits of exponent and ten of fraction.
func halfFloat(half uint16) float32 {
	exponent, fraction := int(half>>10&31), float64(half&1023)
	var size float64
	switch exponent {
	case 0:
		size = math.Ldexp(fraction, -24)
	case 31:
		size = math.Inf(1)
	default:
		size = math.Ldexp(1024+fraction, exponent-25)
	}
	if half>>15 == 1 {
		return float32(-size)
	}
	return float32(size)
}

func (c *chunks) colour(kind uint16, raw []byte) [4]uint8 {
	n := c.order.Uint32(raw)
	switch kind {
	case colourBytesType:
		return [4]uint8(raw)
	case abgrType:
		return [4]uint8{uint8(n), uint8(n >> 8), uint8(n >> 16), uint8(n >> 24)}
	default:
		return [4]uint8{uint8(n >> 16), uint8(n >> 8), uint8(n), uint8(n >> 24)}
	}
}

func each[T any](count int, value func(int) T) []T {
	out := make([]T, count)
	for i := range out {
		out[i] = value(i)
	}
	return out
}
