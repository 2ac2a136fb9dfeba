package xmlio

import (
	"cmp"
	"io/fs"
	"math"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"diorama/resources"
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
	// Inputs are files that must not be overwritten, besides the scene's own.
	Inputs []string
}

// WriteDotScene writes an Ogre scene to the file with that name on [asset.Disk], and beside it the meshes, materials
// and textures that it needs. It replaces no file until it has written them all. The problems are what could not be carried.
func WriteDotScene(e Export, name string) ([]asset.Problem, error) {
	root := restIn("scene", orEmpty(e.File.Foreign).Inside...)
	w := dotSceneWriter{bundle: newBundle(e, name, root), entities: newEntities(e.FS, e.Name, root), taken: map[string]names{}}
	if w.isInput(name) {
		return nil, asset.Errorf(name, 0, "is one of the inputs, and will not be overwritten")
	}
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
	if err = cmp.Or(w.err, err, checkLimits(name, text)); err != nil {
		return nil, asset.Errorf(name, 0, "cannot be written: %s", asset.ProblemOf(name, err).Message)
	}
	// The scene comes last, so that it never names a file that is not there yet.
	if err := replace.All(append(w.files, replace.File{Name: name, Data: text})); err != nil {
		return nil, err
	}
	return w.problems, nil
}

func rank(t etree.Token) int {
	if e, ok := t.(*etree.Element); ok {
		return slices.Index([]string{"nodes", "externals", "environment", "terrainGroup", "userData"}, e.Tag)
	}
	return -1
}

type dotSceneWriter struct {
	*bundle
	entities *entities
	// taken holds the names of each kind of thing. Ogre refuses a name that is repeated.
	taken     map[string]names
	nodeNames []string
	byID      map[scene.ID]int
}

// names hands out names that differ. It holds the last number that each has had.
type names map[string]int

func (n names) unique(name, separator string) string {
	out := name
	for n[out] > 0 {
		n[name]++
		out = name + separator + strconv.Itoa(n[name])
	}
	n[out] = max(n[out], 1)
	return out
}

func (w *dotSceneWriter) unique(kind, name string) string {
	if w.taken[kind] == nil {
		w.taken[kind] = names{}
	}
	return w.taken[kind].unique(cmp.Or(name, kind), "~")
}

func (w *dotSceneWriter) nameNodes() {
	w.nodeNames, w.byID = make([]string, len(w.File.Nodes)), map[scene.ID]int{}
	for i, r := range w.File.Nodes {
		if _, repeated := w.byID[r.ID]; !repeated {
			w.byID[r.ID] = i
		}
		if r.Name != "" {
			if w.nodeNames[i] = w.unique("node", r.Name); w.nodeNames[i] != r.Name {
				w.warnf(nil, "repeated names of nodes got ~2, ~3 and so on, since Ogre refuses them")
			}
		}
	}
}

// frame is how a node stands in Ogre, whose nodes can turn and scale but never shear.
type frame struct {
	// scale is the one that Ogre derives for the node.
	scale mgl64.Vec3
	// rest takes the node's space in Diorama to its space in Ogre. Unless it is the identity, it goes into the vertices.
	rest   mgl64.Mat4
	depth  int
	hidden bool
}

// place returns the pose and the frame of a child with a transform.
func (f frame) place(t scene.Transform) (pose, frame) {
	local := t.Matrix()
	position := f.rest.Mul4x1(t.Position.Vec4(1)).Vec3()
	local.SetCol(3, mgl64.Vec4{3: 1})
	// This is the child's matrix in the world, but for the rotation that Ogre derives for its parent.
	wanted := mgl64.Scale3D(f.scale.Elem()).Mul4(f.rest).Mul4(local)
	split := scene.Decompose(wanted, scene.Transform{Rotation: t.Rotation, Scale: times(f.scale, t.Scale)})
	turn := (&scene.Transform{Rotation: split.Rotation, Scale: unmoved.scale}).Matrix()
	p := pose{position: position, rotation: mgl64.Mat4ToQuat(turn).Normalize()}
	child := frame{scale: split.Scale, rest: turn.Transpose().Mul4(wanted), depth: f.depth + 1, hidden: f.hidden}
	largest := max(math.Abs(split.Scale[0]), math.Abs(split.Scale[1]), math.Abs(split.Scale[2]))
	for i := range 3 {
		// No child could undo a scale of 0, so the vertices are flattened instead.
		if math.Abs(child.scale[i]) <= 1e-12*largest {
			child.scale[i] = 1
		}
		p.scale[i] = child.scale[i] / f.scale[i]
		child.rest.SetRow(i, child.rest.Row(i).Mul(1/child.scale[i]))
	}
	for i, n := range child.rest {
		if child.rest[i] = math.Round(n*1e8) / 1e8; child.rest[i] == 0 {
			child.rest[i] = 0 // not -0, which would print as another mesh's key
		}
	}
	return p, child
}

