package cli_test

import (
	"image"
	"strings"
	"testing"
)

type rehearsal struct {
	PeakGPU   int64 `json:"peak_gpu_bytes"`
	PeakRAM   int64 `json:"peak_ram_bytes"`
	DiskLoads int   `json:"disk_loads"`
	Revivals  int   `json:"revivals"`
	Evictions int   `json:"evictions"`
}

// inValley makes a level whose route passes a farm, with 64 KiB of texture, and a town, with 1 MiB, and comes back.
func inValley(t *testing.T) {
	inFolder(t, map[string]string{
		"valley.xml": `<diorama>
			<node name="Farm"><section src="farm.xml" load="10" unload="20"/></node>
			<node name="Town" position="100 0 0"><section src="town.xml" load="10" unload="20"/></node>
			<node name="Tour"><node name="Gate"/><node name="Hill" position="200 0 0"/><node name="Home"/></node>
		</diorama>`,
		"farm.xml": `<diorama><node><quad texture="farm.png"/></node></diorama>`,
		"town.xml": `<diorama><node><quad texture="town.png"/></node><node><model src="gone.ac"/></node></diorama>`,
		"farm.png": pngOf(image.NewGray(image.Rect(0, 0, 128, 128))),
		"town.png": pngOf(image.NewGray(image.Rect(0, 0, 512, 512))),
	})
}

func TestOutAndBackReadsNothingTwice(t *testing.T) {
	inValley(t)
	result := run("rehearse valley.xml --route Tour --gpu-budget 2MiB --json")
	same(t, "status and messages", result, outcome{0, result.Out, "town.xml:1: the model gone.ac is missing\n"})
	kept := decode[rehearsal](t, result)
	// Two sections and two textures. Looking for the missing model reads nothing.
	same(t, "loads and evictions", []int{kept.DiskLoads, kept.Evictions}, []int{4, 0})
	same(t, "peaks, in 64 KiB", []int64{kept.PeakGPU >> 16, kept.PeakRAM >> 16}, []int64{16, 17})

	dropped := decode[rehearsal](t, run("rehearse valley.xml --route Tour --ram-budget 0 --json"))
	same(t, "with no RAM budget", dropped, rehearsal{PeakGPU: kept.PeakGPU, DiskLoads: 8, Evictions: dropped.Evictions})
	if kept.Revivals == 0 || dropped.Evictions == 0 {
		t.Errorf("%d revivals with a budget, and %d evictions without", kept.Revivals, dropped.Evictions)
	}
}

func TestAnExceededBudgetNamesThePlace(t *testing.T) {
	inValley(t)
	got := run("rehearse valley.xml --route Tour --gpu-budget 512KiB")
	const want = `valley.xml: 1 MiB is in use 90 m after the stop "Gate", on the way to "Hill", at 90.0 0.0 0.0; the GPU budget is 512 KiB. The largest resources there:` +
		"\n       1 MiB  texture town.png\n"
	if got.Status != 1 || !strings.Contains(got.Messages, want) || !strings.Contains(got.Out, "1 MiB of 512 KiB") {
		t.Errorf("got %+v", got)
	}
}
