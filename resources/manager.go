// Package resources decides what is in memory.
//
// Whatever enters or leaves a world hands the [Manager] one shopping [List],
// an order. Use counts change at once; loading follows on workers, level by
// level, each loader returning the list for what lies beneath it. A resource
// that nothing holds leaves the GPU and waits in system memory, so that undo
// and walking back cost no disk read, until a budget evicts it.
//
// One goroutine owns a Manager. Workers see only names and return immutable
// results, which that goroutine takes in during [Manager.Pump].
package resources

import (
	"cmp"
	"container/list"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"diorama/resources/asset"
)

// Options configure a [Manager]. Only FS is required.
type Options struct {
	FS fs.FS
	// Scenes loads sections and prefabs, of which this package knows nothing. It runs on workers.
	Scenes func(Key) (Loaded, error)
	// Start runs a job away from the owner's goroutine. The default uses every core.
	Start func(job func())
	// Wake is called from a worker when there is something to pump.
	Wake func()
	// Headless leaves textures undecoded until [Manager.Demand], and BVHs unbuilt until a pick.
	Headless bool
}

// Budgets are limits in bytes.
type Budgets struct {
	// GPU is for the resources in use. They cannot be dropped, so it is only reported against.
	GPU int64 `json:"gpu"`
	// RAM is for sidelined resources, which are evicted to meet it.
	RAM int64 `json:"ram"`
}

// DefaultBudgets returns the budgets of a new manager.
func DefaultBudgets() Budgets { return Budgets{GPU: 2 << 30, RAM: 512 << 20} }

// Stats are a manager's totals.
type Stats struct {
	// GPUBytes is the size of what is in use, and RAMBytes of what is sidelined.
	GPUBytes, RAMBytes             int64
	DiskLoads, Revivals, Evictions int
}

// Manager counts the holders of resources, and loads and unloads them.
type Manager struct {
	options   Options
	loader    loader
	budgets   Budgets
	stats     Stats
	revision  int
	resources map[Key]*Resource
	paths     map[string]string
	sidelined list.List // of *Resource, least recently used first
	cyclic    map[*Resource]struct{}
	log       []*Order
	orders    int

	fills    []*fill
	tickets  uint64
	finished int // loads since the manager was last idle

	device  Device
	uploads []*Resource
	retired []Handle
	// leaving has the handles of what was sidelined since the last upload. A revival takes its own back.
	leaving map[*Resource]Handle

	mu      sync.Mutex
	results []result
	arrived chan struct{}
}

// NewManager returns a manager that holds nothing.
func NewManager(o Options) *Manager {
	if o.Start == nil {
		o.Start = newPool()
	}
	return &Manager{
		options: o, loader: newLoader(o), budgets: DefaultBudgets(),
		resources: map[Key]*Resource{}, paths: map[string]string{}, cyclic: map[*Resource]struct{}{},
		leaving: map[*Resource]Handle{}, arrived: make(chan struct{}, 1),
	}
}

// Order applies a shopping list. What it adds is taken before what it removes
// is released, so that what both share is not read again. The reason is for the log.
func (m *Manager) Order(reason string, l *List) {
	if l.Len() == 0 {
		return
	}
	f := m.newFill(reason, l)
	for e := range l.All() {
		if e.Change > 0 {
			m.hold(m.record(e), e.Change, nil, f)
		}
	}
	for e := range l.All() {
		if r := m.Find(e.Key); r != nil && e.Change < 0 {
			m.release(r, min(-e.Change, r.Ordered()), nil, f)
		}
	}
	m.advance()
}

// Find returns the record of a key, or nil if there is none.
func (m *Manager) Find(k Key) *Resource {
	if r, ok := m.resources[k]; ok {
		return r
	}
	k.Name = m.paths[k.Name]
	return m.resources[k]
}

// record returns the record for an entry, which is made if it is new.
func (m *Manager) record(e Entry) *Resource {
	if e.Source == nil {
		e.Name = m.resolve(e.Name)
	}
	r := m.resources[e.Key]
	if r == nil {
		r = &Resource{key: e.Key, label: e.Label(), source: e.Source}
		m.resources[e.Key] = r
	}
	// Of the files that embed the same data, the first by name labels it, whichever loaded first.
	r.label = min(r.label, e.Label())
	return r
}

