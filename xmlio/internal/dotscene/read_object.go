package dotscene

import (
	"math"
	"path"
	"strings"

	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// objects puts entities, lights, cameras and planes on a node. An object gets a child node of its own
// if it has an offset, is hidden separately, or is the second of its kind.
func (r *reader) objects(objects []*etree.Element, node spot) {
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

// offset returns where an object lies in its node. Ogitor and blender2ogre repeat the node's own pose
// in the object, and that must not be applied twice.
func (r *reader) offset(e *etree.Element, node spot) pose {
	p := unmoved
	if is(e, "plane") {
		z, y := r.vector(part(e, "normal"), mgl64.Vec3{0, 0, 1}), r.vector(part(e, "upVector"), mgl64.Vec3{0, 1, 0})
		p.position = z.Mul(r.number(e, 0, "distance"))
		if y.Cross(z).Len() < 1e-100 {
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
	samePosition := part(e, "position") != nil && p.position == node.local.position
	if samePosition && (p.position != unmoved.position || p.rotation == node.local.rotation) {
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

var placingTags = []string{
	"position", "rotation", "quaternion", "directionVector", "direction", "normal", "upVector", "userData", "user_data",
}

func (r *reader) object(e *etree.Element, at spot, keys []string) {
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
		// This keeps rest from being empty, which is how the writer tells a plane from a quad made in Diorama.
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

// properties puts an element's user data on a node, and adds whatever is not a property to rest.
// owner is the kind of the element, or "" if it is the node itself.
func (r *reader) properties(e, rest *etree.Element, at spot, owner string) {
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
