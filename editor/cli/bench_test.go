package cli_test

import (
	"runtime"
	"testing"
	"time"

	"diorama/editor/cli"
	"diorama/engine"
	"diorama/geom"
)

func TestBench(t *testing.T) {
	const level = `<diorama><node name="Box"><model src="builtin:cube"/></node></diorama>`
	inFolder(t, map[string]string{
		"box.xml":   level,
		"none.xml":  "<diorama/>",
		"list.rays": "0,0,5,0,0,-1\n0,0,5,0,0,1\n3,0,5,0,0,-1\n0,5,0,0,-2,0\n",
	})
	type result struct {
		Open     float64  `json:"open_ms"`
		Save     float64  `json:"save_ms"`
		Ray      float64  `json:"ray_us"`
		HitRate  float64  `json:"hit_rate"`
		MovePick float64  `json:"move_pick_us"`
		Frame    *float64 `json:"frame_ms"`
	}
	got := decode[result](t, run("bench box.xml --rays list.rays --json"))
	shortest := min(got.Open, got.Save)
	if runtime.GOOS != "windows" { // Its clock may not tick during four rays.
		shortest = min(shortest, got.Ray, got.MovePick)
	}
	if got.HitRate != 0.5 || got.Frame != nil || shortest <= 0 {
		t.Errorf("got %+v, want every time but the frame's, and half of the rays to hit", got)
	}
	same(t, "the scene's file", contentOf("box.xml"), level)

	hands := cli.Hands{TimeFrames: func(_ *engine.World, view geom.View, frames int) (time.Duration, error) {
		same(t, "the picture and the frames", [3]float64{view.Width, view.Height, float64(frames)},
			[3]float64{1280, 720, 7})
		return 2500 * time.Microsecond, nil
	}}
	timed := runWith(hands, "bench", "box.xml", "--rays", "list.rays", "--frames", "7", "--json")
	same(t, "frame_ms", *decode[result](t, timed).Frame, 2.5)
	same(t, "frames with no renderer", run("bench box.xml --frames 1").Status, 2)
	same(t, "an empty scene", run("bench none.xml").Status, 2)
}