// resolve returns the one name of a file that may be written in several ways. The
// answer is kept for good, because a release must find what the order found.
func (m *Manager) resolve(name string) string {
	resolved, ok := m.paths[name]
	if ok {
		return resolved
	}
	if resolved = name; !isBuiltin(name) {
		resolved = asset.Resolve(m.options.FS, name)
	}
	// Files come and go, but a name that is a record's must always lead to that record.
	resolved = cmp.Or(m.paths[resolved], resolved)
	m.paths[name], m.paths[resolved] = resolved, resolved
	return resolved
}

func (m *Manager) hold(r *Resource, n int, holder *Resource, f *fill) {
	m.revision++
	r.count += n
	if holder != nil {
		if r.holders == nil {
			r.holders = map[*Resource]struct{}{}
		}
		r.holders[holder] = struct{}{}
	}
	switch r.tier {
	case OnDisk:
		r.tier = Loading
		f.waiting = append(f.waiting, r)
	case Sidelined:
		m.revive(r, f)
	}
}

func (m *Manager) holdNeeds(r *Resource, f *fill) {
	for _, e := range r.needs {
		f.order.Beneath.Put(e)
		m.hold(m.record(e), 1, r, f)
	}
}

func (m *Manager) release(r *Resource, n int, holder *Resource, f *fill) {
	if n == 0 {
		return
	}
	m.revision++
	delete(r.holders, holder)
	if r.count -= n; r.count > 0 {
		return
	}
	if r.tier != OnGPU {
		m.forget(r)
		return
	}
	outdated := r.ticket != 0 || r.refusal != nil
	m.sideline(r)
	for _, e := range r.needs {
		e.Change = -1
		f.order.Beneath.Put(e)
		m.release(m.Find(e.Key), 1, r, f)
	}
	switch {
	case outdated:
		m.evict(r)
	case r.source != nil && r.source.Transient && (holder == nil || holder.tier != Sidelined):
		m.drop(r)
	}
}

// forget drops all that is known of a resource that nothing holds. A file keeps
// its record, to show that it is on disk.
func (m *Manager) forget(r *Resource) {
	if r.source != nil || r.data == nil {
		delete(m.resources, r.key)
	}
	delete(m.cyclic, r)
	*r = Resource{key: r.key, label: r.label, source: r.source, version: r.version + 1}
}

// Resources returns every record, by type and label.
func (m *Manager) Resources() []*Resource {
	return slices.SortedFunc(maps.Values(m.resources), compareResources)
}

// Needs returns what a resource holds while it is in use.
func (m *Manager) Needs(r *Resource) []*Resource {
	var out []*Resource
	for _, e := range r.needs {
		if need := m.Find(e.Key); need != nil {
			out = append(out, need)
		}
	}
	slices.SortFunc(out, compareResources)
	return out
}

// WouldFree returns the bytes that would leave the GPU if the holders in l were released.
func (m *Manager) WouldFree(l *List) int64 {
	released := map[*Resource]int{}
	var release func(k Key, n int) int64
	release = func(k Key, n int) int64 {
		r := m.Find(k)
		if r == nil || released[r] >= r.count {
			return 0
		}
		if released[r] += n; released[r] < r.count {
			return 0
		}
		freed := r.bytes
		for _, e := range r.needs {
			freed += release(e.Key, 1)
		}
		return freed
	}
	var freed int64
	for e := range l.All() {
		if r := m.Find(e.Key); r != nil && e.Change > 0 {
			freed += release(e.Key, min(e.Change, r.Ordered()))
		}
	}
	return freed
}

// Stats returns the totals.
func (m *Manager) Stats() Stats { return m.stats }

// Revision changes whenever a count, a tier or any resource's data does.
func (m *Manager) Revision() int { return m.revision }

// FS returns the file system that the manager reads.
func (m *Manager) FS() fs.FS { return m.options.FS }
