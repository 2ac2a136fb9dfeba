package mipmap

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"diorama/internal/texel"
	"diorama/resources/asset"
	"diorama/resources/internal/picture"
)

func read(t *testing.T, name string, data []byte) *Source {
	t.Helper()
	file, err := picture.Open(name, data)
	if err != nil {
		t.Fatal(err)
	}
	s, err := Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func painted(t *testing.T, width, height int, colour func(x, y int) color.NRGBA) *Source {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, colour(x, y))
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return read(t, "a.png", file.Bytes())
}

func farthestApart(a, b []byte) (most int) {
	for i := range a {
		most = max(most, int(max(a[i], b[i])-min(a[i], b[i])))
	}
	return most
}

func TestColourIsAveragedAsLightAndDataAsNumbers(t *testing.T) {
	s := painted(t, 256, 256, func(x, _ int) color.NRGBA { return color.NRGBA{uint8(x % 2 * 255), 0, 77, 255} })
	for use, want := range map[texel.Use][]byte{texel.AsColour: {188, 0, 77, 255}, texel.AsData: {128, 0, 77, 255}} {
		for level, pix := range s.Levels(Request{First: 1, Use: use}).Levels {
			if got := pix[:4]; farthestApart(got, want) > 0 {
				t.Errorf("in use %d, level %d is %v, want %v", use, level+1, got, want)
			}
		}
	}
}

func TestALevelMadeAtOnceIsTheOneMadeByHalving(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	noise := func() uint8 { return uint8(random.Uint32()) }
	s := painted(t, 1024, 64, func(_, _ int) color.NRGBA { return color.NRGBA{noise(), noise(), noise(), noise()} })
	for _, use := range []texel.Use{texel.AsColour, texel.AsData} {
		halved := s.Levels(Request{Use: use}).Levels
		for first := 1; first <= s.Coarse; first++ {
			if apart := farthestApart(s.Levels(Request{First: first, Use: use}).Levels[0], halved[first]); apart > 1 {
				t.Errorf("in use %d, level %d differs by %d", use, first, apart)
			}
		}
	}
}

func TestImagesOfAnySizeHaveAllTheirLevels(t *testing.T) {
	colour := color.NRGBA{3, 120, 250, 255}
	for _, size := range [][2]int{{1, 1}, {3, 5}, {129, 127}, {1, 700}, {1000, 3}, {517, 259}} {
		s := painted(t, size[0], size[1], func(_, _ int) color.NRGBA { return colour })
		for first := range s.Coarse + 1 {
			request := Request{First: first}
			m := s.Levels(request)
			if m.Bytes() != s.BytesOf(request) || len(m.Levels[len(m.Levels)-1]) != 4 {
				t.Errorf("%v from level %d has %d bytes, want %d", size, first, m.Bytes(), s.BytesOf(request))
			}
			for level, pix := range m.Levels {
				width, height := m.Size(level)
				if !bytes.Equal(pix, bytes.Repeat([]byte{3, 120, 250, 255}, width*height)) {
					t.Errorf("level %d of %v is not plain, or not %d by %d", first+level, size, width, height)
				}
			}
		}
	}
}

func TestTheLevelHasATexelForEachPixel(t *testing.T) {
	s := painted(t, 1024, 512, func(_, _ int) color.NRGBA { return color.NRGBA{A: 255} })
	for pixels, want := range map[float64]int{0: 3, 64: 3, 65: 2, 256: 1, 257: 0, math.Inf(1): 0, math.NaN(): 0} {
		if got := s.LevelFor(pixels); got != want {
			t.Errorf("%v pixels get level %d, want %d", pixels, got, want)
		}
	}
}

func TestAlphasAreKeptOnlyIfThereAreAny(t *testing.T) {
	if s := painted(t, 8, 8, func(_, _ int) color.NRGBA { return color.NRGBA{A: 255} }); s.Alphas != nil {
		t.Error("an opaque image keeps its alphas")
	}
	s := painted(t, 8, 8, func(_, y int) color.NRGBA { return color.NRGBA{A: uint8(255 - y/4*255)} })
	above, below := s.Alphas.AlphaAt(0.5, 0.25, asset.Texture{}), s.Alphas.AlphaAt(0.5, 0.75, asset.Texture{})
	if s.Alpha != asset.AlphaCutout || above != 1 || below != 0 {
		t.Errorf("the mode is %v, and the alphas are %v and %v", s.Alpha, above, below)
	}
}

