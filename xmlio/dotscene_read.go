package xmlio

import (
	"bytes"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// IsDotScene reports whether name is that of an Ogre DotScene. [Read] imports one, and [Save] refuses its name.
func IsDotScene(name string) bool { return strings.EqualFold(path.Ext(name), ".scene") }

// pose is a transform as Ogre keeps it, in a parent or in the world.
type pose struct {
	position, scale mgl64.Vec3
	rotation        mgl64.Quat
}

var unmoved = pose{scale: mgl64.Vec3{1, 1, 1}, rotation: mgl64.QuatIdent()}

func times(a, b mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{a[0] * b[0], a[1] * b[1], a[2] * b[2]} }

// then returns where Ogre puts a child of p. Scales multiply axis by axis, however the child is turned.
func (p pose) then(child pose) pose {
	return pose{p.position.Add(p.rotation.Rotate(times(p.scale, child.position))), times(p.scale, child.scale), p.rotation.Mul(child.rotation)}
}

// under returns the transform that has the same effect as p, where matrices multiply, in a parent with some scale.
func (p pose) under(scale mgl64.Vec3) scene.Transform {
	m, isSkewed := p.rotation.Mat4(), false
	for column := range 3 {
		for row := range 3 {
			if at := 4*column + row; scale[row] != scale[column] && scale[row] != 0 && m[at] != 0 {
				m[at], isSkewed = m[at]*scale[column]/scale[row], true
			}
		}
	}
	t := scene.Decompose(m, scene.Identity())
	if isSkewed {
		t = scene.Decompose(m.Mul4(mgl64.Scale3D(p.scale.Elem())), scene.Transform{Scale: p.scale})
	} else {
		t.Scale = p.scale
	}
	t.Position = p.position
	return t
}

// spot is a node that is being read, with what its content inherits.
type spot struct {
	index, depth int32
	local, world pose
	hidden       bool
}

type dotSceneReader struct {
	values
	*entities
	file scene.File
	// places are the world positions of the nodes so far, for those that look at them.
	places map[string]mgl64.Vec3
}

func decodeDotScene(fsys fs.FS, name string, raw []byte) (*scene.File, error) {
	// The parser's own count sees only the nodes of Diorama's format, and parsing this many takes long.
	if bytes.Count(raw, []byte("<node"))-bytes.Count(raw, []byte("<nodes")) > MaxNodes {
		return nil, asset.Errorf(name, 0, "the file holds more than %d nodes", MaxNodes)
	}
	src, err := parse(name, raw)
	if err != nil {
		return nil, err
	}
	r := dotSceneReader{values: values{name: name, lines: map[*etree.Element]int32{}}, places: map[string]mgl64.Vec3{}}
	for i, e := range src.doc.ChildElements() {
		if r.survey(src, e); i > 0 {
			r.failf(e, "<%s> comes after the end of the scene", e.FullTag())
		}
	}
	root := src.doc.Root()
	if !is(root, "scene") {
		r.failf(root, "this is not an Ogre DotScene: its root element is <%s>, not <scene>", root.FullTag())
	}
	r.entities = newEntities(fsys, name, root)
	if r.scene(root); r.err != nil {
		return nil, r.err
	}
	fillIDs(r.file.Nodes)
	if err := r.file.Nodes.Check(); err != nil {
		return nil, asset.Errorf(name, 0, "%v", err)
	}
	r.file.Problems, r.file.Sources = append(r.problems, r.resources.Problems()...), r.resources.Scripts()
	return &r.file, nil
}

// survey notes each element's line, and drops the repeats of an attribute, as Ogre's parser does.
func (r *dotSceneReader) survey(src *source, e *etree.Element) {
	r.lines[e] = int32(src.line(len(r.lines)))
	kept := e.Attr[:0]
	for _, a := range e.Attr {
		if slices.ContainsFunc(kept, func(b etree.Attr) bool { return a.Key == b.Key && a.Space == b.Space }) {
			r.warnf(e, "<%s> has the attribute %s twice; the first counts", e.FullTag(), a.FullKey())
		} else {
			kept = append(kept, a)
		}
	}
	e.Attr = kept
	for child := range e.ChildElementsSeq() {
		r.survey(src, child)
	}
}

var (
	poseTags   = []string{"position", "rotation", "quaternion", "scale"}
	objectTags = []string{"entity", "light", "camera", "plane"}
	// unshownTags would be seen in Ogre.
	unshownTags = []string{"terrain", "terrainGroup", "particleSystem", "billboardSet", "animations", "trackTarget", "skyBox", "skyDome", "skyPlane"}
	nodeTags    = slices.Concat(poseTags, objectTags, []string{"node", "userData", "user_data"})
)

func (r *dotSceneReader) scene(root *etree.Element) {
	top := spot{index: -1, local: unmoved, world: unmoved}
	if axis := word(root, "upAxis"); axis != "" && axis != "y" {
		r.warnf(root, "upAxis is %.10s, but the scene is shown with Y up, as Ogre shows it", axis)
	}
	rest := restOf(root, []string{"formatVersion"}, "nodes", "environment", "light", "camera", "userData")
	for _, nodes := range parts(root, "nodes") {
		at := top
		if p := r.pose(nodes); p != unmoved {
			at = r.add(nodes, "Nodes", top, p)
		}
		for _, e := range parts(nodes, "node") {
			r.node(e, at)
		}
		if more := restOf(nodes, nil, append([]string{"node"}, poseTags...)...); !isBare(more) {
			rest.AddChild(renamed(more, "nodes"))
		}
	}
	for _, e := range parts(root, "environment") {
		r.attach(r.add(e, "Environment", top, unmoved), e, r.environment(e), restOf(e, nil, "camera"))
		r.objects(parts(e, "camera"), top)
		r.noteUnshown(e)
	}
	r.objects(parts(root, "light", "camera"), top)
	if data := part(root, "userData"); part(data, "property") != nil {
		r.properties(root, rest, r.add(data, "User data", top, unmoved), "scene")
	} else {
		r.properties(root, rest, top, "scene")
	}
	r.noteUnshown(root)
	r.file.Foreign = foreignOf(rest)
}

func (r *dotSceneReader) noteUnshown(e *etree.Element) {
	for _, child := range parts(e, unshownTags...) {
		if !isBare(child) && !isOff(child, "active", "enable") {
			r.warnf(child, "<%s> is kept for Ogre, but not shown", child.Tag)
		}
	}
}

func (r *dotSceneReader) pose(e *etree.Element) pose {
	return pose{r.vector(part(e, "position"), unmoved.position), r.vector(part(e, "scale"), unmoved.scale), r.rotation(e)}
}

func (r *dotSceneReader) add(e *etree.Element, name string, parent spot, p pose) spot {
	at := spot{int32(len(r.file.Nodes)), parent.depth + 1, p, parent.world.then(p), parent.hidden}
	t := p.under(parent.world.scale)
	for _, v := range [...]mgl64.Vec3{at.world.scale, at.world.position, t.Scale, t.Shear} {
		if !(max(math.Abs(v[0]), math.Abs(v[1]), math.Abs(v[2])) <= scene.MaxCoordinate) {
			r.failf(e, "the transforms down to here multiply to more than the limit of ±%g", scene.MaxCoordinate)
		}
	}
	switch scale := parent.world.scale; {
	case at.depth > scene.MaxDepth:
		r.failf(e, "nodes nest more than %d deep", scene.MaxDepth)
	case at.index >= MaxNodes:
		r.failf(e, "the file holds more than %d nodes", MaxNodes)
	case scale[0]*scale[1]*scale[2] == 0 && p.rotation != unmoved.rotation:
		r.warnf(e, "a turned node in a parent with a scale of 0 is flattened along the parent's axis, where Ogre takes the node's own")
	}
	r.file.Nodes = append(r.file.Nodes, scene.Record{Parent: parent.index, Line: r.lines[e], Name: scene.Storable(name), Transform: t})
	return at
}

func (r *dotSceneReader) attach(at spot, e *etree.Element, c scene.Component, rest *etree.Element) {
	entry := scene.Entry{Component: c, Line: r.lines[e]}
	if rest != nil {
		entry.Foreign = foreignOf(rest)
	}
	r.file.Nodes[at.index].Entries = append(r.file.Nodes[at.index].Entries, entry)
}

func (r *dotSceneReader) hide(at *spot) { at.hidden, r.file.Nodes[at.index].Hidden = true, true }

func (r *dotSceneReader) node(e *etree.Element, parent spot) {
	if r.err != nil {
		return
	}
	name, p := value(e, "name"), r.pose(e)
	if target := part(e, "lookTarget"); target != nil {
		p.rotation = r.looking(target, parent.world, p)
	}
	at, keys := r.add(e, name, parent, p), []string{"name"}
	r.places[name] = at.world.position
	if isOff(e, "visible") || strings.HasSuffix(word(e, "visibility"), "hidden") {
		r.hide(&at)
		keys = append(keys, "visible", "visibility")
	}
	rest := restOf(e, keys, nodeTags...)
	r.objects(parts(e, objectTags...), at)
	if r.properties(e, rest, at, ""); !isBare(rest) {
		r.attach(at, e, scene.Unknown{Name: restTag, Markup: markupOf(rest)}, nil)
	}
	r.noteUnshown(e)
	for _, child := range parts(e, "node") {
		r.node(child, at)
	}
}

var forward = mgl64.Vec3{0, 0, -1}

// looking returns the rotation of a node at p once it has turned to its target, by the shortest way.
func (r *dotSceneReader) looking(e *etree.Element, parent, p pose) mgl64.Quat {
	target := r.vector(part(e, "position"), mgl64.Vec3{})
	if name := value(e, "nodeName"); name != "" {
		var known bool
		if target, known = r.places[name]; !known {
			return p.rotation
		}
	}
	switch word(e, "relativeTo") {
	case "world":
		target = parent.rotation.Conjugate().Rotate(target.Sub(parent.then(p).position))
	case "local":
		target = p.rotation.Rotate(target)
	default:
		target = target.Sub(p.position)
	}
	return turning(p.rotation.Rotate(r.vector(part(e, "localDirection"), forward)), target).Mul(p.rotation)
}

// turning returns the shortest rotation from one direction to another. Half a turn keeps Y up if it can.
func turning(from, to mgl64.Vec3) mgl64.Quat {
	if from.Len() < 1e-100 || to.Len() < 1e-100 {
		return mgl64.QuatIdent()
	}
	from, to = from.Normalize(), to.Normalize()
	q := mgl64.Quat{W: 1 + from.Dot(to), V: from.Cross(to)}
	if q.W < 1e-14 {
		if q = (mgl64.Quat{V: mgl64.Vec3{0, 1, 0}.Sub(from.Mul(from[1]))}); q.V.Len() < 1e-6 {
			q.V = mgl64.Vec3{1, 0, 0}
		}
	}
	return q.Scale(1 / q.Len())
}

// objects puts entities, lights, cameras and planes on a node. One that the node cannot hold as it is gets a child node.
func (r *dotSceneReader) objects(objects []*etree.Element, node spot) {
	taken := map[string]bool{}
	for _, e := range objects {
		kind, at, offset := strings.ToLower(e.Tag), node, r.offset(e, node)
		hidden := isOff(e, "visible") && !node.hidden
		isAlone := len(objects) == 1 && part(e.Parent(), "node") == nil
		if kind == "plane" {
			// A node's materials apply to all that it shows.
			kind = "entity"
		}
		if taken[kind] || node.index < 0 || offset != unmoved || hidden && !isAlone {
			name := value(e, "name")
			if node.index >= 0 && name == r.file.Nodes[node.index].Name {
				name = strings.TrimSpace(name + " " + e.Tag)
			}
			at = r.add(e, name, node, offset)
		} else {
			taken[kind] = true
		}
		if hidden {
			r.hide(&at)
		}
		keys := []string{"visible"}
		if value(e, "name") == r.file.Nodes[at.index].Name {
			keys = append(keys, "name")
		}
		r.object(e, at, keys)
	}
}

// offset returns where an object lies in its node. Ogitor and blender2ogre repeat the node's own place there, which must not count twice.
func (r *dotSceneReader) offset(e *etree.Element, node spot) pose {
	p := unmoved
	if is(e, "plane") {
		z, y := r.vector(part(e, "normal"), mgl64.Vec3{0, 0, 1}), r.vector(part(e, "upVector"), mgl64.Vec3{0, 1, 0})
		if p.position = z.Mul(r.number(e, 0, "distance")); y.Cross(z).Len() < 1e-100 {
			r.warnf(e, "a plane's upVector should lie across its normal; one was chosen")
			p.rotation = turning(forward.Mul(-1), z)
			return p
		}
		x, z := y.Cross(z).Normalize(), z.Normalize()
		p.rotation = mgl64.Mat4ToQuat(mgl64.Mat3FromCols(x, z.Cross(x), z).Mat4())
		return p
	} else if is(e, "entity") {
		return p
	}
	p.position, p.rotation = r.vector(part(e, "position"), p.position), r.rotation(e)
	if direction := part(e, "directionVector", "direction", "normal"); direction != nil {
		p.rotation = turning(forward, r.vector(direction, forward))
	}
	if part(e, "position") != nil && p.position == node.local.position && (p.position != unmoved.position || p.rotation == node.local.rotation) {
		p.position = unmoved.position
		if part(e, "rotation", "quaternion", "directionVector", "direction", "normal") != nil {
			p.rotation = node.local.rotation.Conjugate().Mul(p.rotation)
		}
	}
	if p.rotation.V.Len() < 1e-6 {
		p.rotation = unmoved.rotation
	}
	return p
}

var placingTags = []string{"position", "rotation", "quaternion", "directionVector", "direction", "normal", "upVector", "userData", "user_data"}

func (r *dotSceneReader) object(e *etree.Element, at spot, keys []string) {
	kind := strings.ToLower(e.Tag)
	rest := restOf(e, keys, placingTags...)
	var c scene.Component
	var materials []scene.Material
	switch kind {
	case "light":
		c = r.light(e)
	case "camera":
		c = r.camera(e)
	case "plane":
		quad := scene.NewQuad("")
		quad.Size = mgl64.Vec2{math.Abs(r.number(e, 1, "width")), math.Abs(r.number(e, 1, "height"))}
		if r.number(e, 1, "uTile") != 1 || r.number(e, 1, "vTile") != 1 {
			r.warnf(e, "a plane's tiling is kept for Ogre, but not shown")
		}
		// It is never bare, which tells a plane from a quad of Diorama's own.
		set(rest, "distance", "0")
		c, materials = quad, r.materials(&r.values, e, "")
	default:
		file := strings.TrimSpace(value(e, "meshFile"))
		if file == "" {
			r.failf(e, "<entity> has no meshFile")
		}
		mesh := r.resources.Mesh(file)
		if file == path.Base(mesh) {
			unset(rest, "meshFile")
		}
		c, materials = scene.Model{Src: scene.Asset(mesh)}, r.materials(&r.values, e, mesh)
	}
	index := len(r.file.Nodes[at.index].Entries)
	r.attach(at, e, c, nil)
	for _, m := range materials {
		r.attach(at, e, m, nil)
	}
	r.properties(e, rest, at, kind)
	r.file.Nodes[at.index].Entries[index].Foreign = foreignOf(rest)
}

// properties puts an element's user data on a node, and adds what is no property to rest. The owner is noted unless it is the node.
func (r *dotSceneReader) properties(e, rest *etree.Element, at spot, owner string) {
	for _, data := range parts(e, "userData", "user_data") {
		properties := parts(data, "property")
		if is(data, "user_data") && at.index >= 0 {
			properties = append(properties, data)
		} else if more := restOf(data, nil, "property"); !isBare(more) && is(data, "userData") {
			rest.AddChild(renamed(more, "userData"))
		}
		for i := 0; i < len(properties) && at.index >= 0; i++ {
			p, kept := property(properties[i])
			if owner != "" {
				set(kept, ownerKey, owner)
			}
			r.attach(at, properties[i], p, kept)
		}
	}
}

// entities works out the materials of entities, in the same way for the reader and for the writer, which looks for edits.
type entities struct {
	resources *formats.OgreResources
	located   bool
}

func newEntities(fsys fs.FS, name string, root *etree.Element) *entities {
	var folders []string
	for _, location := range parts(part(root, "resourceLocations"), "resourceLocation") {
		if word(location, "type") != "zip" && len(folders) < maxLocations {
			folders = append(folders, asset.Join(path.Dir(name), value(location, "name")))
		}
	}
	for _, item := range parts(part(root, "externals"), "item") {
		folder := path.Dir(asset.Join(path.Dir(name), value(part(item, "file"), "name")))
		if strings.HasPrefix(folder, path.Dir(name)+"/") && len(folders) < maxLocations && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return &entities{formats.NewOgreResources(fsys, name, folders), len(folders) > 0}
}

const maxLocations = 100

// materials returns the overrides that show the materials which an entity or a plane names.
func (n *entities) materials(v *values, e *etree.Element, mesh string) (overrides []scene.Material) {
	subentities := append(parts(e, "subentity"), parts(part(e, "subentities"), "subentity")...)
	whole := value(e, "material", "materialName")
	if whole == "" && len(subentities) == 0 {
		return nil
	}
	var labels []string
	if mesh != "" {
		if labels = n.resources.Submeshes(mesh); labels == nil {
			return nil
		}
	}
	add := func(e *etree.Element, label, name string) {
		if m, found := n.resources.Material(name, int(v.lines[e])); found {
			overrides = append(overrides, overrideOf(label, m))
		}
	}
	add(e, "", whole)
	for i, sub := range subentities {
		name := value(sub, "materialName", "material")
		switch index := v.number(sub, float64(i), "index"); {
		case index < 0 || index >= float64(len(labels)):
			v.warnf(sub, "%s has no submesh %v to take a material", path.Base(mesh), index)
		// The mesh finds its own material, unless only the scene knows where to look.
		case name != labels[int(index)] || whole != "" || n.located:
			add(sub, labels[int(index)], name)
		}
	}
	return overrides
}
