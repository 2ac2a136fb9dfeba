// Package ac3d reads and writes AC3D models, and reads the .acc dialect of TORCS.
//
// Every list in the format is announced by a count, so the reader can tell a
// file that was cut short, and checks each count against the bytes that are
// left before it allocates. The hierarchy is read with a stack of the parents
// that still expect children, not by recursion.
package ac3d

import (
	"bytes"
	"path"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl64"
)

type reader struct {
	*lines.Scanner
	src       *source.Source
	materials []material
	// torcs is set by the .acc extension, or by texture layers.
	torcs                                  bool
	objects, vertices, triangles, surfaces int
}

// parent is an object whose children are being read.
type parent struct {
	// index is into the model's objects, or -1 for a world that was left out.
	index      int
	kids, read int
	line       int
	// texture is what its children show if they name none.
	texture textureName
}

// Read fills in the model of src from the file's content.
func Read(src *source.Source, data []byte) error {
	text, err := lines.DecodeWithConflicts(src.Name, data)
	if err != nil {
		return err
	}
	if p, found := lines.Conflict(src.Name, text); found {
		if !onlySettingsConflict(lines.NewScanner(src.Name, text)) {
			return p
		}
		p.Message += " (its later side is shown)"
		src.Report(p)
	}
	if err := checkSize(src.Name, text); err != nil {
		return err
	}
	r := &reader{
		Scanner: lines.NewScanner(src.Name, text),
		src:     src,
		torcs:   strings.EqualFold(path.Ext(src.Name), ".acc"),
	}
	if !r.Next() || !bytes.HasPrefix(r.Keyword(), []byte("ac3d")) {
		return asset.Errorf(src.Name, r.Line(), `not an AC3D file: it does not start with "AC3D"`)
	}
	var open []parent
	for r.Next() {
		switch string(r.Keyword()) {
		case "material":
			r.materialLine()
		case "mat":
			r.materialBlock()
		case "object":
			open = r.child(open)
		}
	}
	if r.objects == 0 {
		r.Failf("the file ends before its first OBJECT")
	}
	// TORCS tools drop objects without correcting the count of their parent.
	if n := len(open); n > 0 && !(r.torcs && r.triangles > 0) {
		p := open[n-1]
		const shortKids = "the file ends after %d of the %d kids that line %d promises"
		// FlightGear shows what there is, so some of its models have stayed that way.
		if r.triangles > 0 && r.Err() == nil {
			src.Warnf(src.At(r.Line()), shortKids, p.read, p.kids, p.line)
		} else {
			r.Failf(shortKids, p.read, p.kids, p.line)
		}
	}
	return r.Err()
}

// checkSize refuses too many triangles before any is made. A ref takes six
// bytes, so only a large file needs this pass.
func checkSize(file string, text []byte) error {
	s, triangles := lines.NewScanner(file, text), 0
	for len(text) > 6*source.MaxTriangles && s.Next() {
		if string(s.Keyword()) == "refs" && s.More() {
			refs, _ := s.Digits() // A bad count is reported by the main pass.
			triangles += max(0, refs-2)
			if triangles > source.MaxTriangles {
				s.Failf("%s", source.TooMany("triangles", source.MaxTriangles))
			}
		}
	}
	return s.Err()
}

// onlySettingsConflict reports whether the merge conflicts hold only settings, such as loc, where a later line
// overrides an earlier one. Some published models have such conflicts, and other readers show them.
func onlySettingsConflict(s *lines.Scanner) bool {
	depth := 0
	for s.Next() {
		switch string(s.Keyword()) {
		case "<<<<<<<":
			depth++
		case ">>>>>>>":
			depth--
			if depth < 0 {
				return false
			}
		case "=======", "|||||||", "name", "url", "loc", "rot", "texture", "texrep", "texoff", "crease", "subdiv":
		default:
			if depth > 0 {
				return false
			}
		}
	}
	return depth == 0
}

// child reads an object into the innermost open parent, and returns the parents that are open then.
func (r *reader) child(open []parent) []parent {
	r.objects++
	if r.objects > source.MaxObjects {
		r.Failf("%s", source.TooMany("objects", source.MaxObjects))
	}
	if len(open) >= source.MaxDepth {
		r.Failf("%s", source.TooMany("levels of nested objects", source.MaxDepth))
	}
	kind := string(r.Keyword())
	if kind == "light" {
		r.src.Warnf(r.src.At(r.Line()), "lights are skipped")
	}
	var texture textureName
	if n := len(open); n > 0 {
		texture = open[n-1].texture
	}
	object, kids := r.object(&texture)
	object.Parent = -1
	if n := len(open); n > 0 {
		object.Parent = open[n-1].index
		open[n-1].read++
	}
	model, index := &r.src.Model, -1
	bare := object.Name == "" && object.Local == mgl64.Ident4() && !object.Hidden && object.Surfaces == nil
	if kind != "world" || len(open) > 0 || !bare {
		index = len(model.Objects)
		model.Objects = append(model.Objects, object)
	}
	open = append(open, parent{index: index, kids: kids, line: r.Line(), texture: texture})
	for len(open) > 0 && open[len(open)-1].read == open[len(open)-1].kids {
		open = open[:len(open)-1]
	}
	return open
}

// text returns a string, quoted or bare, that ends its line.
func (r *reader) text() string {
	if text, ok := r.Quoted(); ok {
		return text
	}
	return r.Rest()
}
