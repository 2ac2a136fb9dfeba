package resources

import (
	"time"

	"diorama/resources/asset"
)

// Handle is a device's name for something uploaded. Zero is none.
type Handle uint32

// Device is the GPU, as the manager sees it. It is called only from [Manager.Upload].
type Device interface {
	// Upload returns 0 for data that the device has no use for.
	Upload(Data) (Handle, error)
	Delete(Handle)
}

// Budgets returns the current budgets.
func (m *Manager) Budgets() Budgets { return m.budgets }

// SetBudgets changes the budgets, and evicts what no longer fits.
func (m *Manager) SetBudgets(b Budgets) {
	m.budgets = b
	m.trim()
}

func (m *Manager) sideline(r *Resource) {
	if r.uploaded && r.handle != 0 {
		m.leaving[r], r.handle = r.handle, 0
	}
	m.retire(r)
	r.tier, r.ticket, r.lru, r.sidelinedAfter = Sidelined, 0, m.sidelined.PushBack(r), m.orders
	m.stats.GPUBytes -= r.bytes
	m.stats.RAMBytes += r.bytes
}

func (m *Manager) revive(r *Resource, f *fill) {
	m.sidelined.Remove(r.lru)
	r.tier, r.lru = OnGPU, nil
	m.stats.RAMBytes -= r.bytes
	m.stats.GPUBytes += r.bytes
	m.stats.Revivals++
	if r.handle = m.leaving[r]; r.handle == 0 {
		m.queueUpload(r)
	}
	delete(m.leaving, r)
	m.holdNeeds(r, f)
}

// trim evicts down to the RAM budget. A holder is always sidelined before what
// it holds, so a model goes before the meshes that only it can supply again.
//
// What an order needs is known only once it is filled, so whatever was released
// while it was under way is spared until then.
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

// SetDevice makes d the device, and queues all that is in use for it.
// Setting nil first deletes what the old device holds.
func (m *Manager) SetDevice(d Device) {
	for _, r := range m.resources {
		m.retire(r)
	}
	m.deleteRetired()
	m.device, m.uploads = d, nil
	for _, r := range m.Resources() {
		if r.tier == OnGPU {
			m.queueUpload(r)
		}
	}
}

func (m *Manager) queueUpload(r *Resource) {
	r.uploaded = false
	if m.device != nil {
		m.uploads = append(m.uploads, r)
	}
}

// retire takes a resource off the device. GL works only inside a frame, so the deletion waits for one.
func (m *Manager) retire(r *Resource) {
	if r.handle != 0 {
		m.retired = append(m.retired, r.handle)
	}
	r.handle = 0
}

func (m *Manager) deleteRetired() {
	for _, h := range m.retired {
		m.device.Delete(h)
	}
	for _, h := range m.leaving {
		m.device.Delete(h)
	}
	m.retired = m.retired[:0]
	clear(m.leaving)
}

// Upload deletes what has left the device, and uploads what waits until the time
// is spent, but at least one resource. It reports whether the device changed.
func (m *Manager) Upload(limit time.Duration) bool {
	if !m.Uploading() {
		return false
	}
	for start := time.Now(); len(m.uploads) > 0; {
		r := m.uploads[0]
		m.uploads = m.uploads[1:]
		if r.tier != OnGPU || r.uploaded {
			continue
		}
		r.uploaded = true
		// What the device refuses leaves the last good version in place.
		if handle, err := m.device.Upload(r.data); err != nil {
			r.refusal = new(asset.ProblemOf(r.label, err))
		} else {
			m.retire(r)
			r.handle = handle
		}
		if time.Since(start) >= limit {
			break
		}
	}
	m.deleteRetired()
	m.revision++
	return true
}

// Uploading reports whether [Manager.Upload] has work left.
func (m *Manager) Uploading() bool { return len(m.uploads)+len(m.retired)+len(m.leaving) > 0 }
