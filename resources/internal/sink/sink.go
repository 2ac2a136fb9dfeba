// Package sink is what every model writer starts from, as package source is for
// readers: the model, the way to put a file beside the output, and the list of
// what could not be carried. Writers touch no file system, so whoever calls
// them decides what may be overwritten.
package sink

import (
	"bytes"
	"cmp"
	"math"
	"path"
	"strings"
	"unicode"

	"diorama/resources/asset"
	"diorama/resources/internal/picture"
)

// Sink is one model file that is being written.
type Sink struct {
	// Name is the output's name, for messages.
	Name  string
	Model *asset.Model
	// Beside stores a file in the output's folder, and returns the base name that it got.
	Beside   func(base string, data []byte) string
	Problems []asset.Problem

	warned map[string]bool
}

// Warnf records a warning, unless one of that format has been recorded already.
func (s *Sink) Warnf(format string, args ...any) {
	if s.warned == nil {
		s.warned = map[string]bool{}
	}
	if !s.warned[format] {
		s.warned[format] = true
		s.Problems = append(s.Problems, asset.Warnf(s.Name, 0, format, args...))
	}
}

// Picture is a texture in a format that every program reads.
type Picture struct {
	// Base is a name for its file.
	Base, MediaType string
	Encoded         []byte
	Alpha           asset.AlphaMode
}

// Picture returns one of the model's images as a PNG or a JPEG, re-encoded if it is neither.
// If it cannot be decoded it reports that, and returns nil.
func (s *Sink) Picture(name string) *Picture {
	img := s.decode(name)
	if img == nil {
		return nil
	}
	switch encoded := s.Model.Images[name].Encoded; {
	case bytes.HasPrefix(encoded, []byte("\xff\xd8")):
		return &Picture{s.stem(name) + ".jpg", "image/jpeg", encoded, img.Alpha}
	case bytes.HasPrefix(encoded, []byte("\x89PNG")):
		return &Picture{s.stem(name) + ".png", "image/png", encoded, img.Alpha}
	}
	return asPNG(s.stem(name), img)
}

// HoldsFloats reports whether one of the model's images holds linear light.
func (s *Sink) HoldsFloats(name string) bool {
	given := s.Model.Images[name]
	return picture.HoldsFloats(given.Label, given.Encoded)
}

// DataPicture is Picture for an image of floats that are not colours, and so must not be encoded as sRGB.
func (s *Sink) DataPicture(name string) *Picture {
	img := s.decode(name)
	if img == nil {
		return nil
	}
	return asPNG(s.stem(name), picture.AsData(img))
}

// MetalPicture packs the green of one of the model's images and the blue of another into one. Either name may be
// empty. It returns nil if there is neither image.
func (s *Sink) MetalPicture(roughness, metallic string) *Picture {
	green, blue := s.decode(roughness), s.decode(metallic)
	if green == nil && blue == nil {
		return nil
	}
	pack := func(g, b [4]byte) [4]byte { return [4]byte{255, g[1], b[2], 255} }
	packed := picture.Combine(picture.AsData(green), picture.AsData(blue), pack)
	return asPNG(s.stem(cmp.Or(roughness, metallic))+"-packed", packed)
}

func asPNG(stem string, img *asset.Image) *Picture {
	return &Picture{stem + ".png", "image/png", picture.EncodePNG(img), img.Alpha}
}

// stem returns a name for the file of one of the model's images, without an extension.
func (s *Sink) stem(name string) string {
	label := s.Model.Images[name].Label
	return FileName(strings.TrimSuffix(label, path.Ext(label)))
}

// decode returns one of the model's images, or nil if it has no such image. It reports one that cannot be decoded.
func (s *Sink) decode(name string) *asset.Image {
	given, ok := s.Model.Images[name]
	if !ok {
		return nil
	}
	img, err := picture.Decode(given.Label, given.Encoded)
	if err != nil {
		p := asset.ProblemOf(given.Label, err)
		s.Problems = append(s.Problems, asset.Warnf(p.File, 0, "is left out: %s", p.Message))
	}
	return img
}

// Shininess is the inverse of [asset.Roughness]. It stops at 128, as fixed-function OpenGL does.
func Shininess(roughness float32) float64 {
	return min(128, 2/math.Pow(min(1, float64(roughness)), 4)-2)
}

// FileName returns the end of a path or label as a name that needs no quoting or escaping anywhere.
func FileName(label string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '.' {
			return r
		}
		return '_'
	}, label[strings.LastIndexAny(label, `/\`)+1:])
	name = strings.TrimLeft(name, ".")
	if name == "" {
		return "texture"
	}
	runes := []rune(name)
	return string(runes[max(0, len(runes)-60):])
}
