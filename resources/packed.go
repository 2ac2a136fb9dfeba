package resources

import (
	"sync"
	"sync/atomic"

	"diorama/internal/texel"
	"diorama/resources/asset"
	"diorama/resources/internal/mipmap"
	"diorama/resources/internal/picture"
)

// packedTexture is the data of a texture that is not kept decoded. No caller sees one: [Resource.Data] unpacks it.
type packedTexture struct {
	TextureInfo
	floats bool
	coding texel.Coding
	// levels is nil unless the texture is streamed. It then holds a file of fileBytes.
	levels    *mipmap.Source
	fileBytes int64

	// decode returns nil if the file has to be read again, and cannot be.
	decode     func() *asset.Image
	decodeOnce sync.Once
	decoded    atomic.Pointer[asset.Image]
}

func streamTexture(file *picture.File, fileBytes int) (*packedTexture, error) {
	levels, err := mipmap.Read(file)
	if err != nil {
		return nil, err
	}
	p := describeTexture(file, levels)
	p.levels, p.fileBytes, p.decode = levels, int64(fileBytes), levels.Whole
	return p, nil
}

// checkTexture decodes a file, and keeps only the way to read it again.
func checkTexture(file *picture.File, name string, read readImage) (*packedTexture, error) {
	levels, err := mipmap.Read(file)
	if err != nil {
		return nil, err
	}
	p := describeTexture(file, levels)
	p.decode = func() *asset.Image {
		_, file, err := openImage(name, read)
		if err != nil {
			return nil
		}
		img, _ := file.Decode()
		return img
	}
	return p, nil
}

func describeTexture(file *picture.File, levels *mipmap.Source) *packedTexture {
	info := TextureInfo{levels.Width, levels.Height, levels.Alpha}
	return &packedTexture{TextureInfo: info, floats: file.HoldsFloats(), coding: levels.Coding(texel.AsData)}
}

// Bytes implements [Data], as the whole image would.
func (p *packedTexture) Bytes() int64 {
	texelBytes := int64(4)
	if p.floats {
		texelBytes += 3 * 4
	}
	return texelBytes * int64(p.Width) * int64(p.Height)
}

// unpack returns the whole image, the same one every time, or nil.
func (p *packedTexture) unpack() Data {
	p.decodeOnce.Do(func() { p.decoded.Store(p.decode()) })
	if img := p.decoded.Load(); img != nil {
		return img
	}
	return nil
}

// levels returns what makes the levels of a streamed texture, or nil for any other resource.
func (r *Resource) levels() *mipmap.Source {
	if packed, ok := r.data.(*packedTexture); ok {
		return packed.levels
	}
	return nil
}
