package dotscene

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"path"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/formats"
)

type texture struct {
	file  string
	alpha asset.AlphaMode
}

type look struct {
	asset.Material
	painted bool
}

// material returns a surface with its material as the script has it.
func (b *bundle) material(s asset.Surface) asset.Surface {
	key := look{s.Material, s.Mesh.Colours != nil}
	if known, done := b.materials[key]; done {
		known.Mesh = s.Mesh
		return known
	}
	m := &s.Material
	if slices.ContainsFunc(m.Maps()[1:], func(t *asset.Texture) bool { return t.Name != "" }) {
		b.warnf(nil, "maps other than colour are left out")
	}
	if m.Metallic > 0 || m.Reflectivity > 0 {
		b.warnf(nil, "metal and reflections are left out")
	}
	t := b.texture(m.Texture.Name)
	m.Texture.Name = t.file
	m.Alpha = m.AlphaWith(&asset.Image{Alpha: t.alpha})
	m.Opacity *= 1 - m.Clearness()
	s.MaterialName = b.materialNames.unique(b.stem+"/"+plain(cmp.Or(s.MaterialName, "material")), "_")
	b.materials[key] = s
	b.script = formats.AppendOgreMaterial(b.script, s)
	return s
}

// texture stores an image, as a PNG unless it is a JPEG: every build of Ogre reads those two.
func (b *bundle) texture(name string) texture {
	t, done := b.textures[name]
	if done || name == "" {
		return t
	}
	given, isEmbedded := b.Images[name]
	var img *asset.Image
	var err error
	if !isEmbedded {
		given.Label, _ = asset.Locate(b.FS, name)
		given.Encoded, err = asset.ReadFile(b.FS, given.Label)
	}
	if err == nil {
		img, err = formats.DecodeImage(given.Label, given.Encoded)
	}
	extension := ".png"
	switch {
	case err != nil:
	case bytes.HasPrefix(given.Encoded, []byte("\xff\xd8")):
		extension = ".jpg"
	case !bytes.HasPrefix(given.Encoded, []byte("\x89PNG")):
		var out bytes.Buffer
		texels := &image.NRGBA{Pix: img.Pix, Stride: 4 * img.Width, Rect: image.Rect(0, 0, img.Width, img.Height)}
		err = png.Encode(&out, texels)
		given.Encoded = out.Bytes()
	}
	if err != nil {
		b.warnf(nil, "a texture is left out: %v", asset.ProblemOf(given.Label, err))
	} else {
		stem := strings.TrimSuffix(path.Base(given.Label), path.Ext(given.Label))
		t = texture{file: b.store(stem, extension, given.Encoded), alpha: img.Alpha}
	}
	b.textures[name] = t
	return t
}
