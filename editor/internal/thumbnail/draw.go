package thumbnail

import (
	"image"

	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/viewport"

	"github.com/go-gl/mathgl/mgl32"
	xdraw "golang.org/x/image/draw"
)

// draw makes the picture of a subject that has loaded. An image is shown flat, and anything else is rendered.
func (m *Maker) draw(subject scene.Component) Picture {
	switch subject := subject.(type) {
	case scene.Quad:
		return m.drawImage(resources.Key{Type: resources.Texture, Name: string(subject.Texture)})
	case specimen:
		if subject.piece == nil && len(subject.needs) > 0 {
			return m.drawImage(subject.needs[0].Key)
		}
	}
	return m.drawWorld()
}

func (m *Maker) drawImage(key resources.Key) Picture {
	full, ok := resources.DataOf[*asset.Image](m.library.Find(key))
	if !ok {
		return Picture{}
	}
	source := &image.NRGBA{Pix: full.Pix, Stride: 4 * full.Width, Rect: image.Rect(0, 0, full.Width, full.Height)}
	small := image.NewNRGBA(image.Rect(0, 0, min(full.Width, 2*side), min(full.Height, 2*side)))
	xdraw.ApproxBiLinear.Scale(small, small.Rect, source, source.Rect, xdraw.Src, nil)
	texture := viewport.UploadPicture(small.Rect.Dx(), small.Rect.Dy(), small.Pix)
	return Picture{texture, float32(full.Width) / float32(full.Height)}
}

func (m *Maker) drawWorld() Picture {
	if m.world.Solids().Len() == 0 {
		return Picture{}
	}
	backdrop := mgl32.Vec3{0.045, 0.05, 0.065}
	view := engine.Framing(m.world.Bounds(scene.Node{}), side, side)
	options := &viewport.Options{Top: backdrop.Mul(2), Bottom: backdrop, Once: true}
	_, err := m.renderer.Draw(&m.target, m.world, view, options)
	if err != nil {
		return Picture{}
	}
	return Picture{viewport.UploadPicture(side, side, m.target.Image().Pix), 1}
}
