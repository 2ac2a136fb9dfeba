package resources

import (
	"diorama/resources/asset"
	"diorama/resources/formats"
)

func decodeTexture(name string, encoded []byte) (Loaded, error) {
	img, err := formats.DecodeImage(name, encoded)
	if err != nil {
		return Loaded{}, err
	}
	return Loaded{Data: img}, nil
}

// AlphaOf returns the decoded texture if it can have holes, or else nil. A
// headless manager decodes it now, unless the file's header rules holes out.
func (m *Manager) AlphaOf(r *Resource) *asset.Image {
	if m.options.Headless && r.tier == Loading && !r.opaque {
		if r.source == nil {
			encoded, err := asset.ReadFile(m.options.FS, r.key.Name)
			r.opaque = err == nil && !formats.MayHaveAlpha(r.key.Name, encoded)
		}
		if !r.opaque {
			m.Demand(r)
		}
	}
	img, _ := DataOf[*asset.Image](r)
	return img
}

// Demand loads, before it returns, a texture that a headless manager left undecoded.
func (m *Manager) Demand(r *Resource) {
	if r.tier == Loading && r.ticket == 0 && r.key.Type == Texture {
		m.finish(m.newJob(r, &fill{order: &Order{}})())
	}
}

// putsOff reports whether r is a texture that waits for [Manager.Demand]. One that is missing fails at once, to be reported.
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
