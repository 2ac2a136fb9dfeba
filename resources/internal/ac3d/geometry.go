package ac3d

import (
	"strconv"
	"strings"

	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// The parts of a surface's flags.
const (
	kindMask       = 0x0f
	kindPolygon    = 0
	kindClosedLine = 1
	kindOpenLine   = 2
	kindStrip      = 4
	flagSmooth     = 0x10
	flagTwoSided   = 0x20
)

const noMaterial = -1

// geometry is the vertices and faces of one object.
type geometry struct {
	polygons.Set
	batches []batch
	batchOf map[look]int
	// mapped is set if any texture coordinate is not zero.
	mapped  bool
	corners []polygons.Corner
}

// look is what the faces of one surface have in common.
type look struct {
	material int
	twoSided bool
}

type batch struct {
	look
	spans polygons.Spans
}

// list is a run of lines whose count the file has announced.
type list struct {
	what        string
	count, line int
}

// list reads a count, and refuses one that the rest of the file cannot hold at two bytes a line.
func (r *reader) list(what, countName string) list {
	l := list{what, r.Count(countName), r.Line()}
	if l.count > r.Remaining()/2 {
		r.Failf("the file ends before the %d %s that this line promises", l.count, what)
		l.count = 0
	}
	return l
}

// nextItem moves to the line of item i, and reports whether there is one.
func (r *reader) nextItem(l list, i int) bool {
	if i >= l.count {
		return false
	}
	if !r.Next() {
		r.Failf("the file ends after %d of the %d %s that line %d promises", i, l.count, l.what, l.line)
		return false
	}
	return true
}

// nextNumericItem is nextItem for a line of numbers.
func (r *reader) nextNumericItem(l list, i int) bool {
	if !r.nextItem(l, i) {
		return false
	}
	if word := r.Peek(); isLetter(word[0] | 0x20) {
		switch strings.ToLower(string(word)) {
		case "numsurf", "surf", "kids", "object":
			r.failShortList(l, i)
			return false
		}
	}
	return true
}

func (r *reader) failShortList(l list, i int) {
	r.Failf("only %d of the %d %s that line %d promises come before this line", i, l.count, l.what, l.line)
}

func (r *reader) vertexList(g *geometry) {
	l := r.list("vertices", "the number of vertices")
	r.vertices += l.count
	if r.vertices > source.MaxVertices {
		r.Failf("%s", source.TooMany("vertices", source.MaxVertices))
		return
	}
	if g.Positions != nil {
		r.Failf("a second numvert in one OBJECT")
		return
	}
	g.Positions = make([]mgl64.Vec3, 0, l.count)
	for i := 0; r.nextNumericItem(l, i); i++ {
		var v [6]float64
		switch n := r.Floats("a vertex", v[:], 3); n {
		case 3:
		case 6:
			if g.Normals == nil {
				g.Normals = make([]mgl32.Vec3, l.count)
			}
			g.Normals[i] = polygons.Unit(mgl64.Vec3(v[3:]))
		default:
			r.Failf("a vertex needs 3 numbers, or 6 with its normal, not %d", n)
		}
		g.Positions = append(g.Positions, mgl64.Vec3(v[:3]))
	}
}

func (r *reader) surfaceList(g *geometry) {
	l := r.list("surfaces", "the number of surfaces")
	for i := 0; r.nextItem(l, i); {
		switch word := r.Keyword(); string(word) {
		case "surf":
			r.surface(g)
			i++
		case "kids", "object":
			r.failShortList(l, i)
		case "refs":
			r.Failf("refs with no SURF before it")
		default:
			r.refuseStrayRef(word)
		}
	}
}

// refuseStrayRef fails if an unknown line after a surface starts with a digit. Skipping it would lose a corner.
func (r *reader) refuseStrayRef(word []byte) {
	if '0' <= word[0] && word[0] <= '9' {
		r.Failf("a ref more than refs counts")
	}
}

// surface reads from after SURF to the last of its refs.
func (r *reader) surface(g *geometry) {
	start, word := r.Line(), r.Keyword()
	digits, isHex := strings.CutPrefix(string(word), "0x")
	base := 10
	if isHex {
		base = 16
	}
	flags, err := strconv.ParseUint(digits, base, 32)
	if err != nil {
		r.Failf("SURF needs flags such as 0x10, not %q", word)
	}
	material := noMaterial
	if len(r.materials) > 0 {
		material = 0
	}
	for r.Next() {
		switch string(r.Keyword()) {
		case "mat":
			// Files with no materials at all still say "mat 0".
			if i := r.Count("the material's number"); i < len(r.materials) {
				material = i
			} else if len(r.materials) > 0 {
				r.Failf("material %d does not exist; the file has %d, numbered from 0", i, len(r.materials))
			}
		case "refs":
			r.refs(g, flags&kindMask)
			if r.Err() == nil {
				r.addFaces(g, flags, look{material, flags&flagTwoSided != 0}, start)
			}
			return
		case "surf", "kids", "object":
			r.Failf("the SURF of line %d has no refs", start)
		}
	}
	r.Failf("the file ends within the SURF of line %d", start)
}

func (r *reader) refs(g *geometry, kind uint64) {
	l := r.list("refs", "the number of refs")
	if kind == kindPolygon && l.count > source.MaxCorners {
		r.Failf("%s", source.TooMany("corners in one polygon", source.MaxCorners))
	} else if l.count > source.MaxTriangles {
		r.Failf("%s", source.TooMany("refs in one surface", source.MaxTriangles))
	}
	g.corners = g.corners[:0]
	for i := 0; r.nextNumericItem(l, i); i++ {
		index := r.Count("a ref's vertex")
		if index >= len(g.Positions) {
			r.Failf("vertex %d does not exist; the object has %d, numbered from 0", index, len(g.Positions))
		}
		uv := r.uv()
		if n := len(g.UVs); n == 0 || g.UVs[n-1] != uv {
			g.UVs = append(g.UVs, uv)
			g.mapped = g.mapped || uv != mgl32.Vec2{}
		}
		corner := polygons.Corner{Position: int32(index), UV: int32(len(g.UVs) - 1), Normal: polygons.None}
		if g.Normals != nil {
			corner.Normal = corner.Position
		}
		g.corners = append(g.corners, corner)
	}
}

// uv reads the first texture coordinate of a ref.
func (r *reader) uv() mgl32.Vec2 {
	if r.HoldsNonFinite() {
		r.src.Warnf(r.src.At(r.Line()), "texture coordinates that are not finite count as 0 0")
		return mgl32.Vec2{}
	}
	var layers [8]float64
	r.Floats("a ref's texture coordinate", layers[:], 2)
	return mgl32.Vec2{float32(layers[0]), float32(layers[1])}
}

// addFaces adds the faces that the refs just read stand for.
func (r *reader) addFaces(g *geometry, flags uint64, l look, line int) {
	group := uint32(polygons.Flat)
	if flags&flagSmooth != 0 {
		group = 1
	}
	start := g.Triangles()
	var err error
	switch kind := flags & kindMask; kind {
	case kindPolygon:
		err = g.AddFace(g.corners, group)
	case kindStrip:
		for i, c := 2, g.corners; i < len(c) && err == nil; i++ {
			odd := i % 2
			err = g.AddFace([]polygons.Corner{c[i-2+odd], c[i-1-odd], c[i]}, group)
		}
	case kindClosedLine, kindOpenLine:
		r.src.Warnf(r.src.At(line), "lines are skipped")
	default:
		r.src.Warnf(r.src.At(line), "surfaces of the unknown type %d are skipped", kind)
	}
	if err != nil || r.triangles+g.Triangles() > source.MaxTriangles {
		r.Failf("%s", source.TooMany("triangles", source.MaxTriangles))
	}
	if g.Triangles() == start {
		return
	}
	i, ok := g.batchOf[l]
	if !ok {
		if g.batchOf == nil {
			g.batchOf = map[look]int{}
		}
		i = len(g.batches)
		g.batchOf[l] = i
		g.batches = append(g.batches, batch{look: l})
	}
	g.batches[i].spans.Add(start, g.Triangles())
}
