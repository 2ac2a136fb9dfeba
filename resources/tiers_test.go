package resources_test

import (
	"testing"
	"time"

	"diorama/resources"
)

func TestARevivalReadsNothing(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.fill("+town.section")
	counts, stats := r.counts(), r.Stats()
	r.disk.takeReads()
	r.fill("-town.section")
	same(t, "tiers", r.tiers("town.section", "wheel.ac", "tyre.png"), "sidelined sidelined sidelined")
	same(t, "things on the device", len(r.device.held), 0)
	same(t, "bytes sidelined", r.Stats().RAMBytes, stats.GPUBytes)

	r.order("+town.section")
	same(t, "counts, with no worker", r.counts(), counts)
	r.settle()
	stats.Revivals = len(counts)
	same(t, "totals", r.Stats(), stats)
	same(t, "reads", r.disk.takeReads(), "")
}

func TestTheLeastRecentlyUsedIsEvicted(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.SetBudgets(resources.Budgets{RAM: 2048})
	r.fill("+tyre.png +sign.png +sky.png")
	for _, changes := range []string{"-tyre.png", "-sign.png", "+tyre.png", "-tyre.png", "-sky.png"} {
		r.fill(changes)
	}
	same(t, "with room for two", r.tiers("sign.png", "tyre.png", "sky.png"), "disk sidelined sidelined")
	r.SetBudgets(resources.Budgets{RAM: 2047})
	same(t, "with room for one", r.tiers("sign.png", "tyre.png", "sky.png"), "disk disk sidelined")
	same(t, "evictions", r.Stats().Evictions, 2)
}

func TestABudgetOfZeroKeepsNothing(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.SetBudgets(resources.Budgets{})
	for range 100 {
		r.fill("+sign.ac")
		same(t, "reads", r.disk.takeReads(), "sign.ac sign.png")
		r.fill("-sign.ac")
	}
	for _, resource := range r.Resources() {
		same(t, resource.Label(), resource.Tier(), resources.OnDisk)
	}
	same(t, "things on the device", len(r.device.held), 0)
}

func TestWhatTheOldAndTheNewShareIsNotReadAgain(t *testing.T) {
	for _, orders := range [][]string{{"-bus.prefab +truck.prefab"}, {"+truck.prefab", "-bus.prefab"}} {
		r := newRig(t, rigOptions{})
		r.SetBudgets(resources.Budgets{})
		r.fill("+bus.prefab")
		r.disk.takeReads()
		for _, changes := range orders {
			r.order(changes)
		}
		r.settle()
		same(t, "reads", r.disk.takeReads(), "truck.prefab")
		same(t, "tiers", r.tiers("bus.prefab", "wheel.ac"), "disk GPU")
	}
}

func TestWhatIsTransientIsSidelinedOnlyBeneathItsHolder(t *testing.T) {
	r := newRig(t, rigOptions{})
	entry := func(kind resources.Type, transient bool, needs ...resources.Entry) resources.Entry {
		source := &resources.Source{Label: kind.String(), Quick: true, Transient: transient}
		source.Load = func() (loaded resources.Loaded, err error) {
			for _, need := range needs {
				loaded.Needs.Put(need)
			}
			loaded.Data = &listed{"four"}
			return loaded, nil
		}
		return resources.Entry{Key: resources.Key{Type: kind, Name: "made"}, Change: 1, Source: source}
	}
	comeAndGo := func(e resources.Entry) {
		for _, e.Change = range []int{1, -1} {
			var list resources.List
			list.Put(e)
			r.Order("Test", &list)
			r.Upload(time.Hour)
		}
		r.recount()
	}
	mesh := entry(resources.Mesh, true)
	comeAndGo(mesh)
	same(t, "records", len(r.Resources()), 0)
	same(t, "totals", r.Stats(), resources.Stats{})
	comeAndGo(entry(resources.Model, false, mesh))
	same(t, "totals beneath a holder", r.Stats(), resources.Stats{RAMBytes: 8})
}

func TestUploadsKeepToTheirTime(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.fill("+tyre.png +sign.png +sky.png")
	r.SetDevice(nil)
	same(t, "on a device that was taken away", len(r.device.held), 0)
	r.SetDevice(r.device)
	for want := 1; r.Upload(0); want++ {
		same(t, "with no time, one a call", len(r.device.held), want)
	}
	same(t, "in the end", len(r.device.held), 3)
}
