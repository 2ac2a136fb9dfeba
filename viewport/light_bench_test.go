package viewport_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"diorama/engine"
	"diorama/scene"
	"diorama/viewport"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/mathgl/mgl64"
)

// BenchmarkLight times a frame of 640×360 that shows a floor with 100 crates, while the camera turns a little.
func BenchmarkLight(b *testing.B) {
	var crates strings.Builder
	for i := range 100 {
		crates.WriteString(at(fmt.Sprint(6*(i%10)-27, " 0.5 ", 6*(i/10)-27), cube))
	}
	ground := `<node scale="200 1 200">` + plane + `</node>` + crates.String()
	day := func(attributes string) string {
		return `<node><environment ` + attributes + `/></node>` + sunAt("-50 30 0")
	}
	for _, c := range []struct{ name, lights string }{
		{"Sun", day(``)},
		{"SkyLight", day(`sky-light="true"`)},
		{"Tonemap", day(`tonemap="neutral"`)},
		{"Occlusion", day(`ambient-occlusion="1"`)},
		{"Bloom", day(`tonemap="neutral" bloom="0.3"`)},
		{"32Lamps", dark + lampGrid(32, ``)},
		{"400Lamps", dark + lampGrid(400, ``)},
		{"16ShadowedLamps", dark + lampGrid(16, `local-shadows="true"`)},
	} {
		b.Run(c.name, func(b *testing.B) { timeFrames(b, ground+c.lights) })
	}
}

func timeFrames(b *testing.B, nodes string) {
	w, err := engine.Load(fstest.MapFS{"a.xml": text("<diorama>" + nodes + "</diorama>")}, "a.xml")
	if err != nil {
		b.Fatal(err)
	}
	pose := scene.At(mgl64.Vec3{0, 50, 35})
	pose.Rotation = mgl64.Vec3{-60, 0, 0}
	view := scene.NewCamera().View(pose.Matrix(), 640, 360)
	var target viewport.Target
	var builder draw.Builder
	var maps int
	frame := func() {
		view.Pose = view.Pose.Mul4(mgl64.HomogRotate3DY(1e-5))
		list := builder.Build(w, view, &draw.Options{})
		maps += len(list.LampMaps)
		if err := renderer.DrawList(&target, list); err != nil {
			b.Error(err)
		}
		renderer.Finish()
	}
	onGL(func() {
		w.Library().SetDevice(renderer)
		w.Library().Upload(time.Hour)
		frame()
	})
	maps = 0
	for b.Loop() {
		onGL(frame)
	}
	b.ReportMetric(float64(maps)/float64(b.N), "lamp-maps/op")
	onGL(func() {
		w.Library().SetDevice(nil)
		target.Delete()
	})
}
