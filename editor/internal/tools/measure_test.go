package tools_test

import (
	"testing"

	"diorama/editor/internal/overlay"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
)

func TestMeasuring(t *testing.T) {
	NearAndFar(t, Cube("A", "0 0 0")+Cube("B", "3 4 0"), func(r *Rig) {
		r.Tools.Tool = tools.MeasureTool
		from, to := r.Pixel(Vec{0.4, 0.4, 0.5}), r.Pixel(Vec{3.4, 4.4, 0.5})
		r.NoStep("measuring", func() { r.Drag(from, to) })
		r.Same("label", r.Paint(overlay.Overlays{}).Labels, []string{"5.000 m    X 3  Y 4  Z 0"})
		r.In.Ctrl = true
		from = r.Pixel(Vec{0.3, 0.45, 0.5})
		r.Drag(from, to)
		r.Same("between vertices", r.Paint(overlay.Overlays{}).Labels, []string{"5.000 m    X 3  Y 4  Z 0"})
		r.Hold(from, to)
		r.Escape()
		r.Same("labels after Escape", len(r.Paint(overlay.Overlays{}).Labels), 0)
	})
}
