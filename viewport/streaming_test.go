package viewport_test

import (
	"encoding/binary"
	"fmt"
	"image/color"
	"slices"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/internal/texel"
	"diorama/resources"

	"github.com/go-gl/mathgl/mgl64"
)

func stageIn(t *testing.T, mode resources.TextureMode, nodes string, files fstest.MapFS) *stage {
	t.Helper()
	files["a.xml"] = text("<diorama>" + nodes + "</diorama>")
	w, err := engine.NewLibrary(resources.Options{FS: files, Textures: mode}).Load("a.xml")
	if err != nil {
		t.Fatal(err)
	}
	return stageOf(t, w)
}

func (s *stage) onGPU(texture string) int64 {
	return s.world.Library().Find(resources.Key{Type: resources.Texture, Name: texture}).Memory().GPU
}

func (p shot) farthestFrom(other shot) (most int) {
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			most = max(most, p.pixel(x, y).distance(other.pixel(x, y)))
		}
	}
	return most
}

// fineChecks has detail at every level: red changes with each texel, and green with every eighth.
var fineChecks = painted(512, 512, func(u, v float64) color.NRGBA {
	x, y := int(512*u), int(512*v)
	return color.NRGBA{uint8((x + y) % 2 * 255), uint8((x/8 + y/8) % 2 * 255), uint8(200 + 55*u), 255}
})

func TestStreamedTexturesGiveThePictureOfWholeOnes(t *testing.T) {
	for what, nodes := range map[string]string{
		"a texture":      headOn + wall(`texture="a.png"`),
		"a normal map":   headOn + wall(`normal-map="a.png"`),
		"both uses":      headOn + wall(`texture="a.png" roughness-map="a.png"`),
		"a ball":         headOn + at("0 0 -1", sphere+`<material texture="a.png"/>`),
		"a sky":          `<node><environment sky="panorama" panorama="a.png"/></node>`,
		"terrain layers": headOn + `<node rotation="90 0 0"><terrain size="8" resolution="9" layer1="a.png"/></node>`,
	} {
		var pictures [2][]shot
		for i, mode := range []resources.TextureMode{resources.WholeTextures, resources.StreamedTextures} {
			s := stageIn(t, mode, nodes, fstest.MapFS{"a.png": fineChecks})
			for _, distance := range []float64{6, 1.2, 0.7, 0.2} {
				pictures[i] = append(pictures[i], s.look(mgl64.Vec3{0, 0, distance}, 0, 25).draw())
			}
		}
		for i, whole := range pictures[0] {
			if apart := whole.farthestFrom(pictures[1][i]); apart > 4 {
				t.Errorf("with %s, picture %d differs by %d", what, i, apart)
			}
		}
	}
}

func TestATextureSharpensAsTheCameraNears(t *testing.T) {
	s := stageIn(t, resources.StreamedTextures, headOn+wall(`texture="a.png"`), fstest.MapFS{"a.png": fineChecks})
	var sizes []int64
	for _, distance := range []float64{10, 1.2, 0.2} {
		s.look(mgl64.Vec3{0, 0, distance}, 0, 0).draw()
		sizes = append(sizes, s.onGPU("a.png"))
	}
	withMipmaps := func(side int64) int64 { return (16*side*side - 4) / 3 }
	if want := []int64{withMipmaps(128), withMipmaps(256), withMipmaps(512)}; !slices.Equal(sizes, want) {
		t.Errorf("the GPU holds %v, want %v", sizes, want)
	}
}

func TestAProgressivePictureDoesNotWaitForLevels(t *testing.T) {
	s := stageIn(t, resources.StreamedTextures, headOn+wall(`texture="a.png"`), fstest.MapFS{"a.png": fineChecks})
	s.target.Progressive = true
	first := s.look(mgl64.Vec3{0, 0, 0.2}, 0, 0).draw()
	if first.covered() == 0 || !s.world.Library().Sharpening() {
		t.Fatal("the first picture is empty, or leaves nothing to sharpen")
	}
	onGL(s.world.Library().AwaitTextures)
	if apart := s.draw().farthestFrom(first); apart < 50 {
		t.Errorf("the sharp picture differs from the first by only %d", apart)
	}
}

// repeatedBlock returns a DDS file of 256 by 256 with no mipmaps, which is one block over and over.
func repeatedBlock(format uint32, block string) *fstest.MapFile {
	header := make([]byte, 148)
	copy(header, "DDS |")
	copy(header[80:], "\x04\x00\x00\x00DX10")
	for at, word := range map[int]uint32{12: 256, 16: 256, 128: format} {
		binary.LittleEndian.PutUint32(header[at:], word)
	}
	return &fstest.MapFile{Data: append(header, slices.Repeat([]byte(block), 64*64)...)}
}

func TestCompressedFilesStayCompressedAndLookTheSame(t *testing.T) {
	const orange, opaque = "\x00\xfc\x00\xfc\x00\x00\x00\x00", "\xff\xff\xff\xff\xff\xff\xff\xff"
	channel := func(value string) string { return value + value + "\x00\x00\x00\x00\x00\x00" }
	for _, c := range []struct {
		coding          texel.Coding
		format          uint32
		block, material string
	}{
		{texel.BC1, 71, orange, "texture"},
		{texel.BC2, 74, opaque + orange, "texture"},
		{texel.BC3, 77, channel("\xff") + orange, "texture"},
		{texel.BC4, 80, channel("\x60"), "occlusion-map"},
		{texel.BC5, 83, channel("\xc0") + channel("\x70"), "normal-map"},
		{texel.BC7, 98, "\x20\xff\x3f\x10\x08\x00\xfc\xff\x03\x00\x00\x00\x00\x00\x00\x00", "texture"},
	} {
		const air = `<node><environment sky="none" ambient="0.4 0.4 0.4"/><light type="sun" shadows="false"/></node>`
		nodes, files := air+wall(c.material+`="a.dds"`), fstest.MapFS{"a.dds": repeatedBlock(c.format, c.block)}
		whole := stageIn(t, resources.WholeTextures, nodes, files).draw().middle()
		s := stageIn(t, resources.StreamedTextures, nodes, files)
		want(t, fmt.Sprint("coding ", c.coding, " from afar"), s.draw().middle(), whole)
		s.view.Span = 0.2
		want(t, fmt.Sprint("coding ", c.coding, " from near"), s.draw().middle(), whole)
		if size, first := s.onGPU("a.dds"), int64(c.coding.Bytes(256, 256)); size < first || size > first*3/2 {
			t.Errorf("coding %d takes %d bytes, and its first level %d", c.coding, size, first)
		}
	}
}

func TestStreamedTexturesLeaveNothingOnTheGPU(t *testing.T) {
	nodes := headOn + wall(`texture="a.png" normal-map="a.png"`)
	s := stageIn(t, resources.StreamedTextures, nodes, fstest.MapFS{"a.png": fineChecks})
	s.look(mgl64.Vec3{0, 0, 10}, 0, 0).draw()
	coarse := liveObjects()["textures"]
	s.look(mgl64.Vec3{0, 0, 0.2}, 0, 0).draw()
	sharp := liveObjects()["textures"]
	onGL(func() { s.world.Library().SetDevice(nil) })
	if left := liveObjects()["textures"]; sharp != coarse || left != coarse-2 {
		t.Errorf("GL holds %d textures, then %d, and at last %d", coarse, sharp, left)
	}
}
