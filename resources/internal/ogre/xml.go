package ogre

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/net/html/charset"
)

// maxTag keeps the decoder from collecting millions of attributes for one element.
const maxTag = 1 << 20

// tags reads a mesh's XML as a stream, since a tree of it would take twenty times
// the mesh's memory. The first error sticks, and ends the input.
type tags struct {
	src               *source.Source
	decoder           *xml.Decoder
	start             xml.StartElement
	depth             int
	vertices, indices int
	err               error
}

func parseXML(src *source.Source, data []byte) (*mesh, error) {
	text, err := lines.Decode(src.Name, data)
	if err != nil {
		return nil, err
	}
	at := 0
	for piece := range bytes.SplitSeq(text, []byte("<")) {
		if len(piece) > maxTag {
			return nil, asset.Errorf(src.Name, lines.At(text, at), "a tag or a text is longer than %d MiB", maxTag>>20)
		}
		at += len(piece) + 1
	}
	t := &tags{src: src, decoder: xml.NewDecoder(bytes.NewReader(text))}
	t.decoder.CharsetReader = charset.NewReaderLabel
	if !bytes.HasPrefix(data, text) {
		// A byte order mark has decided the encoding, whatever the declaration says.
		t.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	}
	var m *mesh
	for tag := range t.children {
		if tag != "mesh" || m != nil {
			t.failf("an Ogre mesh has one root element, <mesh>, and not <%.40s>", tag)
		}
		m = t.mesh()
	}
	if m == nil {
		t.failf("the file holds no <mesh>")
	}
	return m, t.err
}

func (t *tags) line() int {
	line, _ := t.decoder.InputPos()
	return line
}

func (t *tags) failf(format string, args ...any) {
	if t.err == nil {
		t.err = asset.Errorf(t.src.Name, t.line(), format, args...)
	}
}

