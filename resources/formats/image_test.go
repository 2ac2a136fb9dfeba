package formats_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/resources/internal/picture"
)

// imageFiles returns the samples, which ImageMagick wrote, by name.
func imageFiles(t testing.TB) map[string][]byte {
	entries, err := os.ReadDir("testdata/images")
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]byte{}
	for _, e := range entries {
		all[e.Name()], err = os.ReadFile("testdata/images/" + e.Name())
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func decode(t *testing.T, name string, data []byte) *asset.Image {
	t.Helper()
	img, err := formats.DecodeImage(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestImageFormatsAgree(t *testing.T) {
	all := imageFiles(t)
	for name, data := range all {
		var want []byte
		tolerance, alpha := 0, true
		switch {
		case name == "red.webp":
			want, tolerance, alpha = bytes.Repeat([]byte{250, 10, 40, 255}, 64), 3, false
		case strings.HasPrefix(name, "clear_red"):
			want, tolerance = bytes.Repeat([]byte{250, 10, 40, 51}, 64), 3
		case strings.HasPrefix(name, "rgba"):
			want = decode(t, "rgba.png", all["rgba.png"]).Pix
		default:
			want, alpha = decode(t, "rgb.png", all["rgb.png"]).Pix, false
		}
		if name == "rgb.jpg" {
			tolerance = 8
		}
		got := decode(t, name, data).Pix
		if !slices.EqualFunc(got, want, func(a, b byte) bool { return int(max(a, b)-min(a, b)) <= tolerance }) {
			t.Errorf("%s:\ngot  %v\nwant %v", name, got, want)
		}
		same(t, "alpha of "+name, picture.MayHaveAlpha(name, data), alpha)
	}
	same(t, "a misnamed image", decode(t, "a.jpg", all["rgb.sgi"]), decode(t, "a.png", all["rgb.png"]))
}

func TestPNGKeepsColourUnderClearTexels(t *testing.T) {
	var b bytes.Buffer
	clearGreen := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.NRGBA{10, 200, 30, 0}})
	if err := png.Encode(&b, clearGreen); err != nil {
		t.Fatal(err)
	}
	same(t, "texel", decode(t, "a.png", b.Bytes()).Pix, []byte{10, 200, 30, 0})
	same(t, "alpha", picture.MayHaveAlpha("a.png", b.Bytes()), true)
}

func tgaFile(kind, width, height, depth, descriptor byte, body ...byte) []byte {
	return append([]byte{0, 0, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, width, 0, height, 0, depth, descriptor}, body...)
}

func TestTGA(t *testing.T) {
	greys := func(values ...byte) (pix []byte) {
		for _, v := range values {
			pix = append(pix, v, v, v, 255)
		}
		return pix
	}
	mapped := tgaFile(1, 2, 1, 8, 0, 1, 2, 3, 4, 5, 6, 8, 7)
	mapped[1], mapped[3], mapped[5], mapped[7] = 1, 7, 2, 24
	for name, c := range map[string][2][]byte{
		"bottom up":       {tgaFile(3, 2, 2, 8, 0x00, 1, 2, 3, 4), greys(3, 4, 1, 2)},
		"from top right":  {tgaFile(3, 2, 2, 8, 0x30, 1, 2, 3, 4), greys(2, 1, 4, 3)},
		"run across rows": {tgaFile(11, 2, 2, 8, 0x20, 0x82, 7, 0x00, 9), greys(7, 7, 7, 9)},
		"16 bits":         {tgaFile(2, 2, 1, 16, 1, 0x00, 0xfc, 0x1f, 0x00), {255, 0, 0, 255, 0, 0, 255, 0}},
		"unused alpha":    {tgaFile(2, 1, 1, 32, 0, 1, 2, 3, 0), {3, 2, 1, 255}},
		"colour map":      {mapped, {6, 5, 4, 255, 3, 2, 1, 255}},
	} {
		same(t, name, decode(t, "a.TGA", c[0]).Pix, c[1])
	}
}

func ddsFile(code string, width, height uint32, body ...byte) []byte {
	data := make([]byte, 128)
	copy(data, "DDS |")
	binary.LittleEndian.PutUint32(data[12:], height)
	binary.LittleEndian.PutUint32(data[16:], width)
	copy(data[80:], "\x04\x00\x00\x00"+code)
	return append(data, body...)
}

func TestDXT(t *testing.T) {
	// Each block's first row takes its four choices in order.
	redToBlue, blueToRed := []byte{0x00, 0xf8, 0x1f, 0x00, 0xe4, 0, 0, 0}, []byte{0x1f, 0x00, 0x00, 0xf8, 0xe4, 0, 0, 0}
	row := func(a0, a1, a2, a3 byte) []byte {
		return []byte{255, 0, 0, a0, 0, 0, 255, a1, 170, 0, 85, a2, 85, 0, 170, a3}
	}
	block := func(alpha ...byte) []byte { return append(append(alpha, make([]byte, 8-len(alpha))...), redToBlue...) }
	opaque := row(255, 255, 255, 255)
	holed := []byte{0, 0, 255, 255, 255, 0, 0, 255, 127, 0, 127, 255, 0, 0, 0, 0}
	twoBlocks := slices.Concat(redToBlue, blueToRed)
	for name, c := range map[string][2][]byte{
		"DXT1":             {ddsFile("DXT1", 4, 1, redToBlue...), opaque},
		"DXT1 with a hole": {ddsFile("DXT1", 4, 1, blueToRed...), holed},
		"DXT3":             {ddsFile("DXT3", 4, 1, block(0x10, 0xf8)...), row(0, 17, 136, 255)},
		"DXT5, six mixes":  {ddsFile("DXT5", 4, 1, block(70, 0, 0x88, 0x0e)...), row(70, 0, 60, 10)},
		"DXT5, four mixes": {ddsFile("DXT5", 4, 1, block(0, 50, 0xaa, 0x0f)...), row(10, 40, 0, 255)},
		"BC1":              {ddsFile("DX10", 4, 1, slices.Concat([]byte{71, 19: 0}, redToBlue)...), opaque},
		"part of a block":  {ddsFile("DXT1", 5, 1, twoBlocks...), slices.Concat(opaque, []byte{0, 0, 255, 255})},
	} {
		same(t, name, decode(t, "a.dds", c[0]).Pix, c[1])
	}
}

func TestImageErrors(t *testing.T) {
	for want, data := range map[string][]byte{
		"the file is empty":                           nil,
		"this is a Git LFS pointer":                   []byte("version https://git-lfs.github.com/spec/v1\n"),
		"not an image that Diorama reads":             []byte("GIF89a"),
		"the image is 16385 by 1; the limit is":       ddsFile("DXT1", 16385, 1),
		"the image is 16384 by 16384; the limit is":   ddsFile("DXT1", 16384, 16384),
		"cannot read this DDS: the file ends before":  ddsFile("DXT1", 8192, 8192),
		"cannot read this DDS: its size is 0 by 4":    ddsFile("DXT1", 0, 4),
		`cannot read this DDS: compression "ETC1" is`: ddsFile("ETC1", 4, 4),
	} {
		_, err := formats.DecodeImage("a.dds", data)
		if p, ok := errors.AsType[asset.Problem](err); !ok || !strings.HasPrefix(p.Error(), "a.dds: "+want) {
			t.Errorf("got %v, want %s", err, want)
		}
		same(t, "alpha when unsure", picture.MayHaveAlpha("a.dds", data), true)
	}
}

// A cut is an error, unless all that it loses is a trailer.
func TestCutImages(t *testing.T) {
	for name, data := range imageFiles(t) {
		whole := decode(t, name, data)
		for n := range len(data) {
			if img, err := formats.DecodeImage(name, data[:n:n]); err == nil && !bytes.Equal(img.Pix, whole.Pix) {
				t.Errorf("%s cut to %d bytes gives another image", name, n)
			}
		}
	}
}
