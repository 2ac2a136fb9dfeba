package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/go-findfont"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// fonts is ImGui's atlas. It holds only the characters that have been shown, and is
// built again for new ones. Those that the Go fonts lack come from the system's fonts.
type fonts struct {
	regular, strong, title *imgui.Font
	texture                imgui.TextureID
	extra                  map[rune]bool
	fallbacks              []string
	stale                  bool
}

// The atlas always has the characters below alwaysBelow, which are the Latin ones, and those of alwaysToo.
const (
	alwaysBelow = 0x180
	alwaysToo   = "…–—·•×→←‹›“”’"
)

// note makes sure that text can be drawn, from the next frame on, and returns it.
func (k *Kit) note(text string) string {
	for _, r := range text {
		if r < alwaysBelow || k.fonts.extra[r] {
			continue
		}
		if k.fonts.extra == nil {
			k.fonts.extra = map[rune]bool{}
		}
		k.fonts.extra[r], k.fonts.stale = true, true
		k.fonts.cover(r)
		k.window.Settle()
	}
	return text
}

type systemFont struct {
	path string
	*sfnt.Font
}

// plainFonts matches the regular, outlined sans-serif fonts that systems ship.
var plainFonts = regexp.MustCompile(`(?i)^(NotoSans\w*-Regular|DejaVuSans|DroidSansFallback\w*|wqy-\w+|` +
	`segoeui|msyh|msgothic|malgun|Arial Unicode|Hiragino Sans GB)\.(ttf|ttc|otf)$`)

// systemFonts lists the fonts in which to look for a character. The first, with no path, is the built-in one.
var systemFonts = sync.OnceValue(func() (found []systemFont) {
	own, _ := sfnt.Parse(goregular.TTF)
	found = append(found, systemFont{"", own})
	for _, path := range findfont.List() {
		if !plainFonts.MatchString(filepath.Base(path)) {
			continue
		}
		if font, err := openFont(path); err == nil {
			found = append(found, systemFont{path, font})
		}
	}
	return found
})

// openFont returns the first font in a file. The file stays open, because its tables are read as they are needed.
func openFont(path string) (*sfnt.Font, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		file.Close()
		return nil, err
	}
	return collection.Font(0)
}

// cover adds the first system font that has a character to the fallbacks, unless the built-in font has it.
func (f *fonts) cover(r rune) {
	for _, font := range systemFonts() {
		if glyph, _ := font.GlyphIndex(nil, r); glyph != 0 {
			if font.path != "" && !slices.Contains(f.fallbacks, font.path) {
				f.fallbacks = append(f.fallbacks, font.path)
			}
			return
		}
	}
}

func (f *fonts) build(scale, density float32) {
	builder, ranges := imgui.NewFontGlyphRangesBuilder(), imgui.NewGlyphRange()
	defer builder.Destroy()
	defer ranges.Destroy()
	wanted := []rune(alwaysToo + "\ufffd")
	for r := ' '; r < alwaysBelow; r++ {
		wanted = append(wanted, r)
	}
	for r := range f.extra {
		wanted = append(wanted, r)
	}
	builder.AddText(string(wanted))
	builder.BuildRanges(ranges)
	atlas := imgui.CurrentIO().Fonts()
	atlas.Clear()
	add := func(ttf []byte, size float32) *imgui.Font {
		config := imgui.NewFontConfig()
		defer config.Destroy()
		size = float32(int(size*scale + 0.5))
		config.SetRasterizerDensity(density)
		config.SetRasterizerMultiply(1.15)
		config.SetFontDataOwnedByAtlas(false)
		address := uintptr(unsafe.Pointer(&ttf[0]))
		font := atlas.AddFontFromMemoryTTFV(address, int32(len(ttf)), size, config, ranges.Data())
		config.SetFontDataOwnedByAtlas(true)
		config.SetMergeMode(true)
		for _, path := range f.fallbacks {
			atlas.AddFontFromFileTTFV(path, size*1.2, config, ranges.Data())
		}
		return font
	}
	f.regular, f.strong, f.title = add(goregular.TTF, 15), add(gomedium.TTF, 15), add(gomedium.TTF, 34)
	pixels, width, height, _ := atlas.GetTextureDataAsRGBA32()
	replaceTexture(&f.texture, pixels, int(width), int(height))
	atlas.SetTexID(f.texture)
	atlas.ClearInputData()
	atlas.SetTexReady(true)
	f.stale = false
}

// Strong runs f in the heavier font.
func (k *Kit) Strong(f func()) {
	imgui.PushFont(k.fonts.strong)
	f()
	imgui.PopFont()
}

// Large runs f in the font of a title.
func (k *Kit) Large(f func()) {
	imgui.PushFont(k.fonts.title)
	f()
	imgui.PopFont()
}
