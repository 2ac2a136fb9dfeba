// Package picture decodes textures. Each format first reads its header, which
// gives the size to judge before anything is allocated, and whether there can
// be any transparency, which lets picking skip decoding most textures.
//
// Formats are told by their content, as textures are often misnamed; only TGA,
// which has no signature, goes by its name.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"diorama/internal/texel"
	"diorama/resources/asset"
)

// The limits on one image.
const (
	maxSide   = 16384
	maxTexels = 16384 * 8192
	// maxFloatTexels is lower, since such a texel takes four times the memory.
	maxFloatTexels = 8192 * 8192
)

// header is what is known of an image before it is decoded.
type header struct {
	width, height int
	mayHaveAlpha  bool
	// leastBytes is the size under which the file cannot hold that many texels.
	leastBytes int
	// decode returns the texels in the form of [asset.Image].
	decode func() ([]byte, error)
	// decodeFloats takes the place of decode in a format that holds linear light.
	decodeFloats func() ([]float32, error)
	// eachRow takes the place of decode where the rows can be read one by one, with no room for all of them.
	eachRow func(visit func(row []byte)) error
	// blocks returns the levels of a block-compressed file, and is otherwise nil.
	blocks func() texel.Mipmaps
}

type format struct {
	name       string
	extensions []string
	// One of the signatures starts every file of the format.
	signatures []string
	open       func(data []byte) (header, error)
}

var formats = []format{
	{"PNG", []string{"png"}, []string{"\x89PNG"}, openPNG},
	{"JPEG", []string{"jpg", "jpeg"}, []string{"\xff\xd8"}, openJPEG},
	{"BMP", []string{"bmp"}, []string{"BM"}, openBMP},
	{"WebP", []string{"webp"}, []string{"RIFF"}, openWebP},
	{"SGI", []string{"rgb", "rgba", "sgi", "bw"}, []string{"\x01\xda"}, openSGI},
	{"DDS", []string{"dds"}, []string{"DDS "}, openDDS},
	{"TIFF", []string{"tif", "tiff"}, []string{"II*\x00", "MM\x00*"}, openTIFF},
	{"Radiance", []string{"hdr"}, []string{"#?"}, openRadiance},
	{"OpenEXR", []string{"exr"}, []string{"v/1\x01"}, openEXR},
	{"TGA", []string{"tga"}, nil, openTGA},
}

var errCut = errors.New("the file ends before the image does")

// Extensions returns the extensions of the formats, in lower case and without dots.
func Extensions() []string {
	var all []string
	for _, f := range formats {
		all = append(all, f.extensions...)
	}
	return all
}

func identify(name string, data []byte) (format, error) {
	startsWith := func(signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }
	if startsWith("\xabKTX") {
		return format{}, errors.New("KTX textures are not supported; convert it to PNG, as with: ktx extract")
	}
	var names []string
	for _, f := range formats {
		signed := slices.ContainsFunc(f.signatures, startsWith)
		if signed || f.signatures == nil && strings.EqualFold(path.Ext(name), "."+f.extensions[0]) {
			return f, nil
		}
		names = append(names, f.name)
	}
	return format{}, fmt.Errorf("not an image that Diorama reads (%s)", strings.Join(names, ", "))
}

// Decode decodes an image. Its errors are of type [asset.Problem].
func Decode(name string, data []byte) (*asset.Image, error) {
	f, err := Open(name, data)
	if err != nil {
		return nil, err
	}
	return f.Decode()
}

// MayHaveAlpha reports false only if the header shows that every texel is opaque.
func MayHaveAlpha(name string, data []byte) bool {
	f, err := identify(name, data)
	if err != nil {
		return true
	}
	h, err := f.open(data)
	return err != nil || h.mayHaveAlpha
}
