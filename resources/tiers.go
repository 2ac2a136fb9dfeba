package resources

// Tier says where a resource is.
type Tier uint8

// The tiers.
const (
	// OnDisk is a resource that was evicted, or that nothing holds and was never loaded.
	OnDisk Tier = iota
	// Loading is held, and waits for its turn or for a worker.
	Loading
	// OnGPU is held and loaded.
	OnGPU
	// Sidelined is loaded and not held: it waits in system memory to be revived.
	Sidelined
	// Failed is held, but could not be loaded.
	Failed
)

// String returns the name that the editor shows, such as "sidelined".
func (t Tier) String() string {
	return [...]string{"disk", "loading", "GPU", "sidelined", "failed"}[t]
}

// Budgets are limits in bytes.
type Budgets struct {
	// GPU is for the resources in use. Streamed textures get coarser to meet it. Nothing else can be dropped.
	GPU int64 `json:"gpu"`
	// RAM is for sidelined resources, which are evicted to meet it.
	RAM int64 `json:"ram"`
}

// DefaultBudgets returns the budgets of a new manager.
func DefaultBudgets() Budgets { return Budgets{GPU: 2 << 30, RAM: 512 << 20} }

// Budgets returns the current budgets.
func (m *Manager) Budgets() Budgets { return m.budgets }

// SetBudgets changes the budgets, and evicts what no longer fits.
func (m *Manager) SetBudgets(b Budgets) {
	if b.GPU != m.budgets.GPU {
		m.revision++
		m.streaming.replan = len(m.streaming.shown) > 0
	}
	m.budgets = b
	m.trim()
}

func (m *Manager) sideline(r *Resource) {
	if r.uploaded && r.handle != 0 {
		m.leaving[r] = r.handle
		r.handle = 0
	}
	m.retire(r)
	r.tier = Sidelined
	r.ticket = 0
	r.lru = m.sidelined.PushBack(r)
	r.sidelinedAfter = m.orders
	m.stats.GPUBytes -= r.bytes
	m.stats.RAMBytes += r.bytes
}

func (m *Manager) revive(r *Resource, f *fill) {
	m.sidelined.Remove(r.lru)
	r.tier, r.lru = OnGPU, nil
	m.stats.RAMBytes -= r.bytes
	m.stats.GPUBytes += r.bytes
	m.stats.Revivals++
	r.handle = m.leaving[r]
	if r.handle == 0 {
		m.queueUpload(r)
	}
	delete(m.leaving, r)
	m.holdNeeds(r, f)
}

// trim evicts down to the RAM budget. A holder is always sidelined before what
// it holds, so a model goes before the meshes that only it can supply again.
//
// An unfinished order may yet need what was released after it began, so those
// resources are not evicted until it is filled.
func (m *Manager) trim() {
	for m.sidelined.Len() > 0 && (m.stats.RAMBytes > m.budgets.RAM || m.budgets.RAM == 0) {
		r := m.sidelined.Front().Value.(*Resource)
		if len(m.fills) > 0 && m.fills[0].order.Number <= r.sidelinedAfter {
			return
		}
		m.evict(r)
	}
}

func (m *Manager) evict(r *Resource) {
	m.stats.Evictions++
	m.drop(r)
}

// drop takes a sidelined resource out of memory.
func (m *Manager) drop(r *Resource) {
	m.sidelined.Remove(r.lru)
	m.stats.RAMBytes -= r.bytes
	m.revision++
	r.handle = m.leaving[r]
	delete(m.leaving, r)
	m.retire(r)
	m.forget(r)
}
