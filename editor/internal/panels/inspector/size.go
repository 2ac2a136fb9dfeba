package inspector

import (
	"fmt"

	"diorama/editor/internal/document"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/ui"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// measured is the selection's size as text, or empty, kept until the selection or the world changes.
type measured struct {
	doc              *document.Document
	selection, world int
	text             string
}

// sizeRow shows the size of the selection, if it shows anything.
func (p *Panel) sizeRow() {
	k, d, m := p.Kit, p.View.Document(), &p.measured
	if m.doc != d || m.selection != d.Selection.Revision() || m.world != d.World.Revision() {
		*m = measured{doc: d, selection: d.Selection.Revision(), world: d.World.Revision()}
		if size, ok := inspect.Size(d); ok {
			x, y, z := scene.FormatNumbers(size[0]), scene.FormatNumbers(size[1]), scene.FormatNumbers(size[2])
			m.text = fmt.Sprintf("%s × %s × %s m", x, y, z)
		}
	}
	if m.text == "" {
		return
	}
	const help = "The size of what the selection shows: along one node's own axes, or for several the world's."
	k.Label("Extent", help, k.Theme.TextDim, vectorLabelShare)
	imgui.AlignTextToFramePadding()
	k.Coloured(m.text, k.Theme.Text)
	ui.Mark("extent", m.text)
}
