package resources

import (
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/resources/internal/picture"
)

func decodeTexture(name string, encoded []byte) (Loaded, error) {
	img, err := formats.DecodeImage(name, encoded)
	if err != nil {
		return Loaded{}, err
	}
	return Loaded{Data: img}, nil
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
