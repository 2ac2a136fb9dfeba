package dotscene

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio/internal/replace"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// Export is a scene with what its components show, which only a world knows.
type Export struct {
	// Name is that of the scene's own file in FS.
	Name string
	FS   fs.FS
	// File has the content of each prefab and section as children of its node.
	File *scene.File
	// Shapes returns the surfaces that one of a node's components draws, in the node's space.
	Shapes func(node int, c scene.Renderable) []asset.Object
	// Images are the embedded textures, by name. Shapes may add to them.
	Images map[string]asset.Embedded
	// IsInput reports whether a name on [asset.Disk] leads to a file that must not be overwritten.
	IsInput func(name string) bool
}

// Encode returns the files of an Ogre scene with that name on [asset.Disk]. The scene comes
// last, so that it never names a file that is not there yet. The problems are what could not be carried.
func Encode(e Export, name string) ([]replace.File, []asset.Problem, error) {
	root := restIn("scene", inside(e.File.Foreign)...)
	w := writer{bundle: newBundle(e, name, root), entities: newEntities(e.FS, e.Name, root), taken: map[string]names{}}
	set(root, "formatVersion", "1.1")
	w.noteForeign(e.File.Foreign)
	nodes := ensure(root, "nodes")
	w.nameNodes()
	for i := 0; i < len(e.File.Nodes); {
		i = w.node(i, nodes, frame{scale: unmoved.scale, rest: mgl64.Ident4()})
	}
	w.finish(w.entities.resources.Scripts())
	// The order of the format's DTD.
	slices.SortStableFunc(root.Child, func(a, b etree.Token) int { return rank(a) - rank(b) })
	root.ReindexChildren()
	doc := etree.NewDocument()
	doc.WriteSettings = writeSettings
	doc.CreateProcInst("xml", `version="1.0" encoding="UTF-8"`)
	doc.SetRoot(root)
	doc.Indent(2)
	text, err := doc.WriteToBytes()
	return append(w.files, replace.File{Name: name, Data: text}), w.problems, cmp.Or(w.err, err)
}

func rank(t etree.Token) int {
	if e, ok := t.(*etree.Element); ok {
		return slices.Index([]string{"nodes", "externals", "environment", "terrainGroup", "userData"}, e.Tag)
	}
	return -1
}

type writer struct {
	*bundle
	entities *entities
	// taken holds the names of each kind of thing. Ogre refuses a name that is repeated.
	taken     map[string]names
	nodeNames []string
	byID      map[scene.ID]int
}

func (w *writer) unique(kind, name string) string {
	if w.taken[kind] == nil {
		w.taken[kind] = names{}
	}
	return w.taken[kind].unique(cmp.Or(name, kind), "~")
}

func (w *writer) nameNodes() {
	w.nodeNames, w.byID = make([]string, len(w.File.Nodes)), map[scene.ID]int{}
	for i, r := range w.File.Nodes {
		if _, repeated := w.byID[r.ID]; !repeated {
			w.byID[r.ID] = i
		}
		if r.Name != "" {
			w.nodeNames[i] = w.unique("node", r.Name)
			if w.nodeNames[i] != r.Name {
				w.warnf(nil, "repeated names of nodes got ~2, ~3 and so on, since Ogre refuses them")
			}
		}
	}
}

// node writes node i with its descendants, and returns the index that follows them.
func (w *writer) node(i int, parent *etree.Element, above frame) int {
	r := &w.File.Nodes[i]
	p, f := above.place(r.Transform)
	var kept []scene.Markup
	for _, entry := range r.Entries {
		if unknown, ok := entry.Component.(scene.Unknown); ok && unknown.Name == restTag {
			kept = append(kept, unknown.Markup)
		}
	}
	e := restIn("node", kept...)
	if r.Hidden {
		f.hidden = true
		set(e, "visible", "false")
	}
	if f.depth >= scene.MaxDepth {
		w.failf(nil, "its nodes would nest more than %d deep", scene.MaxDepth)
		return len(w.File.Nodes)
	}
	w.noteForeign(r.Foreign)
	owners := map[string]*etree.Element{"scene": w.root}
	for _, entry := range r.Entries {
		w.noteForeign(entry.Foreign)
		if object := w.component(i, entry, e, f); object != nil {
			owners[object.Tag] = object
		}
	}
	for _, entry := range r.Entries {
		if p, ok := entry.Component.(scene.Property); ok {
			element := restIn("property", inside(entry.Foreign)...)
			owner := cmp.Or(owners[value(element, ownerKey)], e)
			unset(element, ownerKey)
			writeProperty(element, p, w.data(p))
			ensure(owner, "userData").AddChild(element)
		}
	}
	next := i + 1
	for next < len(w.File.Nodes) && int(w.File.Nodes[next].Parent) == i {
		next = w.node(next, e, f)
	}
	// A node that only holds the scene's environment or user data is not written, since Ogre has those on the scene.
	if isBare(e) && p == unmoved && len(r.Entries) > 0 && !slices.ContainsFunc(r.Entries, belongsToNode) {
		return next
	}
	if r.Name != "" {
		set(e, "name", w.nodeNames[i])
	}
	writePose(e, p)
	parent.AddChild(e)
	return next
}

