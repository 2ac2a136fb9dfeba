package ac3d

import (
	"path"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl64"
)

// defaultCrease is OpenSceneGraph's, in degrees: a six-sided prism is smooth and a box is not.
const defaultCrease = 61

// texture is an object's base texture.
type texture struct {
	*textureName
	mapping polygons.Mapping
}

// textureName is the file that a texture line names. Its ref is empty for none.
type textureName struct {
	ref  string
	line int
}

// object reads from after OBJECT to the kids line, and returns the number of kids too.
// name is the texture that the object inherits, and is changed to its own if it has one.
func (r *reader) object(name *textureName) (asset.Object, int) {
	object, start := asset.Object{Local: mgl64.Ident4()}, r.Line()
	g := geometry{Set: polygons.Set{Crease: defaultCrease, FlatNormals: true}}
	tex := texture{name, polygons.Unmapped}
	for r.Next() {
		switch word := r.Keyword(); string(word) {
		case "name":
			object.Name = r.text()
		case "data":
			r.SkipRaw(r.Count("the length of data"))
		case "texture":
			r.textureLine(&tex)
		case "texrep":
			r.Floats("texrep", tex.mapping.Scale[:], 2)
			// A scale of zero would smear one row of texels over the object, so it is ignored.
			if tex.mapping.Scale[0] == 0 || tex.mapping.Scale[1] == 0 {
				tex.mapping.Scale = polygons.Unmapped.Scale
			}
		case "texoff":
			r.Floats("texoff", tex.mapping.Offset[:], 2)
		case "loc":
			r.Floats("loc", object.Local[12:15], 3)
		case "rot":
			var columns [9]float64
			r.Floats("rot", columns[:], 9)
			for i := range 3 {
				copy(object.Local[4*i:], columns[3*i:3*i+3])
			}
		case "crease":
			g.Crease = max(0, r.Float())
		case "subdiv":
			if r.Count("the level of subdiv") > 0 {
				r.src.Warnf(r.src.At(r.Line()), "subdivision is skipped; the control mesh is shown")
			}
		case "hidden":
			object.Hidden = true
		case "numvert":
			r.vertexList(&g)
		case "numsurf":
			r.surfaceList(&g)
		case "surf", "refs":
			r.Failf("a surface more than numsurf counts")
		case "object":
			r.Failf("the OBJECT of line %d has no kids line", start)
		case "kids":
			kids := r.Count("the number of kids")
			if r.Err() == nil {
				object.Surfaces = r.finish(&g, tex)
			}
			return object, kids
		default:
			if g.corners != nil {
				r.refuseStrayRef(word)
			}
		}
	}
	r.Failf("the file ends within the OBJECT of line %d", start)
	return object, 0
}

func (r *reader) textureLine(tex *texture) {
	ref, quoted := r.Quoted()
	layer := r.Rest()
	if !quoted {
		ref, layer = layer, ""
		if i := strings.LastIndexAny(ref, " \t"); i >= 0 && isLayer(ref[i+1:]) {
			ref, layer = strings.TrimSpace(ref[:i]), ref[i+1:]
		}
	}
	r.torcs = r.torcs || isLayer(layer)
	isBase := !isLayer(layer) || strings.EqualFold(layer, "base")
	isNone := ref == "" || ref == "(null)" || strings.EqualFold(ref, "empty_texture_no_mapping")
	switch {
	case isBase && isNone:
		tex.ref = ""
	case isBase:
		tex.ref, tex.line = ref, r.Line()
	case !isNone:
		r.src.Warnf(r.src.At(r.Line()), "texture layers other than base are skipped")
	}
}

func isLayer(tag string) bool {
	switch strings.ToLower(tag) {
	case "base", "tiled", "skids", "shad":
		return true
	}
	return false
}

// finish cuts an object's geometry into surfaces.
func (r *reader) finish(g *geometry, tex texture) []asset.Surface {
	r.surfaces += len(g.batches)
	if r.surfaces > source.MaxSurfaces {
		r.Failf("%s", source.TooMany("surfaces", source.MaxSurfaces))
		return nil
	}
	r.triangles += g.Triangles()
	var surfaces []asset.Surface
	for _, b := range g.batches {
		m := material{Material: asset.DefaultMaterial()}
		if b.material != noMaterial {
			m = r.materials[b.material]
		} else if tex.ref != "" {
			m.Diffuse = [3]float32{1, 1, 1}
		}
		m.TwoSided = b.twoSided
		if tex.ref != "" {
			m.Texture.Name = r.src.Texture(r.src.At(tex.line), tex.ref)
			if r.torcs && isCutout(tex.ref) {
				m.Alpha = asset.AlphaCutout
			}
		}
		mesh := g.Mesh(b.spans, tex.mapping)
		if tex.ref == "" && !g.mapped {
			mesh.UVs = nil
		}
		surfaces = append(surfaces, asset.Surface{Mesh: mesh, Material: m.Material, MaterialName: m.name})
	}
	return surfaces
}

// isCutout is the rule by which TORCS turns on alpha testing.
func isCutout(ref string) bool {
	name := strings.ToLower(path.Base(asset.Join("", ref)))
	return strings.Contains(name, "tree") || strings.Contains(name, "trans-") || strings.Contains(name, "arbor")
}
