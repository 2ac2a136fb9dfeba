package ac3d

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"diorama/resources/asset"
	"diorama/resources/internal/sink"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

type writer struct {
	*sink.Sink
	head, body []byte
	placements []asset.Placement
	// children[i+1] lists the children of object i, and children[0] the roots.
	children [][]int
	// materials maps a MATERIAL line to its number.
	materials map[string]int
	// textures maps an image's name to that of its file.
	textures map[string]string
	tints    map[*asset.Mesh]mgl32.Vec3
}

// Write returns a model in version b, and puts its textures beside it. Rotation and scale go into
// the vertices, leaving only loc: readers disagree about rot, and about the faces of what it mirrors.
func Write(s *sink.Sink) ([]byte, error) {
	w := &writer{
		Sink:       s,
		head:       []byte("AC3Db\n"),
		placements: s.Model.Placements(),
		children:   make([][]int, len(s.Model.Objects)+1),
		materials:  map[string]int{},
		textures:   map[string]string{"": ""},
		tints:      map[*asset.Mesh]mgl32.Vec3{},
	}
	for i, o := range s.Model.Objects {
		w.children[o.Parent+1] = append(w.children[o.Parent+1], i)
	}
	w.printf("OBJECT world\nkids %d\n", len(w.children[0]))
	for _, i := range w.children[0] {
		w.object(i, mgl64.Vec3{})
	}
	if len(w.body) > asset.MaxFileSize {
		return nil, asset.Errorf(s.Name, 0,
			"would be over %d MiB, since AC3D repeats every copy of a mesh; write a .glb", asset.MaxFileSize>>20)
	}
	return append(w.head, w.body...), nil
}

func (w *writer) printf(format string, args ...any) { w.body = fmt.Appendf(w.body, format, args...) }

func (w *writer) object(index int, parentOrigin mgl64.Vec3) {
	if len(w.body) > asset.MaxFileSize {
		return
	}
	o, matrix, children := &w.Model.Objects[index], w.placements[index].Matrix, w.children[index+1]
	if o.Fittings != nil {
		w.Warnf("cameras, lights and properties are left out, such as those of %q", o.Name)
	}
	// An AC3D object has only one texture, so the surfaces are grouped by texture.
	var textures []string
	byTexture := map[string][]asset.Surface{}
	for _, s := range o.Surfaces {
		t := w.texture(s.Material.Texture.Name)
		if byTexture[t] == nil {
			textures = append(textures, t)
		}
		byTexture[t] = append(byTexture[t], s)
	}
	// Some readers ignore the kids of a poly.
	alone := len(textures) == 1 && len(children) == 0
	if alone {
		w.start("poly", o.Name)
	} else {
		w.start("group", o.Name)
	}
	origin := matrix.Col(3).Vec3()
	if loc := origin.Sub(parentOrigin); loc != (mgl64.Vec3{}) {
		w.printf("loc %s %s %s\n", short(loc[0], 6), short(loc[1], 6), short(loc[2], 6))
	}
	if alone {
		w.poly(textures[0], o.Surfaces, matrix.Mat3())
		return
	}
	w.printf("kids %d\n", len(textures)+len(children))
	for n, t := range textures {
		w.start("poly", fmt.Sprintf("%s.%d", o.Name, n+1))
		w.poly(t, byTexture[t], matrix.Mat3())
	}
	for _, child := range children {
		w.object(child, origin)
	}
}

func (w *writer) start(kind, name string) {
	w.printf("OBJECT %s\n", kind)
	if name != "" {
		w.printf("name %s\n", w.quoted(name))
	}
}

// quoted returns a name as a string. The format has no escapes.
func (w *writer) quoted(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r == '"' || unicode.IsControl(r) }) {
		return `"` + name + `"`
	}
	w.Warnf("quotation marks and line breaks in names are replaced, as in %q", name)
	return `"` + strings.Join(strings.FieldsFunc(strings.ReplaceAll(name, `"`, "'"), unicode.IsControl), " ") + `"`
}

