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
	// Delete frees what Upload made.
	Delete(Handle)
}

// SetDevice makes d the device, and queues every resource in use for upload to it.
// Setting nil first deletes what the old device holds.
func (m *Manager) SetDevice(d Device) {
	for _, r := range m.resources {
		m.retire(r)
	}
	m.deleteRetired()
	m.device, m.uploads = d, nil
	m.streaming.device, _ = d.(textureDevice)
	for _, r := range m.Resources() {
		if r.tier == OnGPU {
			m.queueUpload(r)
		}
	}
	m.streaming.forgetGone()
}

func (m *Manager) queueUpload(r *Resource) {
	r.uploaded, r.shown = false, [2]*shown{}
	switch {
	case m.streams(r):
		// Its levels go to the device when a picture needs them.
		m.retire(r)
		r.uploaded = true
	case m.device != nil:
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
	before, start := m.revision, time.Now()
	if m.hasQueued() {
		m.uploadQueued(limit)
	}
	if len(m.uploads) == 0 {
		m.sharpen(limit - time.Since(start))
	}
	return m.revision != before
}

func (m *Manager) uploadQueued(limit time.Duration) {
	for start := time.Now(); len(m.uploads) > 0; {
		r := m.uploads[0]
		m.uploads = m.uploads[1:]
		if r.tier != OnGPU || r.uploaded {
			continue
		}
		r.uploaded = true
		// If the device refuses the data, the last good version stays in place.
		if handle, err := m.device.Upload(r.Data()); err != nil {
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
}

// Uploading reports whether [Manager.Upload] has work left, other than what waits for a worker.
func (m *Manager) Uploading() bool { return m.hasQueued() || m.streaming.hasWork() }

func (m *Manager) hasQueued() bool { return len(m.uploads)+len(m.retired)+len(m.leaving) > 0 }
