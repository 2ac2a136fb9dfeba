package obj

import (
	"cmp"
	"path"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/picture"
	"diorama/resources/internal/polygons"

	"github.com/go-gl/mathgl/mgl32"
)

// resolved is a material with its textures found.
type resolved struct {
	look    asset.Material
	mapping polygons.Mapping
}

// resolveMaps finds the textures. The first map's scale and offset hold for all.
func (l *library) resolveMaps(m *material) *resolved {
	look, src := m.look, l.src
	normal := m.normal
	if normal == nil && m.bump != nil && l.holdsNormals(m.bump) {
		normal = m.bump
	}
	look.Texture = m.diffuse.find(src)
	look.NormalMap = normal.find(src)
	look.EmissiveMap = m.emissive.find(src)
	look.RoughnessMap = m.roughness.find(src)
	look.MetallicMap = m.metallic.find(src)
	// Maya writes a black Kd for "the colour comes from the map".
	if m.diffuse != nil && (!m.hasKd || look.Diffuse == mgl32.Vec3{}) {
		look.Diffuse = white
	}
	if look.EmissiveMap.Name != "" && !m.hasKe {
		look.Emissive = white
	}
	if look.RoughnessMap.Name != "" && !m.hasPr {
		look.Roughness = 1
	}
	if look.MetallicMap.Name != "" && !m.hasPm {
		look.Metallic = 1
	}
	if look.NormalMap.Name != "" && normal.strength != 1 {
		look.NormalScale = float32(normal.strength)
	}
	if m.matte {
		look.Specular = mgl32.Vec3{}
	}
	if m.cutout != nil && (m.diffuse == nil || m.cutout.ref != m.diffuse.ref) {
		look.Texture = l.withMask(look.Texture, m.cutout)
	}
	unmapped := &textureMap{mapping: polygons.Unmapped}
	first := cmp.Or(m.diffuse, m.cutout, normal, m.emissive, m.roughness, m.metallic, unmapped)
	return &resolved{look, first.mapping}
}

// holdsNormals reports whether a bump map holds normals, as Blender's do. It warns of one that holds heights.
// Where the file's name does not tell, its texels do.
func (l *library) holdsNormals(bump *textureMap) bool {
	base := strings.ToLower(path.Base(asset.Join("", bump.ref)))
	for _, mark := range []string{"norm", "nrm", "_nor", "_ddn", "_n."} {
		if strings.Contains(base, mark) {
			return true
		}
	}
	name := l.src.OptionalTexture(bump.at, bump.ref)
	isNormals, known := l.normalMaps[name]
	if !known && name != "" {
		img, _, err := l.src.DecodePair(name, "")
		isNormals = err == nil && picture.IsNormalMap(picture.AsData(img))
		l.normalMaps[name] = isNormals
	}
	if !isNormals {
		l.src.Warnf(bump.at, "bump maps are skipped")
	}
	return isNormals
}

// withMask returns a colour texture, which may be none, with a separate image as its alpha.
func (l *library) withMask(colour asset.Texture, cutout *textureMap) asset.Texture {
	mask := cutout.find(l.src)
	if mask.Name == "" || mask.Name == colour.Name {
		return colour
	}
	pair := [2]string{colour.Name, mask.Name}
	name, done := l.masked[pair]
	if !done {
		name = l.embedMasked(colour.Name, mask.Name)
		l.masked[pair] = name
	}
	if name == "" {
		return colour
	}
	masked := cmp.Or(colour, mask)
	masked.Name = name
	return masked
}

// embedMasked adds the masked image to the model, and returns its name. If it cannot, it says why and returns "".
func (l *library) embedMasked(colour, mask string) string {
	colours, opacities, err := l.src.DecodePair(colour, mask)
	if err != nil {
		l.src.ReportOnce(asset.ProblemOf(mask, err))
		return ""
	}
	// A mask that has transparency of its own means that. Any other means its brightness.
	channel := 3
	if opacities.Alpha == asset.AlphaOpaque {
		channel = 1
	}
	masked := picture.Combine(colours, opacities, func(c, o [4]byte) [4]byte {
		return [4]byte{c[0], c[1], c[2], o[channel]}
	})
	return l.src.Embed(path.Base(cmp.Or(colour, mask)), picture.EncodePNG(masked))
}