// short formats x with up to the given number of decimals, and no exponent.
func short(x float64, decimals int) []byte {
	text := bytes.TrimSuffix(bytes.TrimRight(strconv.AppendFloat(nil, x, 'f', decimals, 64), "0"), []byte("."))
	if string(text) == "-0" {
		return text[1:]
	}
	return text
}

// texture returns the name of an image's file, or "" if it has none.
func (w *writer) texture(name string) string {
	file, done := w.textures[name]
	if done {
		return file
	}
	// A file keeps its format, since TORCS wants its SGI images and FlightGear its DDS.
	if image, ok := w.Model.Images[name]; ok && !asset.IsContentName(name) {
		file = w.Beside(sink.FileName(path.Base(name)), image.Encoded)
	} else if p := w.Picture(name); p != nil {
		file = w.Beside(p.Base, p.Encoded)
	}
	w.textures[name] = file
	return file
}

// warnOfLosses warns about the parts of a surface's material that the format cannot hold.
func (w *writer) warnOfLosses(s *asset.Surface) {
	m := &s.Material
	otherMaps := slices.ContainsFunc(m.Maps()[1:], func(t *asset.Texture) bool { return t.Name != "" })
	if m.Metallic > 0 || m.Reflectivity > 0 || m.Unlit || otherMaps {
		w.Warnf("metal, reflectivity, unlit shading and maps other than colour are left out, "+
			"such as those of the material %q", s.MaterialName)
	}
	repeats := m.Texture.WrapU == asset.Repeat && m.Texture.WrapV == asset.Repeat
	file := w.textures[m.Texture.Name]
	if !repeats && file != "" && slices.ContainsFunc(s.Mesh.UVs, isBeyondEdge) {
		w.Warnf("textures that clamp or mirror will repeat, such as %s", file)
	}
}

// material returns the number of a surface's MATERIAL line, which it adds to the file if it is new.
func (w *writer) material(s *asset.Surface) int {
	w.warnOfLosses(s)
	m := &s.Material
	diffuse, emissive, opacity := m.Diffuse, m.Emissive, float64(m.Opacity)
	if s.Mesh.Colours != nil {
		w.Warnf("vertex colours, such as a terrain's, become one colour for each mesh")
		for i, c := range w.tint(s.Mesh) {
			diffuse[i] *= c
		}
	}
	if m.EmissiveMap.Name != "" {
		emissive = mgl32.Vec3{}
	}
	if m.Alpha == asset.AlphaOpaque {
		opacity = 1
	}
	opacity *= float64(1 - m.Clearness())
	colour := func(c mgl32.Vec3) string {
		channel := func(i int) []byte { return short(asset.SRGB(max(0, min(1, c[i]))), 4) }
		return fmt.Sprintf("%s %s %s", channel(0), channel(1), channel(2))
	}
	shininess := math.Round(sink.Shininess(m.Roughness))
	name := w.quoted(cmp.Or(s.MaterialName, "default"))
	line := fmt.Sprintf("MATERIAL %s rgb %s  amb %[2]s  emis %s  spec %s  shi %.0f  trans %s\n",
		name, colour(diffuse), colour(emissive), colour(m.Specular), shininess, short(1-opacity, 4))
	number, ok := w.materials[line]
	if !ok {
		number = len(w.materials)
		w.materials[line] = number
		w.head = append(w.head, line...)
	}
	return number
}

func isBeyondEdge(uv mgl32.Vec2) bool { return min(uv[0], uv[1]) < -0.01 || max(uv[0], uv[1]) > 1.01 }

// tint returns the mean of a mesh's colours, in linear light.
func (w *writer) tint(m *asset.Mesh) mgl32.Vec3 {
	mean, ok := w.tints[m]
	for i := 0; i < 3 && !ok; i++ {
		sum := 0.0
		for _, c := range m.Colours {
			sum += float64(c[i])
		}
		mean[i] = asset.Linear(sum / 255 / float64(len(m.Colours)))
	}
	w.tints[m] = mean
	return mean
}
