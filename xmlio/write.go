package xmlio

import (
	"bytes"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// Without the canonical forms, a carriage return or a tab in a name would come back as a space.
var writeSettings = etree.WriteSettings{CanonicalAttrVal: true, CanonicalText: true}

// Encode returns a scene in the saved form, for a file in the folder dir.
func Encode(f *scene.File, dir string) []byte { return encode(f, dir, func(int) bool { return true }) }

// nodesPerPart is how many nodes a core writes at a time.
const nodesPerPart = 1024

// encode is Encode with progress: it calls wrote, from several goroutines, with the number of nodes in each part.
// If wrote returns false, encode stops and its result is incomplete.
func encode(f *scene.File, dir string, wrote func(nodes int) bool) []byte {
	var head, tail writer
	root := orEmpty(f.Foreign)
	head.prologue(root)
	head.open("diorama", 0)
	head.attribute("version", strconv.Itoa(Version))
	if f.Camera != 0 {
		head.attribute("camera", f.ActiveCamera().String())
	}
	if head.endTag(root, len(f.Nodes) > 0) {
		tail.close("diorama", root, 0)
	}
	tail.markup(f.Trailer, 0)
	text := append(make([]byte, 0, 256+220*len(f.Nodes)), head.out.Bytes()...)
	text = append(appendNodes(text, f.Nodes, dir, wrote), tail.out.Bytes()...)
	if f.CRLF {
		return bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	return text
}

// appendNodes encodes the nodes in parts, on every core, and appends the parts to text in order.
// Part i is appended once turns[i] has been closed.
func appendNodes(text []byte, nodes scene.Tree, dir string, wrote func(nodes int) bool) []byte {
	parts := (len(nodes) + nodesPerPart - 1) / nodesPerPart
	turns := make([]chan struct{}, parts+1)
	for i := range turns {
		turns[i] = make(chan struct{})
	}
	close(turns[0])
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range min(runtime.GOMAXPROCS(0), parts) {
		workers.Go(func() {
			w := writer{dir: dir, assets: map[string]string{}}
			for i := int(taken.Add(1)) - 1; i < parts; i = int(taken.Add(1)) - 1 {
				from, to := i*nodesPerPart, min((i+1)*nodesPerPart, len(nodes))
				w.out.Reset()
				w.nodes(nodes, from, to)
				<-turns[i]
				text = append(text, w.out.Bytes()...)
				close(turns[i+1])
				if !wrote(to - from) {
					return
				}
			}
		})
	}
	workers.Wait()
	return text
}

// writer streams the file, with etree writing each attribute. Building etree's tree
// first would take more time and memory than all the rest of a large save.
type writer struct {
	out    bytes.Buffer
	dir    string
	assets map[string]string
}

var noForeign scene.Foreign

func orEmpty(f *scene.Foreign) *scene.Foreign {
	if f == nil {
		return &noForeign
	}
	return f
}

// nodes writes from the start of one node up to that of another, with the end tags between.
func (w *writer) nodes(nodes scene.Tree, from, to int) {
	depth := 1
	for above := nodes[from].Parent; above >= 0; above = nodes[above].Parent {
		depth++
	}
	for i := from; i < to; i++ {
		nextParent := int32(-1)
		if i+1 < len(nodes) {
			nextParent = nodes[i+1].Parent
		}
		hasChildren := nextParent == int32(i)
		w.node(&nodes[i], depth, hasChildren)
		if hasChildren {
			depth++
		}
		for above := nodes[i].Parent; above > nextParent; above = nodes[above].Parent {
			depth--
			w.close("node", orEmpty(nodes[above].Foreign), depth)
		}
	}
}

// node writes a node with its components. It leaves open one that has children.
func (w *writer) node(r *scene.Record, depth int, hasChildren bool) {
	foreign := orEmpty(r.Foreign)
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
	open := w.endTag(foreign, len(r.Entries) > 0 || hasChildren)
	for _, e := range r.Entries {
		w.component(e, depth+1)
	}
	if open && !hasChildren {
		w.close("node", foreign, depth)
	}
}

func (w *writer) component(e scene.Entry, depth int) {
	foreign := orEmpty(e.Foreign)
	w.markup(foreign.Before, depth)
	if unknown, ok := e.Component.(scene.Unknown); ok {
		w.markup([]scene.Markup{unknown.Markup}, depth)
		return
	}
	e.Component = mapOverridePaths(e.Component, w.asset)
	t := scene.TypeOf(e.Component)
	w.open(t.Element, depth)
	if d, ok := e.Component.(scene.Declared); ok {
		w.declaredValues(d, foreign)
	} else {
		w.values(t, e.Component)
		foreign = withoutReplaced(foreign, e)
	}
	if w.endTag(foreign, false) {
		w.close(t.Element, foreign, depth)
	}
}

// prologue writes what comes before the root element.
func (w *writer) prologue(root *scene.Foreign) {
	etree.NewProcInst("xml", `version="1.0" encoding="UTF-8"`).WriteTo(&w.out, &writeSettings)
	w.out.WriteByte('\n')
	w.markup(root.Before, 0)
}

// values writes the fields of a component that differ from their defaults.
func (w *writer) values(t *scene.Type, c scene.Component) {
	for _, field := range t.Fields {
		if v := field.Get(c); !v.Equal(field.Default()) {
			w.value(field, v)
		}
	}
}

// withoutReplaced leaves out the attributes that an entry has [scene.Entry.Replaced].
func withoutReplaced(foreign *scene.Foreign, e scene.Entry) *scene.Foreign {
	if len(foreign.Attributes) == 0 {
		return foreign
	}
	rest := *foreign
	rest.Attributes = slices.DeleteFunc(slices.Clone(foreign.Attributes), e.Replaced)
	return &rest
}

func (w *writer) value(field *scene.Field, v scene.Value) {
	w.attribute(field.Name, field.Format(mapPaths(field, v, w.asset)))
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
	hasContent = hasContent || len(foreign.Inside) > 0
	if !hasContent {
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
