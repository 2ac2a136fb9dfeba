// Package mipmap makes the levels of a texture from its file.
//
// A decoded image is many times the size of its file, and most views need only a small part of it. So a [Source]
// keeps the file and the few smallest levels, and decodes again whenever finer ones are wanted.
package mipmap

import (
	"math/bits"
	"slices"

	"diorama/internal/texel"
	"diorama/resources/asset"
	"diorama/resources/internal/picture"
)

// coarseSide is the longest side of the levels that are kept decoded.
const coarseSide = 128

// Source is a texture's file in memory. It never changes, so any number of goroutines may use it.
type Source struct {
	Width, Height int
	Alpha         asset.AlphaMode
	// Alphas is nil if every texel is opaque.
	Alphas *asset.AlphaMap
	// Coarse is the first of the levels that are kept decoded.
	Coarse int

	file *picture.File
	// decoded has the levels from Coarse on, for each use.
	decoded [2]texel.Mipmaps
	// blocks has no levels unless the file is block-compressed.
	blocks texel.Mipmaps
}

// Read decodes a file once, which finds whatever is wrong with it.
func Read(file *picture.File) (*Source, error) {
	s := &Source{Alpha: asset.AlphaOpaque, file: file, blocks: file.Blocks()}
	s.Width, s.Height = file.Size()
	for max(s.Width, s.Height)>>s.Coarse > coarseSide {
		s.Coarse++
	}
	coarse := texel.NewShrinker(s.Width, s.Height, s.Coarse, texel.AsColour, texel.AsData)
	y := 0
	err := file.EachRow(func(row []byte) {
		coarse.Add(row)
		if file.MayHaveAlpha() {
			s.keepAlphas(y, row)
		}
		y++
	})
	if err != nil {
		return nil, err
	}
	if s.Alphas != nil {
		s.Alpha = s.Alphas.Mode()
	}
	width, height := s.size(s.Coarse)
	for use, pix := range coarse.Made {
		s.decoded[use] = texel.MipmapsOf(width, height, pix, texel.Use(use))
	}
	return s, nil
}

// keepAlphas stores the alphas of row y. It makes no room for them until a texel is not opaque.
func (s *Source) keepAlphas(y int, row []byte) {
	if s.Alphas == nil {
		if isOpaque(row) {
			return
		}
		s.Alphas = &asset.AlphaMap{Width: s.Width, Height: s.Height, Pix: slices.Repeat([]byte{255}, s.Width*s.Height)}
	}
	alphas := s.Alphas.Pix[y*s.Width:][:s.Width]
	for x := range alphas {
		alphas[x] = row[4*x+3]
	}
}

func isOpaque(row []byte) bool {
	all := byte(255)
	for i := 3; i < len(row); i += 4 {
		all &= row[i]
	}
	return all == 255
}

func (s *Source) size(level int) (width, height int) {
	return texel.Mipmaps{Width: s.Width, Height: s.Height}.Size(level)
}

// Bytes returns the size of what the source holds, apart from the file.
func (s *Source) Bytes() int64 {
	size := s.decoded[texel.AsColour].Bytes() + s.decoded[texel.AsData].Bytes()
	if s.Alphas != nil {
		size += int64(len(s.Alphas.Pix))
	}
	return size
}

// Coding returns the file's block coding if a GPU can read that for a use, and otherwise RGBA.
func (s *Source) Coding(use texel.Use) texel.Coding {
	hasNoSRGB := s.blocks.Coding == texel.BC4 || s.blocks.Coding == texel.BC5
	if use == texel.AsColour && hasNoSRGB {
		return texel.RGBA
	}
	return s.blocks.Coding
}

// LevelFor returns the smallest level that has a texel for each pixel, where the texture covers some pixels each way.
// It is never beyond Coarse.
func (s *Source) LevelFor(pixels float64) int {
	level := s.Coarse
	for level > 0 && !(float64(min(s.Width, s.Height)>>level) >= pixels) {
		level--
	}
	return level
}

// Request names the levels from First on, for a use, in RGBA or in the coding that [Source.Coding] gives.
type Request struct {
	First  int
	Use    texel.Use
	Coding texel.Coding
}

// BytesOf returns the size of the levels that a request names.
func (s *Source) BytesOf(r Request) int64 {
	width, height := s.size(r.First)
	return Bytes(width, height, r.Coding)
}

// Bytes returns the size of an image with all its smaller levels.
func Bytes(width, height int, coding texel.Coding) (size int64) {
	m := texel.Mipmaps{Width: width, Height: height}
	for level := range bits.Len(uint(max(width, height))) {
		size += int64(coding.Bytes(m.Size(level)))
	}
	return size
}

// AtHand reports whether [Source.Levels] can answer a request without decoding the file.
func (s *Source) AtHand(r Request) bool { return r.First >= s.Coarse || s.inFile(r) }

// inFile reports whether the file has the levels of a request. Many tools stop at the size of one block.
func (s *Source) inFile(r Request) bool {
	stored := len(s.blocks.Levels)
	return r.Coding != texel.RGBA && r.First < stored && max(s.Width, s.Height)>>(stored-1) <= 4
}

// Levels returns the levels that a request names. Its First must not be beyond Coarse.
func (s *Source) Levels(r Request) texel.Mipmaps {
	if s.inFile(r) {
		width, height := s.size(r.First)
		return texel.Mipmaps{Width: width, Height: height, Coding: r.Coding, Levels: s.blocks.Levels[r.First:]}
	}
	plain := s.decoded[r.Use]
	if r.First < s.Coarse {
		plain = s.decode(r.First, r.Use)
	}
	if r.Coding == texel.RGBA {
		return plain
	}
	// All the levels of a texture on the GPU have one coding, so those that the file lacks are compressed here.
	compressed := texel.Mipmaps{Width: plain.Width, Height: plain.Height, Coding: r.Coding}
	for level, pix := range plain.Levels {
		if r.First+level < len(s.blocks.Levels) {
			compressed.Levels = append(compressed.Levels, s.blocks.Levels[r.First+level])
		} else {
			width, height := plain.Size(level)
			compressed.Levels = append(compressed.Levels, picture.Compress(r.Coding, width, height, pix))
		}
	}
	return compressed
}

func (s *Source) decode(level int, use texel.Use) texel.Mipmaps {
	if level == 0 {
		return texel.MipmapsOf(s.Width, s.Height, s.Whole().Pix, use)
	}
	shrunk := texel.NewShrinker(s.Width, s.Height, level, use)
	_ = s.file.EachRow(shrunk.Add) // Read decoded the same bytes.
	width, height := s.size(level)
	return texel.MipmapsOf(width, height, shrunk.Made[use], use)
}

// Whole decodes the image at its full size.
func (s *Source) Whole() *asset.Image {
	img, _ := s.file.Decode() // Read decoded the same bytes.
	return img
}
