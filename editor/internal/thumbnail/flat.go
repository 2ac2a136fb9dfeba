package thumbnail

import (
	"image"
	"io/fs"

	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"

	xdraw "golang.org/x/image/draw"
)

// flatImage is a component that loads a small copy of an image, which a worker decodes and shrinks.
type flatImage struct{ entry resources.Entry }

func (flatImage) Element() string { return "flat-image" }

func (f flatImage) Load(list *resources.List) { list.Put(f.entry) }

func flatFile(name string) flatImage {
	return flatOf(name, func(files fs.FS) (resources.Loaded, error) {
		encoded, err := asset.ReadFile(files, name)
		if err != nil {
			return resources.Loaded{}, err
		}
		return shrunk(name, encoded)
	})
}

func flatEmbedded(name string, image *asset.Embedded) flatImage {
	return flatOf(name, func(fs.FS) (resources.Loaded, error) { return shrunk(image.Label, image.Encoded) })
}

func flatOf(name string, read func(fs.FS) (resources.Loaded, error)) flatImage {
	// A model may need the same image, whole. The copy is not kept, since its file may change.
	key := resources.Key{Type: resources.Texture, Name: "flat:" + name}
	source := &resources.Source{Label: name, Read: read, Transient: true}
	return flatImage{resources.Entry{Key: key, Change: 1, Source: source}}
}

// shrunk decodes an image, and makes it no larger than a dense screen shows a thumbnail.
func shrunk(name string, encoded []byte) (resources.Loaded, error) {
	full, err := formats.DecodeImage(name, encoded)
	if err != nil {
		return resources.Loaded{}, err
	}
	longest := max(full.Width, full.Height, 2*side)
	width, height := max(1, full.Width*2*side/longest), max(1, full.Height*2*side/longest)
	source := &image.NRGBA{Pix: full.Pix, Stride: 4 * full.Width, Rect: image.Rect(0, 0, full.Width, full.Height)}
	small := image.NewNRGBA(image.Rect(0, 0, width, height))
	xdraw.ApproxBiLinear.Scale(small, small.Rect, source, source.Rect, xdraw.Src, nil)
	return resources.Loaded{Data: asset.NewImage(width, height, small.Pix)}, nil
}
