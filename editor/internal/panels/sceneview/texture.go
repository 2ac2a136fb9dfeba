package sceneview

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/memo"
	"diorama/picking"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// receiveTexture takes one image that is dragged from the Assets panel, or dropped from the desktop, onto a
// block. It goes on the side under the cursor, or with Shift on all. It reports whether that is what is happening.
func (p *Panel) receiveTexture(n pane, fromDesktop []string) bool {
	files := p.Drag.Files
	if len(fromDesktop) > 0 {
		files = fromDesktop
	}
	if len(files) != 1 || !formats.IsImage(files[0]) {
		return false
	}
	d := p.View.Document()
	hit, ok := d.World.Pick(picking.Under(new(d.Views.View(n.Pane)), n.cursor()), nil)
	if !ok || hit.Object.Expanded() || !d.Selectable(hit.Object.Node()) {
		return false
	}
	block, ok := scene.First[scene.Block](hit.Object.Entries())
	if !ok {
		return false
	}
	args, where := command.BlockTexture{ID: hit.Object.ID(), Texture: scene.Asset(files[0])}, "all sides"
	if !imgui.CurrentIO().KeyShift() {
		args.Side = block.Side(hit.Object.Matrix().Mat3().Transpose().Mul3x1(hit.Normal))
		where = memo.Join(args.Side, " (Shift: all sides)")
	}
	aboveCursor := n.cursor().Add(mgl64.Vec2{16, -16}.Mul(float64(p.Kit.Px(1))))
	p.painter.Label(aboveCursor, memo.Join(hit.Object.Name(), ": ", where), p.Kit.Theme.Accent)
	if len(fromDesktop) > 0 {
		args.Texture = scene.Asset(asset.DiskPath(files[0]))
	} else if p.Drag.Take() == nil {
		return true
	}
	p.Commands.Call("texture-block", args)
	imgui.SetWindowFocus()
	return true
}
