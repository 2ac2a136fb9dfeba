// Package sink is what every model writer starts from, as package source is for
// readers: the model, the way to put a file beside the output, and the list of
// what could not be carried. Writers touch no file system, so whoever calls
// them decides what may be overwritten.
package sink

import (
	"bytes"
	"image"
	"image/png"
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
	given, ok := s.Model.Images[name]
	if !ok {
		return nil
	}
	img, err := picture.Decode(given.Label, given.Encoded)
	if err != nil {
		p := asset.ProblemOf(given.Label, err)
		s.Problems = append(s.Problems, asset.Warnf(p.File, 0, "is left out: %s", p.Message))
		return nil
	}
	stem := FileName(strings.TrimSuffix(given.Label, path.Ext(given.Label)))
	switch {
	case bytes.HasPrefix(given.Encoded, []byte("\xff\xd8")):
		return &Picture{stem + ".jpg", "image/jpeg", given.Encoded, img.Alpha}
	case !bytes.HasPrefix(given.Encoded, []byte("\x89PNG")):
		var out bytes.Buffer
		texels := &image.NRGBA{Pix: img.Pix, Stride: 4 * img.Width, Rect: image.Rect(0, 0, img.Width, img.Height)}
		_ = png.Encode(&out, texels) // It fails only for an empty image, which Decode refuses.
		given.Encoded = out.Bytes()
	}
	return &Picture{stem + ".png", "image/png", given.Encoded, img.Alpha}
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
