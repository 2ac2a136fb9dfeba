// Package obj reads Wavefront OBJ models and their MTL material libraries.
//
// A quick first pass counts the lines of each kind, so that lists are allocated
// once and an oversized file is refused before any allocation. Materials are
// resolved last, because a library may be named anywhere in the file.
package obj

import (
	"bytes"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

type reader struct {
	*lines.Scanner
	src *source.Source
	set polygons.Set
	// colours are as written, up to the last vertex that has one.
	colours []mgl32.Vec3
	// damaged holds the error of each vertex that could not be read; see vertex.
	damaged map[int32]asset.Problem
	corners []polygons.Corner

	// byGroup is set in a file with no o lines, whose g lines then make objects.
	byGroup bool
	groups  map[string]int
	batches []batch
	batchOf map[batchKey]int

	// The next face belongs to these. The object and the batch are none until a face needs them.
	object, batch int
	group         string
	material      reference
	smoothing     uint32

	libraries    []reference
	otherShapes  bool
	anyUnknown   bool
	smoothGroups map[string]uint32
}

const none = -1

// reference is a name, and the line on which it is written.
type reference struct {
	name string
	line int
}

// batch is the faces of one object that have one material.
type batch struct {
	object   int
	material reference
	spans    polygons.Spans
}

type batchKey struct {
	object   int
	material string
}

// Read fills in the model of src from the file's content.
func Read(src *source.Source, data []byte) error {
	text, err := lines.DecodeWithConflicts(src.Name, data)
	if err != nil {
		return err
	}
	r := &reader{
		Scanner:      lines.NewScanner(src.Name, text),
		src:          src,
		object:       none,
		batch:        none,
		groups:       map[string]int{},
		batchOf:      map[batchKey]int{},
		smoothGroups: map[string]uint32{},
		damaged:      map[int32]asset.Problem{},
	}
	r.Wavefront = true
	if err := r.reserve(text); err != nil {
		return err
	}
	for r.Next() {
		r.statement()
	}
	// A conflict marker shows up as an unknown statement or an error, so only then is it searched for.
	if r.anyUnknown || r.Err() != nil {
		if p, found := lines.Conflict(src.Name, text); found {
			return p
		}
	}
	switch {
	case r.Err() != nil:
		return r.Err()
	case r.corners != nil || r.otherShapes:
		r.finish()
		return nil
	case len(r.set.Positions) > 0 && bytes.Contains(text, []byte("# Faces: 0")):
		// Only such a header, which MeshLab writes, tells a point cloud from a half-written file.
		src.Warnf(src.At(r.Line()), source.SkippedPoints)
		return nil
	case len(r.set.Positions) > 0:
		return asset.Errorf(src.Name, r.Line(), "the file has vertices but no faces: it is cut short, or a point cloud")
	}
	return asset.Errorf(src.Name, max(1, r.Line()),
		"the file has no vertices and no faces: it is cut short, or not an OBJ file")
}

// reserve is the first pass: it counts the lines of each kind, checks the limits and allocates the lists.
func (r *reader) reserve(text []byte) error {
	var positions, uvs, normals, triangles, number int
	// A corner takes at least two bytes, so a small file cannot pass the limit and its corners are not counted.
	large := len(text) > 2*source.MaxTriangles
	r.byGroup = true
	for line := range bytes.Lines(text) {
		number++
		for len(line) > 0 && line[0] <= ' ' {
			line = line[1:]
		}
		if len(line) < 2 {
			continue
		}
		const lower = 'a' - 'A'
		switch first, second := line[0]|lower, line[1]; {
		case first == 'v' && second <= ' ':
			positions++
		case first == 'f' && second <= ' ':
			triangles++
			if large {
				triangles += extraCorners(line)
			}
		case first == 'v' && second|lower == 't':
			uvs++
		case first == 'v' && second|lower == 'n':
			normals++
		case first == 'o' && second <= ' ':
			r.byGroup = false
		}
		if triangles > source.MaxTriangles {
			return asset.Errorf(r.src.Name, number, "%s", source.TooMany("triangles", source.MaxTriangles))
		}
		if max(positions, uvs, normals) > source.MaxVertices {
			return asset.Errorf(r.src.Name, number, "%s", source.TooMany("vertices", source.MaxVertices))
		}
	}
	r.set = polygons.Set{
		Positions: make([]mgl64.Vec3, 0, positions),
		UVs:       make([]mgl32.Vec2, 0, uvs),
		Normals:   make([]mgl32.Vec3, 0, normals),
		Crease:    180,
	}
	r.set.Reserve(triangles)
	return nil
}

// extraCorners returns how many corners an f line has beyond three.
func extraCorners(line []byte) int {
	corners := 0
	for i := 1; i < len(line) && line[i] != '#'; i++ {
		if line[i] > ' ' && line[i-1] <= ' ' {
			corners++
		}
	}
	return max(0, corners-3)
}

func (r *reader) statement() {
	switch word := r.Keyword(); string(word) {
	case "v":
		r.vertex()
	case "f":
		r.face()
	case "vt":
		var v [3]float64
		r.vertexData("vt", v[:], 1)
		r.set.UVs = append(r.set.UVs, mgl32.Vec2{float32(v[0]), float32(v[1])})
	case "vn":
		var v mgl64.Vec3
		r.vertexData("vn", v[:], 3)
		r.set.Normals = append(r.set.Normals, polygons.Unit(v))
	case "o":
		r.object, r.batch = r.addObject(r.Rest()), none
	case "g":
		if r.byGroup {
			r.group, r.object, r.batch = r.Rest(), none, none
		}
	case "s":
		r.smoothingGroup()
	case "usemtl":
		r.material, r.batch = reference{r.Rest(), r.Line()}, none
	case "mtllib":
		r.libraries = append(r.libraries, reference{r.Rest(), r.Line()})
		if len(r.libraries) > source.MaxObjects {
			r.Failf("%s", source.TooMany("mtllib lines", source.MaxObjects))
		}
	case "l", "p":
		r.otherShapes = true
		r.src.Warnf(r.src.At(r.Line()), source.SkippedPoints)
	case "curv", "curv2", "surf":
		r.otherShapes = true
		r.src.Warnf(r.src.At(r.Line()), "free-form curves and surfaces are skipped")
	case "vp", "cstype", "deg", "bmat", "step", "parm", "trim", "hole", "scrv", "sp", "end", "con", "ctech", "stech",
		"mg", "bevel", "c_interp", "d_interp", "lod", "shadow_obj", "trace_obj", "maplib", "usemap":
		// These only qualify what is skipped, or are hints for one renderer.
	default:
		r.unknown(word)
	}
}

func (r *reader) unknown(word []byte) {
	r.anyUnknown = true
	switch {
	case bytes.ContainsAny(word, ",;"):
		r.Failf("%q: put spaces between the words of a line", word)
	case r.Unfinished() && !r.More():
		r.Failf("unknown statement %q", word)
	default:
		r.src.Warnf(r.src.At(r.Line()), "unknown statements such as %q are skipped", string(word))
	}
}

func (r *reader) smoothingGroup() {
	switch name := r.Keyword(); string(name) {
	case "", "0", "off", "null":
		r.smoothing = polygons.Flat
	default:
		r.smoothing = r.smoothGroups[string(name)]
		if r.smoothing != polygons.Flat {
			return
		}
		r.smoothing = uint32(len(r.smoothGroups) + 1)
		r.smoothGroups[string(name)] = r.smoothing
		if len(r.smoothGroups) > source.MaxObjects {
			r.Failf("%s", source.TooMany("smoothing groups", source.MaxObjects))
		}
	}
}

func (r *reader) addObject(name string) int {
	model := &r.src.Model
	if len(model.Objects) == source.MaxObjects {
		r.Failf("%s", source.TooMany("objects", source.MaxObjects))
	}
	model.Objects = append(model.Objects, asset.Object{Name: name, Parent: -1, Local: mgl64.Ident4()})
	return len(model.Objects) - 1
}

// currentBatch returns the batch for the next face. Going back to a group or a material resumes it.
func (r *reader) currentBatch() *batch {
	var ok bool
	if r.object == none {
		r.object, ok = r.groups[r.group]
		if !ok {
			r.object = r.addObject(r.group)
			r.groups[r.group] = r.object
		}
	}
	if r.batch == none {
		key := batchKey{r.object, r.material.name}
		r.batch, ok = r.batchOf[key]
		if !ok {
			r.batch = len(r.batches)
			r.batchOf[key] = r.batch
			r.batches = append(r.batches, batch{object: r.object, material: r.material})
			if len(r.batches) > source.MaxSurfaces {
				r.Failf("%s", source.TooMany("surfaces", source.MaxSurfaces))
			}
		}
	}
	return &r.batches[r.batch]
}

// finish cuts the faces into surfaces.
func (r *reader) finish() {
	r.finishColours()
	library := readLibraries(r.src, r.libraries)
	for _, b := range r.batches {
		look, mapping, known := library.resolve(b.material)
		mesh := r.set.Mesh(b.spans, mapping)
		if !known && mesh.Colours != nil {
			look.Diffuse = white
		}
		object := &r.src.Model.Objects[b.object]
		surface := asset.Surface{Mesh: mesh, Material: look, MaterialName: b.material.name}
		object.Surfaces = append(object.Surfaces, surface)
	}
}
