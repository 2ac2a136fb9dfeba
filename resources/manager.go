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
	// FS holds the files that entries name. It may be [asset.Disk].
	FS fs.FS
	// Scenes loads sections and prefabs, of which this package knows nothing. It runs on workers.
	Scenes func(Key) (Loaded, error)
	// Start runs a job away from the owner's goroutine. The default uses every core.
	Start func(job func())
	// Wake is called from a worker when there is something to pump.
	Wake func()
	// Headless leaves textures undecoded until [Manager.AlphaOf], and BVHs unbuilt until a pick.
	Headless bool
	// Textures says how much of each texture is kept.
	Textures TextureMode
}

// Stats are a manager's totals.
type Stats struct {
	// GPUBytes is the decoded size of what is in use, and RAMBytes of what is sidelined.
	// [Manager.Memory] has what they really take.
	GPUBytes, RAMBytes int64
	// These count from when the manager was made.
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
	poses     map[*Resource]struct{} // those that are loaded
	log       []*Order
	orders    int

	fills    []*fill
	tickets  uint64
	finished int // loads since the manager was last idle

	device  Device
	uploads []*Resource
	retired []Handle
	// leaving has the handles of resources sidelined since the last upload. One that is revived gets its handle back.
	leaving   map[*Resource]Handle
	streaming streaming
	// counted is empty, except during [Manager.Memory].
	counted map[*asset.Mesh]bool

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
		leaving: map[*Resource]Handle{}, arrived: make(chan struct{}, 1), poses: map[*Resource]struct{}{},
		streaming: newStreaming(), counted: map[*asset.Mesh]bool{},
	}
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
	// If several files embed the same data, use the label that sorts first, so that load order does not matter.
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
	resolved = name
	if !isBuiltin(name) {
		resolved = asset.Resolve(m.options.FS, name)
	}
	// Files come and go, so the answer may differ from an earlier one. Keep the earlier: records are stored under it.
	resolved = cmp.Or(m.paths[resolved], resolved)
	m.paths[name], m.paths[resolved] = resolved, resolved
	return resolved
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

// Stats returns the totals.
func (m *Manager) Stats() Stats { return m.stats }

// Revision changes whenever a count, a tier or any resource's data does.
func (m *Manager) Revision() int { return m.revision }

// FS returns the file system that the manager reads.
func (m *Manager) FS() fs.FS { return m.options.FS }
