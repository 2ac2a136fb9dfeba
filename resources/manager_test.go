package resources_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diorama/resources"
	"diorama/resources/asset"
)

func TestACountIsTheNumberOfDirectHolders(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.fill("+bus.prefab +bus.prefab +bus.prefab +truck.prefab +spare.ac")
	same(t, "counts", r.counts(), map[string]int{
		"prefab bus.prefab": 3, "prefab truck.prefab": 1, "model wheel.ac": 2, "model spare.ac": 1,
		"mesh wheel.ac#w1": 1, "mesh spare.ac#w2": 2, "mesh spare.ac#w4": 1,
		"material spare.ac#m": 3, "shader builtin:standard": 1, "texture tyre.png": 1,
	})
	r.fill("-wheel.ac")
	same(t, "after releasing what was never ordered", r.get("wheel.ac").Count(), 2)
}

func TestAFileHasOneRecordHoweverItIsWritten(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.fill("+sky.png +SKY.png")
	same(t, "counts", r.counts(), map[string]int{"texture sky.png": 2})
	r.disk.write("sky.png", "")
	r.fill("-SKY.png -sky.png")
	same(t, "counts once the file has gone", r.counts(), map[string]int{})
}

func TestAnOrderIsFilledLevelByLevel(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.order("+sky.png +spare.ac +town.section")
	var levels []string
	for len(r.jobs) > 0 {
		for left := len(r.jobs); left > 0; left-- {
			if len(r.jobs) != left {
				t.Fatal("a level began before the last had ended")
			}
			r.step(left - 1)
			r.Pump()
		}
		levels = append(levels, fmt.Sprint(slices.Sorted(strings.FieldsSeq(r.disk.takeReads()))))
	}
	same(t, "reads", levels, []string{
		"[town.section]", "[bus.prefab truck.prefab]", "[sign.ac spare.ac wheel.ac]", "[sign.png sky.png tyre.png]",
	})
	order := r.Log()[0]
	same(t, "asked", order.Asked.String(), "+1 section town.section\n+1 model spare.ac\n+1 texture sky.png\n")
	same(t, "the wheel's line beneath", strings.Contains(order.Beneath.String(), "+2 model wheel.ac\n"), true)
	same(t, "busy", r.Busy(), false)
}

func TestAStaleLoadIsDropped(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.order("+sky.png")
	r.step(0)
	r.order("-sky.png")
	r.disk.write("sky.png", picture(2))
	r.order("+sky.png")
	r.Pump()
	same(t, "tier", r.tiers("sky.png"), "loading")
	r.settle()
	same(t, "bytes", r.get("sky.png").Bytes(), 16)
}

func TestAFailedLoadIsAStateWithAMessage(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.disk.write("bus.prefab", "panic")
	r.fill("+gone.ac +bus.prefab +sky.png")
	same(t, "tiers", r.tiers("gone.ac", "bus.prefab", "sky.png"), "failed failed GPU")
	same(t, "missing", r.problems("gone.ac"), "[gone.ac: no such file]")
	same(t, "panicked", r.problems("bus.prefab"), "[bus.prefab: could not be decoded: index out of range]")
	r.change("GONE.ac", triangles("sky.png", 1))
	r.settle()
	same(t, "once the file appears", r.tiers("gone.ac")+r.problems("gone.ac"), "GPU[]")
}

func TestAHeadlessManagerDecodesTexturesOnDemand(t *testing.T) {
	r := newRig(t, rigOptions{headless: true})
	r.fill("+sign.ac +gone.png")
	same(t, "reads", r.disk.takeReads(), "sign.ac")
	same(t, "tiers", r.tiers("sign.png", "gone.png"), "loading failed")
	same(t, "a picture with no alpha is not decoded", r.AlphaOf(r.get("sign.png")) == nil, true)
	var holes bytes.Buffer
	_ = png.Encode(&holes, image.NewNRGBA(image.Rect(0, 0, 16, 16)))
	r.disk.write("fence.png", holes.String())
	r.fill("+fence.png")
	same(t, "bytes before a pick", r.get("fence.png").Bytes(), 0)
	same(t, "alpha", r.AlphaOf(r.get("fence.png")).Alpha, asset.AlphaCutout)
	same(t, "bytes", r.get("fence.png").Bytes(), 1024)
}

