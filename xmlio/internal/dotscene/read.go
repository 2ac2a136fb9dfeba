// Package dotscene reads and writes Ogre's scene format.
//
// A DotScene says much that Diorama has no use for. The reader keeps the rest of each element as
// foreign markup, and the writer starts from that and changes only what differs, so a scene
// returns to Ogre as it came. Package xmlio does the parsing, and puts the files on disk.
package dotscene

import (
	"io/fs"
	"math"
	"slices"
	"strings"

	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// spot is a node that is being read, with what its content inherits.
type spot struct {
	index, depth int32
	local, world pose
	hidden       bool
}

type reader struct {
	values
	*entities
	doc  Document
	file scene.File
	// places are the world positions of the nodes so far, by name, for lookTarget.
	places map[string]mgl64.Vec3
}

// Document is a DotScene that has been parsed.
type Document struct {
	// Name is that of its file in FS, where its meshes and materials are looked for.
	Name string
	FS   fs.FS
	XML  *etree.Document
	// Line returns the line of an element, by its place in the document's order.
	Line     func(ordinal int) int
	MaxNodes int32
}

// Read returns the scene that a document describes. Its nodes have no ids yet.
func Read(d Document) (*scene.File, error) {
	r := reader{
		values: values{name: d.Name, lines: map[*etree.Element]int32{}},
		doc:    d,
		places: map[string]mgl64.Vec3{},
	}
	for i, e := range d.XML.ChildElements() {
		r.survey(e)
		if i > 0 {
			r.failf(e, "<%s> comes after the end of the scene", e.FullTag())
		}
	}
	root := d.XML.Root()
	if !is(root, "scene") {
		r.failf(root, "this is not an Ogre DotScene: its root element is <%s>, not <scene>", root.FullTag())
	}
	r.entities = newEntities(d.FS, d.Name, root)
	r.scene(root)
	if r.err != nil {
		return nil, r.err
	}
	r.file.Problems = append(r.problems, r.resources.Problems()...)
	r.file.Sources = r.resources.Scripts()
	return &r.file, nil
}

// survey notes each element's line, and drops the repeats of an attribute, as Ogre's parser does.
func (r *reader) survey(e *etree.Element) {
	r.lines[e] = int32(r.doc.Line(len(r.lines)))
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
		r.survey(child)
	}
}

var (
	poseTags   = []string{"position", "rotation", "quaternion", "scale"}
	objectTags = []string{"entity", "light", "camera", "plane"}
	// unshownTags are what Ogre would show, and Diorama only keeps.
	unshownTags = []string{
		"terrain", "terrainGroup", "particleSystem", "billboardSet", "animations", "trackTarget",
		"skyBox", "skyDome", "skyPlane",
	}
	nodeTags = slices.Concat(poseTags, objectTags, []string{"node", "userData", "user_data"})
)

func (r *reader) scene(root *etree.Element) {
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

func (r *reader) noteUnshown(e *etree.Element) {
	for _, child := range parts(e, unshownTags...) {
		if !isBare(child) && !isOff(child, "active", "enable") {
			r.warnf(child, "<%s> is kept for Ogre, but not shown", child.Tag)
		}
	}
}

func (r *reader) pose(e *etree.Element) pose {
	return pose{
		position: r.vector(part(e, "position"), unmoved.position),
		scale:    r.vector(part(e, "scale"), unmoved.scale),
		rotation: r.rotation(e),
	}
}

func (r *reader) add(e *etree.Element, name string, parent spot, p pose) spot {
	at := spot{
		index:  int32(len(r.file.Nodes)),
		depth:  parent.depth + 1,
		local:  p,
		world:  parent.world.then(p),
		hidden: parent.hidden,
	}
	t := p.under(parent.world.scale)
	for _, v := range [...]mgl64.Vec3{at.world.scale, at.world.position, t.Scale, t.Shear} {
		if !(max(math.Abs(v[0]), math.Abs(v[1]), math.Abs(v[2])) <= scene.MaxCoordinate) {
			r.failf(e, "the transforms down to here multiply to more than the limit of ±%g", scene.MaxCoordinate)
		}
	}
	switch scale := parent.world.scale; {
	case at.depth > scene.MaxDepth:
		r.failf(e, "nodes nest more than %d deep", scene.MaxDepth)
	case at.index >= r.doc.MaxNodes:
		r.failf(e, "the file holds more than %d nodes", r.doc.MaxNodes)
	case scale[0]*scale[1]*scale[2] == 0 && p.rotation != unmoved.rotation:
		r.warnf(e, "a turned node in a parent with a scale of 0 is flattened along the parent's axis, "+
			"where Ogre takes the node's own")
	}
	record := scene.Record{Parent: parent.index, Line: r.lines[e], Name: scene.Storable(name), Transform: t}
	r.file.Nodes = append(r.file.Nodes, record)
	return at
}

func (r *reader) attach(at spot, e *etree.Element, c scene.Component, rest *etree.Element) {
	entry := scene.Entry{Component: c, Line: r.lines[e]}
	if rest != nil {
		entry.Foreign = foreignOf(rest)
	}
	r.file.Nodes[at.index].Entries = append(r.file.Nodes[at.index].Entries, entry)
}

func (r *reader) hide(at *spot) {
	at.hidden = true
	r.file.Nodes[at.index].Hidden = true
}

func (r *reader) node(e *etree.Element, parent spot) {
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
	r.properties(e, rest, at, "")
	if !isBare(rest) {
		r.attach(at, e, scene.Unknown{Name: restTag, Markup: markupOf(rest)}, nil)
	}
	r.noteUnshown(e)
	for _, child := range parts(e, "node") {
		r.node(child, at)
	}
}

var forward = mgl64.Vec3{0, 0, -1}

// looking returns the rotation of a node at p once it has turned to its target, by the shortest way.
func (r *reader) looking(e *etree.Element, parent, p pose) mgl64.Quat {
	target := r.vector(part(e, "position"), mgl64.Vec3{})
	if name := value(e, "nodeName"); name != "" {
		var known bool
		target, known = r.places[name]
		if !known {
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
