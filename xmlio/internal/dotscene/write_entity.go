package dotscene

import (
	"cmp"
	"path"
	"reflect"
	"strconv"
	"strings"

	"diorama/resources"
	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// isAsImported reports whether node i has just the materials that e names, so that Ogre's own scripts still serve.
func (w *writer) isAsImported(i int, e *etree.Element, mesh string) bool {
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
		w.borrowed = append(w.borrowed, string(m.Texture), string(m.NormalMap), string(m.MetalMap))
	}
	return true
}

// farOut is the distance from its node at which a mesh gets a node of its own, to keep its precision.
const farOut = 1000

// entity returns the element for what a component of node i shows, or nil, and the node to put it in.
func (w *writer) entity(
	i int, c scene.Renderable, kept []scene.Markup, node *etree.Element, f frame,
) (e, in *etree.Element) {
	e = restIn("entity", kept...)
	for _, key := range []string{"static", "instanced"} {
		if on, err := scene.ParseBool(value(e, key)); err == nil {
			unset(e, key)
			if on {
				w.warnf(nil, `%s="true" is left out, since Ogre now takes it for the name of a group`, key)
			}
		}
	}
	isPlain := f.rest == mgl64.Ident4()
	model, _ := c.(scene.Model)
	if quad, ok := c.(scene.Quad); ok && !isBare(e) {
		usual := scene.NewQuad("")
		usual.Size = quad.Size
		if quad == usual && isPlain && w.isAsImported(i, e, "") {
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
		w.warnf(nil, "%s is sheared or has other materials, so it is written anew, with only what Diorama shows of it",
			path.Base(src))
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