// children yields the names of the current element's children, in lower case.
// It skips the content of a child unless the caller reads it.
func (t *tags) children(yield func(string) bool) {
	for depth := t.depth; t.err == nil && t.depth >= depth; {
		token, err := t.decoder.Token()
		switch syntax, _ := errors.AsType[*xml.SyntaxError](err); {
		case err == io.EOF:
			return
		case syntax != nil && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
			t.failf("the file ends before its elements are closed; it may have been cut short")
		case syntax != nil && syntax.Msg == "invalid UTF-8":
			t.failf("the text is not UTF-8; save the file as UTF-8, or name its encoding in the XML declaration")
		case syntax != nil:
			t.failf("%s", syntax.Msg)
		case err != nil:
			t.failf("%v", err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			t.depth++
			if t.depth > source.MaxDepth {
				t.failf("elements nest more than %d deep", source.MaxDepth)
			}
			t.start = token
			if t.depth == depth+1 && !yield(strings.ToLower(token.Name.Local)) {
				return
			}
		case xml.EndElement:
			t.depth--
		}
	}
}

func (t *tags) attribute(name string) string {
	for _, a := range t.start.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

func (t *tags) number(name string) float32 { return t.parseNumber(name, t.attribute(name)) }

func (t *tags) parseNumber(name, text string) float32 {
	f, err := number(text)
	if err != nil {
		t.failf("<%s> %s: %v", t.start.Name.Local, name, err)
	}
	return float32(f)
}

func number(text string) (float64, error) {
	switch f, err := strconv.ParseFloat(text, 64); {
	case text == "":
		return 0, errors.New("a number is missing")
	case strings.Contains(text, ","):
		return 0, fmt.Errorf("%.40q has a comma; write decimals with a point", text)
	case err != nil || !(math.Abs(f) <= lines.MaxNumber):
		return 0, fmt.Errorf("%.40q is not a finite number within ±%g", text, lines.MaxNumber)
	default:
		return f, nil
	}
}

// whole returns a count or an index, or -1 if the attribute is absent.
func (t *tags) whole(name string) int {
	text := t.attribute(name)
	if text == "" {
		return -1
	}
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		t.failf("<%s> %s must be a whole number from 0 up, not %.40q", t.start.Name.Local, name, text)
	}
	return int(n)
}

func (t *tags) mesh() *mesh {
	m := &mesh{}
	for tag := range t.children {
		switch tag {
		case "sharedgeometry":
			m.shared = t.geometry()
		case "submeshes":
			for tag := range t.children {
				if tag == "submesh" {
					m.submeshes = append(m.submeshes, t.submesh())
				}
				if len(m.submeshes) > maxSubmeshes {
					t.failf("%s", source.TooMany("submeshes", maxSubmeshes))
				}
			}
		case "skeletonlink":
			t.src.Warnf(t.src.At(t.line()), skippedSkeleton)
		case "levelofdetail":
			t.src.Warnf(t.src.At(t.line()), skippedDetail)
		case "poses", "animations":
			t.src.Warnf(t.src.At(t.line()), skippedAnimation)
		}
	}
	return m
}

// operations are the XML names of the values of operation.
var operations = []string{
	"", "point_list", "line_list", "line_strip", "triangle_list", "triangle_strip", "triangle_fan",
}

func (t *tags) submesh() *submesh {
	s := &submesh{material: t.attribute("material"), operation: triangleList, line: t.line()}
	shares := strings.ToLower(t.attribute("usesharedvertices"))
	if i := slices.Index(operations, strings.ToLower(t.attribute("operationtype"))); i < 0 {
		t.failf("%.40q is no kind of primitive that Diorama reads", t.attribute("operationtype"))
	} else if i > 0 {
		s.operation = operation(i)
	}
	for tag := range t.children {
		switch {
		case tag == "geometry":
			s.own = t.geometry()
		case tag == "faces" && s.operation >= triangleList:
			t.faces(s)
		}
	}
	s.usesShared = shares == "true" || s.own == nil
	return s
}

func (t *tags) faces(s *submesh) {
	promised, found := t.whole("count"), 0
	for tag := range t.children {
		if tag != "face" {
			continue
		}
		corners := []string{"v1", "v2", "v3"}
		found++
		if found > 1 && s.operation != triangleList {
			corners = corners[:1]
		}
		for _, name := range corners {
			index := t.whole(name)
			if index < 0 {
				t.failf("<face> has no %s", name)
			}
			s.indices = append(s.indices, uint32(index))
		}
		t.indices += len(corners)
		if t.indices > 3*source.MaxTriangles {
			t.failf("%s", source.TooMany("triangles", source.MaxTriangles))
		}
	}
	if promised > found {
		t.failf("<faces> promises %d faces and holds %d", promised, found)
	}
}

func (t *tags) geometry() *geometry {
	g, promised := &geometry{}, t.whole("vertexcount")
	for tag := range t.children {
		if tag != "vertexbuffer" {
			continue
		}
		// Texture coordinates in a later buffer are further sets.
		hasUVs := len(g.uvs) > 0
		for tag := range t.children {
			if tag == "vertex" {
				t.vertex(g, hasUVs)
			}
		}
	}
	g.count = len(g.positions)
	if promised > g.count {
		t.failf("the geometry promises %d vertices and holds %d", promised, g.count)
	}
	for _, n := range []int{len(g.normals), len(g.uvs), len(g.colours)} {
		if n != 0 && n != g.count {
			t.failf("%d vertices have a position, but %d a normal, a colour or texture coordinates", g.count, n)
		}
	}
	return g
}

func (t *tags) vertex(g *geometry, hasUV bool) {
	for tag := range t.children {
		switch {
		case tag == "position":
			g.positions = append(g.positions, mgl32.Vec3{t.number("x"), t.number("y"), t.number("z")})
			t.vertices++
			if t.vertices > source.MaxVertices {
				t.failf("%s", source.TooMany("vertices", source.MaxVertices))
			}
		case tag == "normal":
			g.normals = append(g.normals, mgl32.Vec3{t.number("x"), t.number("y"), t.number("z")})
		case tag == "texcoord" && !hasUV:
			uv := mgl32.Vec2{t.number("u")}
			if t.attribute("v") != "" {
				uv[1] = t.number("v")
			}
			g.uvs = append(g.uvs, uv)
			hasUV = true
		case tag == "colour_diffuse":
			colour, words := [4]uint8{3: 255}, strings.Fields(t.attribute("value"))
			if len(words) != 3 && len(words) != 4 {
				t.failf("a colour needs 3 or 4 numbers, not %d", len(words))
				return
			}
			for i, word := range words {
				colour[i] = channel(t.parseNumber("value", word))
			}
			g.colours = append(g.colours, colour)
		}
	}
}
