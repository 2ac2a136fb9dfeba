package assetbrowser

import (
	"diorama/editor/internal/panels"
	"diorama/editor/internal/thumbnail"
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// tile is the box of a file, a folder or a part: a square picture over a caption.
type tile struct {
	kit     *ui.Kit
	list    *imgui.DrawList
	caption string
	hovered bool
	at      ui.Vec
	// corner and side are those of the picture.
	corner ui.Vec
	side   float32
}

func tileSize(k *ui.Kit) ui.Vec { return k.Size(100, 120) }

// grid lays tiles out in rows, and shows those that are in view.
func (p *Panel) grid(count int, show func(i int)) {
	size, gap := tileSize(p.Kit), p.Kit.Px(4)
	columns := max(1, int((imgui.ContentRegionAvail().X+gap)/(size.X+gap)))
	rows := (count + columns - 1) / columns
	imgui.PushStyleVarVec2(imgui.StyleVarItemSpacing, ui.Vec{X: gap, Y: gap})
	ui.Clipped(rows, size.Y+gap, func(row int) {
		for i := row * columns; i < min(count, (row+1)*columns); i++ {
			if i > row*columns {
				imgui.SameLine()
			}
			show(i)
		}
	})
	imgui.PopStyleVar()
}

// beginTile shows a tile's button and its background.
func (p *Panel) beginTile(caption string, chosen bool) tile {
	k, size := p.Kit, tileSize(p.Kit)
	t := tile{kit: k, list: imgui.WindowDrawList(), caption: caption, at: imgui.CursorScreenPos(), side: k.Px(76)}
	t.corner = t.at.Add(ui.Vec{X: (size.X - t.side) / 2, Y: k.Px(5)})
	imgui.InvisibleButtonV("tile", size, imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonRight)
	ui.Mark("tile", caption)
	t.hovered = imgui.IsItemHovered()
	if chosen {
		t.list.AddRectFilledV(t.at, t.at.Add(size), ui.Ink(k.Theme.Selection), k.Px(k.Theme.Rounding), 0)
	} else if t.hovered {
		t.list.AddRectFilledV(t.at, t.at.Add(size), ui.Ink(k.Theme.Text.Fade(0.06)), k.Px(k.Theme.Rounding), 0)
	}
	return t
}

// drawPicture draws a thumbnail, or an icon until that has been made.
func (t *tile) drawPicture(picture thumbnail.Picture, icon icons.Icon) {
	k := t.kit
	square := ui.Vec{X: t.side, Y: t.side}
	centre := t.corner.Add(square.Div(2))
	t.list.AddRectFilledV(t.corner, t.corner.Add(square), ui.Ink(k.Theme.Field), k.Px(4), 0)
	if picture.Texture == 0 {
		k.DrawIcon(t.list, centre, icon, k.Theme.TextDim)
		return
	}
	const white = 0xffffffff
	half, texture := picture.Size(t.side).Div(2), imgui.TextureID(picture.Texture)
	wholeImage := ui.Vec{X: 1, Y: 1}
	t.list.AddImageRoundedV(texture, centre.Sub(half), centre.Add(half), ui.Vec{}, wholeImage, white, k.Px(4), 0)
}

// drawFolder draws a folder's tab and then its front.
func (t *tile) drawFolder() {
	k := t.kit
	front := k.Theme.Panel.Mix(k.Theme.TextDim, 0.6)
	tab := k.Theme.Panel.Mix(k.Theme.TextDim, 0.35)
	t.list.AddRectFilledV(t.corner.Add(k.Size(6, 14)), t.corner.Add(k.Size(36, 32)), ui.Ink(tab), k.Px(4), 0)
	t.list.AddRectFilledV(t.corner.Add(k.Size(6, 22)), t.corner.Add(k.Size(70, 68)), ui.Ink(front), k.Px(4), 0)
}

func (t *tile) drawUnusedMark() {
	k := t.kit
	dot := t.corner.Add(ui.Vec{X: t.side - k.Px(8), Y: k.Px(8)})
	t.list.AddCircleFilled(dot, k.Px(5.5), ui.Ink(k.Theme.Backdrop))
	t.list.AddCircleV(dot, k.Px(3.5), ui.Ink(k.Theme.Warning), 0, k.Px(1.5))
}

func (t *tile) drawCaption(matters bool) {
	k, width := t.kit, tileSize(t.kit).X
	for i, line := range k.TwoLines(t.caption, width-k.Px(4)) {
		left := t.at.Add(ui.Vec{X: (width - k.Width(line)) / 2, Y: t.side + k.Px(16+16*float32(i))})
		k.DrawText(t.list, left, line, panels.Ink(matters, &k.Theme))
	}
}