func belongsToNode(e scene.Entry) bool {
	switch e.Component.(type) {
	case scene.Environment, scene.Property:
		return false
	}
	return true
}

func (w *writer) noteForeign(f *scene.Foreign) {
	isOwn := func(m scene.Markup) bool { return !strings.HasPrefix(string(m), "<"+restTag) }
	if f != nil && (len(f.Attributes)+len(f.Before) > 0 || slices.ContainsFunc(f.Inside, isOwn)) {
		w.warnf(nil, "the comments and unknown attributes of Diorama's own scene files are left out")
	}
}

func (w *writer) data(p scene.Property) string {
	switch p.Type {
	case "node":
		w.warnf(nil, "a property that refers to a node holds that node's name")
		if i, ok := w.byID[p.Node]; ok {
			return w.nodeNames[i]
		}
		return ""
	case "file":
		w.warnf(nil, "a property that refers to a file holds its path; the file is not copied")
		return asset.Relative(w.dir, string(p.File))
	}
	field := scene.TypeOf(p).Field(p.Type)
	return field.Format(field.Get(p))
}

// component writes an entry of node i, and returns the object that it became, if any.
func (w *writer) component(i int, entry scene.Entry, node *etree.Element, f frame) *etree.Element {
	kept := inside(entry.Foreign)
	var e *etree.Element
	switch c := entry.Component.(type) {
	case scene.Light:
		e = restIn("light", kept...)
		writeLight(e, c)
	case scene.Camera:
		e = restIn("camera", kept...)
		writeCamera(e, c)
		if c.Projection == "orthographic" {
			w.warnf(nil, "Ogre does not read the size of the orthographic camera %s, and shows 1000 units",
				w.nodeNames[i])
		}
		if w.File.Nodes[i].ID == w.File.Camera && w.taken["camera"] != nil {
			w.warnf(nil, "a DotScene cannot say that %s is the active camera", w.nodeNames[i])
		}
	case scene.Environment:
		w.environment(restIn("environment", kept...), c, f.hidden)
	case scene.Renderable:
		e, node = w.entity(i, c, kept, node, f)
	case scene.Section:
		w.warnf(nil, "sections are written in full, without the distances at which they load")
	case scene.Prefab, scene.Material, scene.Property, scene.Grade, scene.Layer:
	default:
		if c.Element() != restTag {
			w.warnf(nil, "<%s> components are left out", c.Element())
		}
	}
	if e == nil {
		return nil
	}
	// Ogre makes an entity of a plane. It refuses two objects of one name on a node, whatever their kinds.
	kind, wanted := strings.Replace(e.Tag, "plane", "entity", 1), cmp.Or(value(e, "name"), w.nodeNames[i])
	name := w.unique(kind, wanted)
	hasName := func(other *etree.Element) bool { return value(other, "name") == name }
	for slices.ContainsFunc(node.ChildElements(), hasName) {
		name = w.unique(kind, wanted)
	}
	set(e, "name", name)
	if f.hidden {
		set(e, "visible", "false")
		w.warnf(nil, `what is hidden is written with visible="false", which Ogre 1.12 ignores on entities`)
	}
	node.AddChild(e)
	return e
}

func (w *writer) environment(e *etree.Element, env scene.Environment, hidden bool) {
	if hidden || part(w.root, "environment") != nil {
		w.warnf(nil, "only the first environment that is not hidden is written")
		return
	}
	was := new(values).environment(e)
	isImported := !isBare(e) && env.Zenith == was.Zenith && env.Ground == was.Ground
	if len(env.Images()) > 0 || env.Sky == "gradient" && !isImported {
		w.warnf(nil, "the sky is left out, but for its horizon's colour as the background")
	}
	writeEnvironment(e, env)
	w.root.AddChild(e)
}
