package thumbnail

import (
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/viewport"

	"github.com/go-gl/mathgl/mgl32"
)

// draw makes the picture of a subject that has loaded. An image is shown flat, and anything else is rendered.
// It reports false if the picture has to wait for sharper textures.
func (m *Maker) draw(subject scene.Component) (picture Picture, done bool) {
	if flat, ok := subject.(flatImage); ok {
		return m.drawImage(flat.entry.Key), true
	}
	return m.drawWorld()
}

func (m *Maker) drawImage(key resources.Key) Picture {
	small, ok := resources.DataOf[*asset.Image](m.library.Find(key))
	if !ok {
		return Picture{}
	}
	texture := viewport.UploadPicture(small.Width, small.Height, small.Pix)
	return Picture{texture, float32(small.Width) / float32(small.Height)}
}

func (m *Maker) drawWorld() (picture Picture, done bool) {
	if m.world.Solids().Len() == 0 {
		return Picture{}, true
	}
	backdrop := mgl32.Vec3{0.045, 0.05, 0.065}
	view := engine.Framing(m.world.Bounds(scene.Node{}), side, side)
	options := &viewport.Options{Top: backdrop.Mul(2), Bottom: backdrop, Once: true}
	_, err := m.renderer.Draw(&m.target, m.world, view, options)
	if err != nil {
		return Picture{}, true
	}
	if changed := m.library.Upload(uploadTime); changed || m.library.Sharpening() {
		return Picture{}, false
	}
	return Picture{viewport.UploadPicture(side, side, m.target.Image().Pix), 1}, true
}
