// Package leftovers hands back to the system the memory that loading and unloading leave over.
//
// Decoding takes several times the memory that it keeps. Go and the C library would both hold on to the rest for
// minutes or for good, so that the process stayed much larger than the Resources panel says.
package leftovers

import (
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// rest is how long the editor must go without a frame. Collecting takes a core, which frames should have first.
	rest = 2 * time.Second
	// worthCollecting is how many bytes must have been allocated since the last time, if no resource has changed.
	worthCollecting = 8 << 20
)

// Collector returns leftovers whenever the editor rests. The zero value is ready.
type Collector struct {
	timer    *time.Timer
	revision atomic.Int64

	// mu is held while it collects. last is the work that had been done when it last did.
	mu   sync.Mutex
	last work
}

// work measures what may have left memory over.
type work struct {
	revision  int64
	allocated uint64
}

// Frame puts collecting off until the next rest. revision is that of the resource manager.
func (c *Collector) Frame(revision int) {
	c.revision.Store(int64(revision))
	if c.timer == nil {
		c.timer = time.AfterFunc(time.Hour, c.collect)
	}
	c.timer.Reset(rest)
}

func (c *Collector) collect() {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := work{c.revision.Load(), allocated()}
	if now.revision == c.last.revision && now.allocated-c.last.allocated < worthCollecting {
		return
	}
	debug.FreeOSMemory()
	trimC()
	c.last = now
	// Workers may still be making detail levels, which ends with no frame.
	c.timer.Reset(rest)
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
