package resources_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"diorama/resources"
)

func TestAReloadTouchesOnlyWhatChanged(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.SetBudgets(resources.Budgets{})
	r.fill("+sign.ac")
	r.disk.takeReads()
	handle := r.get("sign.png").Handle()
	r.change("sign.ac", triangles("sign.png", 9))
	r.settle()
	same(t, "reads", r.disk.takeReads(), "sign.ac")
	same(t, "the texture's handle", r.get("sign.png").Handle(), handle)
	same(t, "what the model holds", r.Needs(r.get("sign.ac"))[0].Label(), "sign.ac#w9")
}

func TestAFailedReloadKeepsTheLastGoodData(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.fill("+sky.png")
	sky := r.get("sky.png")
	data, handle := sky.Data(), sky.Handle()
	r.change("sky.png", picture(8)[:40])
	r.settle()
	same(t, "kept", sky.Tier() == resources.OnGPU && sky.Data() == data && sky.Handle() == handle, true)
	same(t, "problems", len(sky.Problems()), 1)

	r.device.refuses = true
	r.change("sky.png", picture(8))
	r.settle()
	same(t, "kept on the device", r.device.held[sky.Handle()] == data, true)
	same(t, "problems", r.problems("sky.png"), "[sky.png: out of video memory]")

	r.device.refuses = false
	r.change("sky.png", picture(4))
	r.settle()
	same(t, "bytes", sky.Bytes(), 64)
	same(t, "problems", r.problems("sky.png"), "[]")
}

func TestAChangedFileIsNotRevived(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.fill("+sky.png +tyre.png")
	r.fill("-sky.png")
	r.change("sky.png", picture(2))
	r.change("tyre.png", picture(2))
	r.fill("-tyre.png")
	r.fill("+sky.png +tyre.png")
	same(t, "bytes", r.Stats().GPUBytes, 32)
}

func TestAModelFindsATextureThatAppears(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.disk.write("sign.ac", triangles("late.png", 1))
	r.disk.write("spare.ac", triangles("far.png", 1))
	r.disk.write("library/far.png", picture(2))
	r.fill("+sign.ac +spare.ac")
	same(t, "reported", strings.Contains(r.problems("sign.ac"), `"late.png" was not found`), true)
	r.change("late.png", picture(2))
	r.SetSearchPaths([]string{"library"})
	r.settle()
	same(t, "tiers", r.tiers("late.png", "library/far.png"), "GPU GPU")
}

func TestAFailedModelLoadsWhenItsBufferIsWhole(t *testing.T) {
	const model = `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
		"bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": %q, "byteLength": 36}]}`
	corners, _ := binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 1, 0, 0, 0, 1, 0})
	for _, c := range []struct {
		uri, file string
		written   int
	}{{"sail.bin", "sail.bin", 0}, {"sail.bin", "sail.bin", 20}, {"data/main%20sail.bin", "data/main sail.bin", 0}} {
		r := newRig(t, rigOptions{})
		r.disk.write("sail.gltf", fmt.Sprintf(model, c.uri))
		r.disk.write(c.file, string(corners[:c.written]))
		r.fill("+sail.gltf")
		same(t, "at first", r.tiers("sail.gltf"), "failed")
		same(t, "watched", r.Files(), slices.Sorted(slices.Values([]string{c.file, "sail.gltf"})))
		r.change(c.file, string(corners[:30]))
		r.settle()
		same(t, "with most of the buffer", r.tiers("sail.gltf"), "failed")
		r.change(c.file, string(corners))
		r.settle()
		same(t, "with all of it", r.tiers("sail.gltf")+r.problems("sail.gltf"), "GPU[]")
	}
}

func TestACycleIsNamedAndEndsWhenAnyOfItsFilesIsFixed(t *testing.T) {
	for _, c := range []struct {
		release string
		budget  int64
	}{{"", 1 << 20}, {"-bus.prefab", 1 << 20}, {"-bus.prefab", 0}} {
		r := newRig(t, rigOptions{})
		r.SetBudgets(resources.Budgets{RAM: c.budget})
		r.disk.write("bus.prefab", "truck.prefab")
		r.disk.write("truck.prefab", "wheel.ac bus.prefab")
		r.fill("+bus.prefab")
		r.fill("+truck.prefab " + c.release)
		const cycle = "[truck.prefab: holds itself: truck.prefab > bus.prefab > truck.prefab]"
		same(t, "problems", r.problems("truck.prefab"), cycle)
		r.change("bus.prefab", "sign.ac")
		r.settle()
		same(t, "tiers", r.tiers("truck.prefab", "bus.prefab", "wheel.ac"), "GPU GPU GPU")
	}
}
