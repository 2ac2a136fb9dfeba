package leftovers

import (
	"runtime/metrics"
	"testing"
)

var garbage []byte

func collections() uint64 {
	sample := []metrics.Sample{{Name: "/gc/cycles/forced:gc-cycles"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func TestItCollectsOnlyAfterWork(t *testing.T) {
	var c Collector
	restAt := func(what string, revision int, want uint64) {
		before := collections()
		c.Frame(revision)
		c.collect()
		c.timer.Stop()
		if got := collections() - before; got != want {
			t.Errorf("after %s it collected %d times, want %d", what, got, want)
		}
	}
	restAt("loading", 1, 1)
	restAt("nothing", 1, 0)
	garbage = make([]byte, worthCollecting)
	restAt("a worker's work", 1, 1)
	restAt("unloading", 2, 1)
}
