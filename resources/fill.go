package resources

import (
	"slices"

	"diorama/resources/asset"
)

// fill is an order being filled. The loads of one level all finish, and add
// their needs to waiting, before the next level starts.
type fill struct {
	order    *Order
	waiting  []*Resource
	inFlight int
}

func (m *Manager) newFill(reason string, asked *List) *fill {
	m.orders++
	f := &fill{order: &Order{Number: m.orders, Reason: reason}}
	f.order.Asked.Concat(asked)
	m.log = append(m.log, f.order)
	if len(m.log) > logLength {
		m.log = slices.Delete(m.log, 0, 1)
	}
	m.fills = append(m.fills, f)
	return f
}

// advance starts the next level of each order whose last level is done.
func (m *Manager) advance() {
	for i := 0; i < len(m.fills); i++ {
		for f := m.fills[i]; f.inFlight == 0 && len(f.waiting) > 0; {
			m.startLevel(f)
		}
	}
	m.fills = slices.DeleteFunc(m.fills, func(f *fill) bool {
		if f.inFlight == 0 {
			f.order.Asked.dropSources()
			f.order.Beneath.dropSources()
		}
		return f.inFlight == 0
	})
	if len(m.fills) == 0 {
		m.finished = 0
	}
	m.trim()
}

func (m *Manager) startLevel(f *fill) {
	level := Texture.level()
	for _, r := range f.waiting {
		level = min(level, r.key.Type.level())
	}
	waiting := f.waiting
	f.waiting = nil
	for _, r := range waiting {
		switch {
		case r.tier != Loading || r.ticket != 0:
		case r.key.Type.level() > level:
			f.waiting = append(f.waiting, r)
		case !m.putsOff(r):
			m.start(r, f)
		}
	}
}

// Busy reports whether an order is being filled.
func (m *Manager) Busy() bool { return len(m.fills) > 0 }

// Progress returns how many loads have finished since the manager was last idle, and how many are known so far.
func (m *Manager) Progress() (done, total int) {
	total = m.finished
	for _, f := range m.fills {
		total += f.inFlight + len(f.waiting)
	}
	return m.finished, total
}

func (m *Manager) finish(done result) {
	r, f := done.resource, done.fill
	f.inFlight--
	m.finished++
	reads := r.source == nil && !isBuiltin(r.key.Name) || r.source != nil && r.source.Reads
	if reads && (done.err == nil || !asset.ProblemOf(r.label, done.err).Missing()) {
		m.stats.DiskLoads++
	}
	if r.ticket != done.ticket {
		return
	}
	r.ticket = 0
	m.revision++
	delete(m.cyclic, r)
	needs := m.distinct(&done.loaded.Needs)
	if chain := m.cycle(r, needs, map[*Resource]bool{}); done.err == nil && chain != nil {
		line := 0
		if done.loaded.LineOf != nil {
			line = done.loaded.LineOf(chain[0].key.Name)
		}
		done.err = asset.Errorf(r.label, line, "holds itself: %s", chainText(append([]*Resource{r}, chain...)))
		m.cyclic[r] = struct{}{}
		// Watch every file of the chain: a change to any of them may end the cycle, even if it is not in memory.
		for _, link := range chain {
			done.loaded.Files = append(done.loaded.Files, link.key.Name)
		}
	}
	if done.err != nil {
		// A reload that fails keeps the last good data.
		r.refusal = new(asset.ProblemOf(r.label, done.err))
		r.files = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.files, done.loaded.Files))))
		if r.data == nil {
			r.tier = Failed
			r.version++
		}
		return
	}
	reloaded, old := r.data != nil, r.needs
	m.stats.GPUBytes += done.loaded.Data.Bytes() - r.bytes
	r.tier = OnGPU
	r.data = done.loaded.Data
	r.bytes = done.loaded.Data.Bytes()
	r.refusal = nil
	r.needs = needs
	r.files = done.loaded.Files
	r.problems = done.loaded.Problems
	r.version++
	m.queueUpload(r)
	m.holdNeeds(r, f)
	m.releaseOld(r, old, f)
	if r.key.Type == Model && r.source == nil {
		m.repose(r, f)
	}
	if reloaded && r.key.Type == Prefab {
		// The edit may have broken a cycle that failed another prefab.
		for other := range m.cyclic {
			if other.ticket == 0 {
				m.start(other, f)
			}
		}
	}
}

// releaseOld releases the needs from before a reload, once the new ones are held.
func (m *Manager) releaseOld(r *Resource, old []Entry, f *fill) {
	if len(old) == 0 {
		return
	}
	for _, e := range old {
		e.Change = -1
		f.order.Beneath.Put(e)
		m.release(m.Find(e.Key), 1, r, f)
	}
	for _, e := range r.needs {
		m.Find(e.Key).holders[r] = struct{}{}
	}
}

// distinct returns one entry for each resource in a list, merging the different spellings of a file's name.
func (m *Manager) distinct(l *List) []Entry {
	once := List{entries: make([]Entry, 0, len(l.entries))}
	// Only files have several spellings, so a list without any needs no merging.
	hasFiles := slices.ContainsFunc(l.entries, func(e Entry) bool { return e.Source == nil })
	for e := range l.All() {
		if e.Source == nil {
			e.Name = m.resolve(e.Name)
		}
		if hasFiles {
			once.Put(e)
		} else {
			once.entries = append(once.entries, e)
		}
	}
	for i := range once.entries {
		once.entries[i].Change = 1
	}
	return once.entries
}
