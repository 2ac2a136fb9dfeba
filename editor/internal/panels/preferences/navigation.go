package preferences

import (
	"sync"

	"diorama/editor/internal/panels"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

var schemeNames = sync.OnceValue(func() (names []string) {
	for _, s := range tools.Schemes {
		names = append(names, s.Label)
	}
	return names
})

func (p *Panel) navigation() {
	f, k, n := p.Form, p.Form.Kit, p.Navigation
	f.Heading("Camera")
	f.Row("Scheme", "In every scheme, you can also drag the axes in the viewport's corner.", func() {
		if chosen := k.Choose("scheme", schemeNames(), n.SchemeIndex(), 0); chosen >= 0 {
			n.SchemeID = tools.Schemes[chosen].ID
		}
	})
	k.Paragraph(ui.NameKeys(n.Scheme().Hint()), k.Theme.TextDim)
	f.Row("Turning speed", "For orbiting and looking around.", func() {
		p.speed(&n.TurnSpeed)
		p.inversion("Invert X", &n.InvertX)
		p.inversion("Invert Y", &n.InvertY)
	})
	f.Row("Panning speed", "At 1, the point that you drag stays under the cursor.", func() {
		p.speed(&n.PanSpeed)
		p.inversion("Invert", &n.InvertPan)
	})
	f.Row("Zooming speed", "", func() {
		p.speed(&n.ZoomSpeed)
		p.inversion("Invert", &n.InvertZoom)
	})
	f.Row("Flying speed", "", func() { p.speed(&n.FlySpeed) })
}

func (p *Panel) speed(factor *float64) {
	limits := panels.Range{Unit: "×", Least: tools.MinSpeed, Most: tools.MaxSpeed, Step: 0.01}
	p.Form.Number("speed", factor, limits, p.Form.Kit.Px(84))
}

func (p *Panel) inversion(text string, inverted *bool) {
	imgui.SameLineV(0, p.Form.Kit.Px(14))
	p.Form.Kit.Check(text, inverted, false)
}