func writePose(e *etree.Element, p pose) {
	// Fourteen digits hide the noise of the arithmetic.
	write := func(tag, keys string, numbers ...float64) {
		for i, n := range numbers {
			if numbers[i], _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 14, 64), 64); math.Abs(n) < 1e-15 && tag != "scale" {
				numbers[i] = 0
			}
		}
		child := etree.NewElement(tag)
		setNumbers(child, keys, numbers...)
		e.InsertChildAt(0, child)
	}
	write("scale", "x y z", p.scale[:]...)
	write("rotation", "qw qx qy qz", p.rotation.W, p.rotation.X(), p.rotation.Y(), p.rotation.Z())
	write("position", "x y z", p.position[:]...)
}

// node writes node i with its descendants, and returns the index that follows them.
func (w *dotSceneWriter) node(i int, parent *etree.Element, above frame) int {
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
			element := restIn("property", orEmpty(entry.Foreign).Inside...)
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
	// A node that only holds the scene's environment or user data is none in Ogre.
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

func (w *dotSceneWriter) noteForeign(f *scene.Foreign) {
	f = orEmpty(f)
	isOwn := func(m scene.Markup) bool { return !strings.HasPrefix(string(m), "<"+restTag) }
	if len(f.Attributes)+len(f.Before) > 0 || slices.ContainsFunc(f.Inside, isOwn) {
		w.warnf(nil, "the comments and unknown attributes of Diorama's own scene files are left out")
	}
}

func (w *dotSceneWriter) data(p scene.Property) string {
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
func (w *dotSceneWriter) component(i int, entry scene.Entry, node *etree.Element, f frame) *etree.Element {
	kept := orEmpty(entry.Foreign).Inside
	var e *etree.Element
	switch c := entry.Component.(type) {
	case scene.Light:
		e = restIn("light", kept...)
		writeLight(e, c)
	case scene.Camera:
		e = restIn("camera", kept...)
		writeCamera(e, c)
		if w.File.Nodes[i].ID == w.File.Camera && w.taken["camera"] != nil {
			w.warnf(nil, "a DotScene cannot say that %s is the active camera", w.nodeNames[i])
		}
	case scene.Environment:
		w.environment(restIn("environment", kept...), c, f.hidden)
	case scene.Renderable:
		e, node = w.entity(i, c, kept, node, f)
	case scene.Section:
		w.warnf(nil, "sections are written in full, without the distances at which they load")
	case scene.Prefab, scene.Material, scene.Property:
	default:
		if c.Element() != restTag {
			w.warnf(nil, "<%s> components are left out", c.Element())
		}
	}
	if e == nil {
		return nil
	}
	// Ogre makes an entity of a plane, and stops at two objects of any kinds that share a node and a name.
	kind, wanted := strings.Replace(e.Tag, "plane", "entity", 1), cmp.Or(value(e, "name"), w.nodeNames[i])
	name := w.unique(kind, wanted)
	for slices.ContainsFunc(node.ChildElements(), func(other *etree.Element) bool { return value(other, "name") == name }) {
		name = w.unique(kind, wanted)
	}
	if set(e, "name", name); f.hidden {
		set(e, "visible", "false")
		w.warnf(nil, `what is hidden is written with visible="false", which Ogre 1.12 ignores on entities`)
	}
	node.AddChild(e)
	return e
}

func (w *dotSceneWriter) environment(e *etree.Element, env scene.Environment, hidden bool) {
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

// isAsImported reports whether node i has just the materials that e names, so that Ogre's own scripts still serve.
func (w *dotSceneWriter) isAsImported(i int, e *etree.Element, mesh string) bool {
	var has []scene.Material
	for _, entry := range w.File.Nodes[i].Entries {
		if m, ok := entry.Component.(scene.Material); ok {
			has = append(has, m)
		}
	}
	if !reflect.DeepEqual(has, w.entities.materials(new(values), e, mesh)) {
		return false
	}
	for _, m := range has {
		w.borrowed = append(w.borrowed, string(m.Texture))
	}
	return true
}

// farOut is the distance from its node at which a mesh gets a node of its own, to keep its precision.
const farOut = 1000

// entity returns the element for what a component of node i shows, or nil, and the node to put it in.
func (w *dotSceneWriter) entity(i int, c scene.Renderable, kept []scene.Markup, node *etree.Element, f frame) (e, in *etree.Element) {
	e = restIn("entity", kept...)
	for _, key := range []string{"static", "instanced"} {
		if on, err := scene.ParseBool(value(e, key)); err == nil {
			if unset(e, key); on {
				w.warnf(nil, `%s="true" is left out, since Ogre now takes it for the name of a group`, key)
			}
		}
	}
	isPlain := f.rest == mgl64.Ident4()
	model, _ := c.(scene.Model)
	if quad, ok := c.(scene.Quad); ok && !isBare(e) {
		usual := scene.NewQuad("")
		if usual.Size = quad.Size; quad == usual && isPlain && w.isAsImported(i, e, "") {
			writePlane(renamed(e, "plane"), quad)
			return e, node
		}
		e = restIn("entity")
		set(e, "name", value(restIn("plane", kept...), "name"))
	}
	shapes, src := w.Shapes(i, c), string(model.Src)
	if isOgreMesh(src) {
		if len(shapes) == 0 || isPlain && w.isAsImported(i, e, src) {
			set(e, "meshFile", w.ogreMesh(src, value(e, "meshFile"), shapes))
			return e, node
		}
		w.warnf(nil, "%s is sheared or has other materials, so it is written anew, with only what Diorama shows of it", path.Base(src))
	}
	if len(shapes) == 0 {
		// A forest's cells follow as nodes of their own.
		if src != "" && model.Key().Type != resources.Forest {
			w.warnf(nil, "%s shows no triangles, or could not be read, and is left out", path.Base(src))
		}
		return nil, node
	}
	for n := range shapes {
		shapes[n].Local = f.rest.Mul4(shapes[n].Local)
	}
	if at := shapes[0].Local.Mul4x1(shapes[0].Surfaces[0].Mesh.Origin.Vec4(1)).Vec3(); at.Len() > farOut {
		node = node.CreateElement("node")
		writePose(node, pose{at, unmoved.scale, unmoved.rotation})
		for n := range shapes {
			shapes[n].Local = mgl64.Translate3D(at.Mul(-1).Elem()).Mul4(shapes[n].Local)
		}
	}
	e = renamed(restOf(e, []string{"material", "materialName"}, "subentity", "subentities"), "entity")
	label := strings.TrimSuffix(path.Base(strings.TrimPrefix(src, "builtin:")), path.Ext(src))
	if src == "" || model.Part != "" {
		label = cmp.Or(model.Part, w.File.Nodes[i].Name)
	}
	set(e, "meshFile", w.newMesh(label, shapes))
	return e, node
}

func writePlane(e *etree.Element, quad scene.Quad) {
	setNumbers(e, "width height distance", quad.Size[0], quad.Size[1], 0)
	// The format's DTD has defaults for these, but Ogre's loader takes 0.
	for _, key := range []string{"xSegments", "ySegments", "numTexCoordSets", "uTile", "vTile"} {
		set(e, key, cmp.Or(value(e, key), "1"))
	}
	normals := strconv.FormatBool(!isOff(e, "hasNormals", "normals"))
	set(e, "hasNormals", normals)
	set(e, "normals", normals)
	setNumbers(ensure(e, "normal"), "x y z", 0, 0, 1)
	setNumbers(ensure(e, "upVector"), "x y z", 0, 1, 0)
}