// dxgiFormats are the numbers of the codings in a DDS file.
var dxgiFormats = map[texel.Coding]uint32{
	texel.BC1: 71, texel.BC2: 74, texel.BC3: 77, texel.BC4: 80, texel.BC5: 83, texel.BC7: 98,
}

func ddsOf(m texel.Mipmaps) []byte {
	header := make([]byte, 148)
	copy(header, "DDS |")
	copy(header[80:], "\x04\x00\x00\x00DX10")
	for at, word := range map[int]int{12: m.Height, 16: m.Width, 28: len(m.Levels), 128: int(dxgiFormats[m.Coding])} {
		binary.LittleEndian.PutUint32(header[at:], uint32(word))
	}
	return slices.Concat(header, slices.Concat(m.Levels...))
}

// ramps returns smooth texels that a coding can hold, with all their levels in that coding.
func ramps(coding texel.Coding, side int) (plain, compressed texel.Mipmaps) {
	var pix []byte
	for i := range side * side {
		across, down := byte(i%side*255/side), byte(i/side*255/side)
		switch coding {
		case texel.BC1:
			pix = append(pix, across, 255-across, 40, 255)
		case texel.BC4:
			pix = append(pix, across, across, across, 255)
		case texel.BC5:
			pix = append(pix, 112+across/8, 112+down/8, 255, 255)
		default:
			pix = append(pix, across, 255-across, 40, down)
		}
	}
	plain = texel.MipmapsOf(side, side, pix, texel.AsData)
	compressed = texel.Mipmaps{Width: side, Height: side, Coding: coding}
	for level, pix := range plain.Levels {
		width, height := plain.Size(level)
		compressed.Levels = append(compressed.Levels, picture.Compress(coding, width, height, pix))
	}
	return plain, compressed
}

func TestACompressedFileGivesItsOwnBlocks(t *testing.T) {
	for coding := range dxgiFormats {
		_, stored := ramps(coding, 256)
		s := read(t, "a.dds", ddsOf(stored))
		for first := range s.Coarse + 1 {
			request := Request{First: first, Use: texel.AsData, Coding: s.Coding(texel.AsData)}
			got := s.Levels(request)
			if !s.AtHand(request) || got.Coding != coding || !slices.EqualFunc(got.Levels, stored.Levels[first:], bytes.Equal) {
				t.Errorf("coding %d from level %d is not what the file holds", coding, first)
			}
		}
	}
}

func TestLevelsThatACompressedFileLacksAreCompressedToo(t *testing.T) {
	for coding := range dxgiFormats {
		plain, stored := ramps(coding, 256)
		stored.Levels = stored.Levels[:1]
		s := read(t, "a.dds", ddsOf(stored))
		request := Request{Use: texel.AsData, Coding: coding}
		got := s.Levels(request)
		if got.Bytes() != s.BytesOf(request) || !bytes.Equal(got.Levels[0], stored.Levels[0]) {
			t.Fatalf("coding %d has %d bytes, or not the file's first level", coding, got.Bytes())
		}
		for level := range 4 {
			width, height := got.Size(level)
			alone := texel.Mipmaps{Width: width, Height: height, Coding: coding, Levels: got.Levels[level:][:1]}
			if apart := farthestApart(read(t, "a.dds", ddsOf(alone)).Whole().Pix, plain.Levels[level]); apart > 12 {
				t.Errorf("level %d in coding %d is off by %d", level, coding, apart)
			}
		}
	}
}

func TestCompressingKeepsHoles(t *testing.T) {
	pix := slices.Repeat([]byte{255, 0, 0, 255, 255, 0, 0, 0}, 8)
	for _, coding := range []texel.Coding{texel.BC1, texel.BC2, texel.BC3, texel.BC7} {
		m := texel.Mipmaps{Width: 4, Height: 4, Coding: coding, Levels: [][]byte{picture.Compress(coding, 4, 4, pix)}}
		if got := read(t, "a.dds", ddsOf(m)).Alphas.Pix; !bytes.Equal(got, slices.Repeat([]byte{255, 0}, 8)) {
			t.Errorf("in coding %d the alphas are %v", coding, got)
		}
	}
}
