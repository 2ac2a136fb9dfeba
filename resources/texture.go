package resources

import (
	"diorama/resources/asset"
	"diorama/resources/internal/picture"
	"diorama/resources/internal/source"
)

// TextureMode says how much of each texture a manager keeps.
//
// In every mode, a texture's [Resource.Bytes] is its decoded size, and [Resource.Data] is the whole [asset.Image].
// Unless the mode is WholeTextures, the first call for that image decodes it, and it then stays in memory.
type TextureMode uint8

// The modes.
const (
	// WholeTextures keeps every texel, and gives them all to the device.
	WholeTextures TextureMode = iota
	// StreamedTextures keeps the file, and gives the renderer only the levels that its pictures need.
	// Images of floats are kept whole, and any other [Device] is given whole images.
	StreamedTextures
	// CheckedTextures decodes a texture to find its faults and its size, and keeps neither texels nor file.
	CheckedTextures
)

// TextureMode returns the mode that the manager was made with.
func (m *Manager) TextureMode() TextureMode { return m.options.Textures }

// readImage returns the encoded bytes of a texture. Workers call it.
type readImage func() ([]byte, error)

// texture loads a texture as the mode says.
func (l loader) texture(name string, read readImage) (Loaded, error) {
	encoded, file, err := openImage(name, read)
	if err != nil {
		return Loaded{}, err
	}
	var data Data
	switch {
	case l.textures == CheckedTextures:
		data, err = checkTexture(file, name, read)
	case l.textures == StreamedTextures && !file.HoldsFloats():
		data, err = streamTexture(file, len(encoded))
	default:
		data, err = file.Decode()
	}
	if err != nil {
		return Loaded{}, err
	}
	return Loaded{Data: data}, nil
}

func openImage(name string, read readImage) (encoded []byte, file *picture.File, err error) {
	encoded, err = read()
	if err != nil {
		return nil, nil, err
	}
	if err := source.CheckContent(name, encoded); err != nil {
		return nil, nil, err
	}
	file, err = picture.Open(name, encoded)
	return encoded, file, err
}

// embeddedTexture returns the source of a texture whose bytes are in memory.
func (l loader) embeddedTexture(label string, image *asset.Embedded) *Source {
	read := func() ([]byte, error) { return image.Encoded, nil }
	return &Source{Label: label, image: image, Load: func() (Loaded, error) { return l.texture(label, read) }}
}

// TextureInfo is what can be said of a texture without its texels.
type TextureInfo struct {
	Width, Height int
	Alpha         asset.AlphaMode
}

// Texture describes a texture without decoding it. It reports false unless r, which may be nil, is one in memory.
func (r *Resource) Texture() (info TextureInfo, ok bool) {
	if r == nil {
		return info, false
	}
	switch data := r.data.(type) {
	case *asset.Image:
		return TextureInfo{data.Width, data.Height, data.Alpha}, true
	case *packedTexture:
		return data.TextureInfo, true
	}
	return info, false
}

// AlphaAt is [asset.Image.AlphaAt] for a texture, which need not be decoded if it is streamed.
// It is 1 for one that is not in memory.
func (m *Manager) AlphaAt(r *Resource, u, v float64, t asset.Texture) float64 {
	if levels := r.levels(); levels != nil {
		if levels.Alphas == nil {
			return 1
		}
		return levels.Alphas.AlphaAt(u, v, t)
	}
	if img := m.AlphaOf(r); img != nil {
		return img.AlphaAt(u, v, t)
	}
	return 1
}

// AlphaOf returns a texture's image, for picking through its holes, or nil if it is not in memory.
// A headless manager decodes it now, unless its file's header shows that it has no alpha.
func (m *Manager) AlphaOf(r *Resource) *asset.Image {
	if m.options.Headless && r.key.Type == Texture && r.tier == Loading && r.ticket == 0 && !r.opaque {
		if r.source == nil {
			encoded, err := asset.ReadFile(m.options.FS, r.key.Name)
			r.opaque = err == nil && !picture.MayHaveAlpha(r.key.Name, encoded)
		}
		if !r.opaque {
			m.finish(m.newJob(r, &fill{order: &Order{}})())
		}
	}
	img, _ := DataOf[*asset.Image](r)
	return img
}

// putsOff reports whether r is a texture whose decoding waits for [Manager.AlphaOf].
// A missing texture does not wait, so that it is reported at once.
func (m *Manager) putsOff(r *Resource) bool {
	if r.key.Type != Texture || !m.options.Headless {
		return false
	}
	if r.source != nil {
		return true
	}
	_, found := asset.Locate(m.options.FS, r.key.Name)
	return found
}
