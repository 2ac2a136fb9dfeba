package xmlio

import (
	"bytes"
	"strconv"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// Without the canonical forms, a carriage return or a tab in a name would come back as a space.
var writeSettings = etree.WriteSettings{CanonicalAttrVal: true, CanonicalText: true}

// Encode returns a scene in the saved form, for a file in the folder dir.
func Encode(f *scene.File, dir string) []byte { return encode(f, dir, func() bool { return true }) }

const nodesPerReport = 1024

// encode asks going, after every nodesPerReport nodes, whether to go on. If not, what it returns is of no use.
func encode(f *scene.File, dir string, going func() bool) []byte {
	w := writer{dir: dir, assets: map[string]string{}, going: going}
	w.out.Grow(256 + 220*len(f.Nodes))
	etree.NewProcInst("xml", `version="1.0" encoding="UTF-8"`).WriteTo(&w.out, &writeSettings)
	w.out.WriteByte('\n')
	root := orEmpty(f.Foreign)
	w.markup(root.Before, 0)
	w.open("diorama", 0)
	w.attribute("version", strconv.Itoa(Version))
	if f.Camera != 0 {
		w.attribute("camera", f.Camera.String())
	}
	if w.endTag(root, len(f.Nodes) > 0) {
		for i := 0; i < len(f.Nodes); {
			i = w.node(f.Nodes, i, 1)
		}
		w.close("diorama", root, 0)
	}
	w.markup(f.Trailer, 0)
	if f.CRLF {
		return bytes.ReplaceAll(w.out.Bytes(), []byte("\n"), []byte("\r\n"))
	}
	return w.out.Bytes()
}

// writer streams the file, with etree writing each attribute. Building etree's tree
// first would take more time and memory than all the rest of a large save.
type writer struct {
	out    bytes.Buffer
	dir    string
	assets map[string]string
	going  func() bool
}

var noForeign scene.Foreign

func orEmpty(f *scene.Foreign) *scene.Foreign {
	if f == nil {
		return &noForeign
	}
	return f
}

// node writes node i with its descendants, and returns the index that follows them.
func (w *writer) node(nodes scene.Tree, i, depth int) int {
	if (i+1)%nodesPerReport == 0 && !w.going() {
		return len(nodes)
	}
	r, foreign := &nodes[i], orEmpty(nodes[i].Foreign)
	w.markup(foreign.Before, depth)
	w.open("node", depth)
	w.attribute("id", r.ID.String())
	if r.Name != "" {
		w.attribute("name", r.Name)
	}
	w.vector("position", r.Transform.Position, 0)
	w.vector("rotation", r.Transform.Rotation, 0)
	w.vector("scale", r.Transform.Scale, 1)
	w.vector("shear", r.Transform.Shear, 0)
	if r.Hidden {
		w.attribute("hidden", "true")
	}
	if r.Locked {
		w.attribute("locked", "true")
	}
	next := i + 1
	isChild := func() bool { return next < len(nodes) && int(nodes[next].Parent) == i }
	if w.endTag(foreign, len(r.Entries) > 0 || isChild()) {
		for _, e := range r.Entries {
			w.component(e, depth+1)
		}
		for isChild() {
			next = w.node(nodes, next, depth+1)
		}
		w.close("node", foreign, depth)
	}
	return next
}

func (w *writer) component(e scene.Entry, depth int) {
	foreign := orEmpty(e.Foreign)
	w.markup(foreign.Before, depth)
	if unknown, ok := e.Component.(scene.Unknown); ok {
		w.markup([]scene.Markup{unknown.Markup}, depth)
		return
	}
	t := scene.TypeOf(e.Component)
	w.open(t.Element, depth)
	for _, field := range t.Fields {
		if v := field.Get(e.Component); !v.Equal(field.Default()) {
			w.attribute(field.Name, field.Format(mapPaths(field, v, w.asset)))
		}
	}
	if w.endTag(foreign, false) {
		w.close(t.Element, foreign, depth)
	}
}

func (w *writer) asset(name string) string {
	written, ok := w.assets[name]
	if !ok {
		written = asset.Relative(w.dir, name)
		w.assets[name] = written
	}
	return written
}

func (w *writer) indent(depth int) { w.out.WriteString(strings.Repeat(" ", 2*depth)) }

func (w *writer) open(tag string, depth int) {
	w.indent(depth)
	w.out.WriteByte('<')
	w.out.WriteString(tag)
}

func (w *writer) attribute(name, value string) {
	w.out.WriteByte(' ')
	(&etree.Attr{Key: name, Value: value}).WriteTo(&w.out, &writeSettings)
}

func (w *writer) vector(name string, v mgl64.Vec3, usual float64) {
	if v != (mgl64.Vec3{usual, usual, usual}) {
		w.attribute(name, scene.FormatNumbers(v[:]...))
	}
}

// endTag ends a start tag, and reports whether the element has content and so needs closing.
func (w *writer) endTag(foreign *scene.Foreign, hasContent bool) bool {
	for _, a := range foreign.Attributes {
		w.attribute(a.Name, a.Value)
	}
	if hasContent = hasContent || len(foreign.Inside) > 0; !hasContent {
		w.out.WriteByte('/')
	}
	w.out.WriteString(">\n")
	return hasContent
}

func (w *writer) close(tag string, foreign *scene.Foreign, depth int) {
	w.markup(foreign.Inside, depth+1)
	w.indent(depth)
	w.out.WriteString("</")
	w.out.WriteString(tag)
	w.out.WriteString(">\n")
}

func (w *writer) markup(pieces []scene.Markup, depth int) {
	for _, piece := range pieces {
		w.indent(depth)
		w.out.WriteString(string(piece))
		w.out.WriteByte('\n')
	}
}