func TestWouldFreeIsWhatReleasingFrees(t *testing.T) {
	for _, names := range []string{
		"bus.prefab", "truck.prefab", "bus.prefab bus.prefab truck.prefab", "spare.ac sky.png", "wheel.ac", "gone.ac",
	} {
		r := newRig(t, rigOptions{})
		r.fill("+bus.prefab +bus.prefab +truck.prefab +spare.ac +sky.png")
		var list resources.List
		for _, name := range strings.Fields(names) {
			list.Add(keyOf(name).Type, name, 1)
		}
		foretold, before := r.WouldFree(&list), r.Stats().GPUBytes
		r.fill("-" + strings.ReplaceAll(names, " ", " -"))
		same(t, names, foretold, before-r.Stats().GPUBytes)
	}
}

// stir does one random thing to a rig. Its files may be missing or broken, and its prefabs may form cycles.
func stir(r *rig, random *rand.Rand, cycles bool) {
	oneOf := func(names ...string) string { return names[random.IntN(len(names))] }
	model := func() string { return oneOf("wheel.ac", "sign.ac", "spare.ac") }
	anything := func() string {
		return oneOf("town.section", "bus.prefab", "truck.prefab", "van.prefab",
			model(), model(), "tyre.png", "sky.png")
	}
	switch random.IntN(12) {
	case 0, 1, 2:
		r.order(oneOf("+", "-", "-") + anything())
	case 3:
		if held := anything(); r.ordered[held] > 0 {
			r.order("+" + anything() + " -" + held)
		}
	case 4:
		const cutShort = "AC3Db\nOBJECT poly\nnumvert 9\n"
		r.change(model(), oneOf("", cutShort, triangles("sky.png", 1), triangles("tyre.png", 1, 1+random.IntN(4))))
	case 5:
		names, i := []string{"bus.prefab", "truck.prefab", "van.prefab"}, random.IntN(3)
		inner := names[i+1:]
		if cycles {
			inner = names
		}
		content := oneOf("", model(), model()+" "+oneOf(append(inner, "sky.png")...), oneOf(append(inner, "panic")...))
		r.change(names[i], content)
	case 6:
		r.change(oneOf("tyre.png", "sky.png"), oneOf("half a picture", picture(4), picture(16)))
	case 7:
		r.SetBudgets(resources.Budgets{RAM: []int64{0, 1500, 4000, 1 << 20}[random.IntN(4)]})
	case 8:
		r.device.refuses = cycles && random.IntN(8) == 0
		r.Upload(0)
	default:
		for i := random.IntN(3); i > 0 && len(r.jobs) > 0; i-- {
			r.step(random.IntN(len(r.jobs)))
		}
		if random.IntN(3) > 0 {
			r.Pump()
		}
	}
}

func TestCountsEqualARecountWhateverHappens(t *testing.T) {
	for seed := range uint64(48) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r, random := newRig(t, rigOptions{realWorkers: seed%3 == 0}), rand.New(rand.NewPCG(seed, 0))
			for range 250 {
				stir(r, random, seed%2 == 0)
				r.recount()
			}
			for _, name := range slices.Sorted(maps.Keys(r.ordered)) {
				r.order(strings.Repeat(" -"+name, r.ordered[name]))
			}
			r.SetBudgets(resources.Budgets{})
			r.settle()
			same(t, "counts", r.counts(), map[string]int{})
			same(t, "bytes in use", r.Stats().GPUBytes, 0)
			same(t, "bytes sidelined", r.Stats().RAMBytes, 0)
			same(t, "things on the device", len(r.device.held), 0)
		})
	}
}

func TestRepairedFilesLoadAsInAFreshManager(t *testing.T) {
	for seed := range uint64(48) {
		r, fresh, random := newRig(t, rigOptions{}), newRig(t, rigOptions{}), rand.New(rand.NewPCG(seed, 1))
		for range 150 {
			stir(r, random, true)
		}
		r.device.refuses = false
		fresh.disk.write("van.prefab", "bus.prefab")
		// Only the files that the manager asks to have watched are reported, as a file watcher would.
		for _, name := range slices.Sorted(maps.Keys(fresh.disk.files)) {
			r.settle()
			r.disk.write(name, string(fresh.disk.files[name].Data))
			if slices.Contains(r.Files(), name) {
				r.Reload(name)
			}
		}
		r.settle()
		for name, n := range r.ordered {
			fresh.fill(strings.Repeat(" +"+name, n))
		}
		byKey := func(r *rig) map[resources.Key]string {
			states := map[resources.Key]string{}
			for _, resource := range r.Resources() {
				if resource.Count() > 0 {
					states[resource.Key()] = fmt.Sprint(resource.Count(), resource.Tier(), resource.Bytes())
				}
			}
			return states
		}
		same(t, fmt.Sprint("seed ", seed), byKey(r), byKey(fresh))
		if t.Failed() {
			return
		}
	}
}
