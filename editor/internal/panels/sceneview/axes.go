package sceneview

import (
	"cmp"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/geom"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// axisEnd is one of the six knobs of the widget that shows which way the axes point.
type axisEnd struct {
	// side counts +X, -X, +Y, -Y, +Z, -Z.
	side  document.Side
	at    ui.Vec
	depth float64
}

func (e axisEnd) axis() int      { return int(e.side) / 2 }
func (e axisEnd) negative() bool { return e.side%2 == 1 }

// axisEnds returns the knobs about a centre, the farthest first.
func axisEnds(seen *geom.View, centre ui.Vec, reach float32) (ends [6]axisEnd) {
	for i := range ends {
		e := axisEnd{side: document.Side(i)}
		var direction mgl64.Vec3
		direction[e.axis()] = 1
		if e.negative() {
			direction[e.axis()] = -1
		}
		onScreen := ui.Vec{X: float32(direction.Dot(seen.Right())), Y: float32(-direction.Dot(seen.Up()))}
		e.at, e.depth = centre.Add(onScreen.Mul(reach)), direction.Dot(seen.Forward())
		ends[i] = e
	}
	slices.SortStableFunc(ends[:], func(a, b axisEnd) int { return cmp.Compare(b.depth, a.depth) })
	return ends
}

func mouseIsNear(at ui.Vec, radius float32) bool {
	to := imgui.MousePos().Sub(at)
	return to.X*to.X+to.Y*to.Y <= radius*radius
}

// showAxes shows the widget in a pane's corner, and returns where the cursor is on it.
func (p *Panel) showAxes(n pane) (on tools.OnAxes) {
	k, views := p.Kit, &p.View.Document().Views
	centre, reach, radius := n.origin.Add(ui.Vec{X: n.size.X - k.Px(52), Y: k.Px(52)}), k.Px(32), k.Px(9)
	seen := views.View(n.Pane)
	ends := axisEnds(&seen, centre, reach)

	inWindow := imgui.IsWindowHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem)
	on.Over = inWindow && !p.Tools.Busy() && mouseIsNear(centre, reach+radius)
	if on.Over {
		imgui.WindowDrawList().AddCircleFilled(centre, reach+radius+k.Px(3), ui.Ink(k.Theme.Backdrop.Fade(0.45)))
		for _, e := range ends {
			if mouseIsNear(e.at, radius+k.Px(2)) {
				on.OnKnob, on.Side = true, e.side
			}
		}
	}
	for _, e := range ends {
		p.drawAxisEnd(e, centre, radius, on.OnKnob && on.Side == e.side)
	}
	corner := ui.Vec{X: reach + radius, Y: reach + radius}
	ui.MarkBox("axes", centre.Sub(corner), centre.Add(corner))
	return on
}

func (p *Panel) drawAxisEnd(e axisEnd, centre ui.Vec, radius float32, pointed bool) {
	k, list := p.Kit, imgui.WindowDrawList()
	colour := [...]themes.Colour{k.Theme.AxisX, k.Theme.AxisY, k.Theme.AxisZ}[e.axis()]
	if pointed {
		list.AddCircleFilled(e.at, radius+k.Px(2), ui.Ink(k.Theme.Text))
	}
	if e.negative() {
		list.AddCircleFilled(e.at, radius-k.Px(2), ui.Ink(colour.Mix(k.Theme.Backdrop, 0.6)))
		list.AddCircleV(e.at, radius-k.Px(2), ui.Ink(colour), 0, k.Px(1))
		return
	}
	letter := "XYZ"[e.axis() : e.axis()+1]
	list.AddLineV(centre, e.at, ui.Ink(colour), k.Px(2))
	list.AddCircleFilled(e.at, radius, ui.Ink(colour))
	k.Strong(func() { k.DrawText(list, e.at.Sub(ui.Vec{X: k.Width(letter) / 2}), letter, k.Theme.Field) })
}
