// Package ui is the editor's look: its fonts, icons, style and widgets, over giu and Dear ImGui.
//
// No widget here passes text as an ImGui label or format, where "##" and "%" mean something.
// Text is drawn, and ids are given apart from it, so a user's names always show as typed.
package ui

import (
	"image"
	"image/draw"
	"math"
	"time"
	"unsafe"

	"diorama/icons"
	"diorama/themes"
	"diorama/viewport/window"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"
)

// Vec is a point or a size on the screen.
type Vec = imgui.Vec2

// Kit draws widgets in one theme at one scale.
type Kit struct {
	Theme themes.Theme
	Scale float32

	window   pacer
	fonts    fonts
	atlas    imgui.TextureID
	iconSize int
	// wanted is applied before the next frame, because fonts cannot change within one.
	wanted, applied appearance
	field           fieldState
	// ticked is lent to ImGui, so that callers' values need not escape to the heap.
	ticked bool
}

// pacer is the part of a window that a kit asks for more frames.
type pacer interface {
	Settle()
	WakeAfter(time.Duration)
}

// appearance is what [Kit.Restyle] chooses.
type appearance struct {
	theme themes.Theme
	scale float32
}

// New returns a kit that prepares itself before each of a window's frames.
func New(w *window.Window, theme themes.Theme, scale float64) *Kit {
	k := &Kit{window: w, wanted: appearance{theme, float32(scale)}}
	w.BeforeFrame = k.prepare
	return k
}

// Restyle changes the theme and the scale, from the next frame on.
func (k *Kit) Restyle(theme themes.Theme, scale float64) {
	k.wanted = appearance{theme, float32(scale)}
	if k.wanted != k.applied {
		k.window.Settle()
	}
}

func (k *Kit) prepare() {
	forgetWidgets()
	density := max(1, imgui.CurrentIO().DisplayFramebufferScale().X)
	if k.wanted != k.applied {
		k.Theme, k.Scale, k.applied = k.wanted.theme, k.wanted.scale, k.wanted
		k.applyStyle()
	}
	size := int(math.Round(float64(k.IconSize() * density)))
	if size != k.iconSize {
		k.iconSize, k.fonts.stale = size, true
		k.buildIcons()
	}
	if k.fonts.stale {
		k.fonts.build(k.Scale, density)
	}
}

// Redraw asks for the frames that it takes to show a change.
func (k *Kit) Redraw() { k.window.Settle() }

// RedrawAfter asks for a frame once some time has passed.
func (k *Kit) RedrawAfter(d time.Duration) { k.window.WakeAfter(d) }

// Px returns a length that is given for a scale of 1, in whole pixels.
func (k *Kit) Px(length float32) float32 { return float32(math.Round(float64(length * k.Scale))) }

// Size returns a size that is given for a scale of 1.
func (k *Kit) Size(x, y float32) Vec { return Vec{X: k.Px(x), Y: k.Px(y)} }

// IconSize returns the side of an icon.
func (k *Kit) IconSize() float32 { return k.Px(18) }

// Ink returns a colour as draw lists take it, faded like any widget if it is disabled.
func Ink(c themes.Colour) uint32 {
	return imgui.ColorU32U32(uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24)
}

func vec4(c themes.Colour) imgui.Vec4 {
	return imgui.Vec4{X: float32(c.R) / 255, Y: float32(c.G) / 255, Z: float32(c.B) / 255, W: float32(c.A) / 255}
}

// The atlas is a square of cells, each an icon with an empty texel around it.
const atlasColumns = 16

func (k *Kit) buildIcons() {
	cell := k.iconSize + 2
	sheet := image.NewNRGBA(image.Rect(0, 0, atlasColumns*cell, atlasColumns*cell))
	for _, icon := range icons.All() {
		at := image.Pt(int(icon)%atlasColumns*cell+1, int(icon)/atlasColumns*cell+1)
		box := image.Rect(0, 0, k.iconSize, k.iconSize).Add(at)
		draw.DrawMask(sheet, box, image.White, image.Point{}, icon.Mask(k.iconSize), image.Point{}, draw.Src)
	}
	// Clear texels are white too, or filtering would darken the icons' edges.
	for i := 0; i < len(sheet.Pix); i += 4 {
		copy(sheet.Pix[i:], "\xff\xff\xff")
	}
	replaceTexture(&k.atlas, unsafe.Pointer(&sheet.Pix[0]), sheet.Rect.Dx(), sheet.Rect.Dy())
}

func replaceTexture(id *imgui.TextureID, pixels unsafe.Pointer, width, height int) {
	if *id != 0 {
		giu.Context.Backend().DeleteTexture(*id)
	}
	*id = giu.Context.Backend().CreateTexture(pixels, width, height)
}

// whole rounds a point to whole pixels.
func whole(v Vec) Vec {
	return Vec{X: float32(math.Round(float64(v.X))), Y: float32(math.Round(float64(v.Y)))}
}

// DrawIcon draws an icon about a point.
func (k *Kit) DrawIcon(list *imgui.DrawList, centre Vec, icon icons.Icon, c themes.Colour) {
	if icon == icons.None {
		return
	}
	size, texel := k.IconSize(), 1/float32(atlasColumns*(k.iconSize+2))
	at := whole(centre.Sub(Vec{X: size / 2, Y: size / 2}))
	uv := Vec{X: float32(icon%atlasColumns)/atlasColumns + texel, Y: float32(icon/atlasColumns)/atlasColumns + texel}
	span := float32(k.iconSize) * texel
	list.AddImageV(k.atlas, at, at.Add(Vec{X: size, Y: size}), uv, uv.Add(Vec{X: span, Y: span}), Ink(c))
}

// Tinted runs f with one of ImGui's colours replaced.
func Tinted(slot imgui.Col, c themes.Colour, f func()) {
	imgui.PushStyleColorVec4(slot, vec4(c))
	f()
	imgui.PopStyleColor()
}

// Padded runs f with another padding for the windows that it begins.
func Padded(padding Vec, f func()) {
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, padding)
	f()
	imgui.PopStyleVar()
}

// Scoped runs f with an id of its own for the widgets within.
func Scoped(id string, f func()) {
	imgui.PushIDStr(id)
	f()
	imgui.PopID()
}

// Disabled runs f with its widgets greyed and taking no input, if off.
func Disabled(off bool, f func()) {
	imgui.BeginDisabledV(off)
	f()
	imgui.EndDisabled()
}

// Clipped calls row for only those of count rows, each of one height, that are in view.
func Clipped(count int, height float32, row func(i int)) {
	clipper := imgui.NewListClipper()
	defer clipper.Destroy()
	for clipper.BeginV(int32(count), height); clipper.Step(); {
		for i := clipper.DisplayStart(); i < clipper.DisplayEnd(); i++ {
			imgui.PushIDInt(i)
			row(int(i))
			imgui.PopID()
		}
	}
}
