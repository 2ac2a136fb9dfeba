package obj

import (
	"math"
	"strconv"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl64"
)

// textureMap is a map statement: a file, with options before or after it.
type textureMap struct {
	ref     string
	at      source.Place
	mapping polygons.Mapping
	wrap    asset.Wrap
	// strength is that of a bump map.
	strength float64
}

// readMap reads the rest of a map statement. It returns nil if that names no file.
func readMap(s *lines.Scanner, at source.Place) *textureMap {
	t := &textureMap{at: at, mapping: polygons.Unmapped, strength: 1}
	line := s.Rest()
	// The name is cut from the line, not joined from words, to keep its spaces as they are.
	var start, end int
	for rest := line; rest != ""; {
		word, after := cutWord(rest)
		switch strings.ToLower(word) {
		case "-s":
			after = numbers(s, after, &t.mapping.Scale, 3)
		case "-o":
			after = numbers(s, after, &t.mapping.Offset, 3)
		case "-t":
			after = numbers(s, after, new(mgl64.Vec2), 3)
		case "-mm":
			after = numbers(s, after, new(mgl64.Vec2), 2)
		case "-clamp":
			word, after = cutWord(after)
			if strings.EqualFold(word, "on") {
				t.wrap = asset.Clamp
			}
		case "-bm":
			word, after = cutWord(after)
			if strength, err := strconv.ParseFloat(word, 64); err == nil && math.Abs(strength) < 1e6 {
				t.strength = strength
			}
		case "-blendu", "-blendv", "-boost", "-cc", "-imfchan", "-texres", "-type", "-colorspace":
			_, after = cutWord(after)
		default:
			if end == 0 {
				start = len(line) - len(rest)
			}
			end = len(line) - len(rest) + len(word)
		}
		rest = after
	}
	// Blender writes "." for an image that has no file.
	t.ref = unquote(line[start:end])
	if t.ref == "" || t.ref == "." || s.Err() != nil {
		return nil
	}
	return t
}

func cutWord(text string) (word, rest string) {
	const space = " \t\r\n"
	i := strings.IndexAny(text, space)
	if i < 0 {
		return text, ""
	}
	return text[:i], strings.TrimLeft(text[i:], space)
}

// numbers reads between one and most numbers, stores the first two in dst, and returns the text after them.
func numbers(s *lines.Scanner, text string, dst *mgl64.Vec2, most int) string {
	for i := range most {
		word, rest := cutWord(text)
		f, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
		if err != nil && i > 0 {
			break
		}
		if strings.Contains(word, ",") {
			s.Failf("%.40q has a comma; write decimals with a point, and put spaces between numbers", word)
		} else if err != nil || !(-lines.MaxNumber <= f && f <= lines.MaxNumber) {
			s.Failf("a map option needs a finite number, not %.40q", word)
		}
		text = rest
		if i < len(dst) {
			dst[i] = f
		}
	}
	return text
}

// find returns the texture of a map, which may be nil.
func (t *textureMap) find(src *source.Source) asset.Texture {
	if t == nil {
		return asset.Texture{}
	}
	name := src.Texture(t.at, t.ref)
	if name == "" {
		return asset.Texture{}
	}
	return asset.Texture{Name: name, WrapU: t.wrap, WrapV: t.wrap}
}
