package resources

// Order applies a shopping list. Additions are held before removals are released, so that
// a resource which both need is not read again. The reason appears in the log.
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
	r.count -= n
	if r.count > 0 {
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
	delete(m.poses, r)
	*r = Resource{key: r.key, label: r.label, source: r.source, version: r.version + 1}
}

// WouldFree returns the decoded size of what would leave the GPU if the holders in l were released.
func (m *Manager) WouldFree(l *List) (freed int64) {
	for _, r := range m.WouldRelease(l) {
		freed += r.bytes
	}
	return freed
}

// WouldRelease returns the resources that nothing would hold if the holders in l were released.
func (m *Manager) WouldRelease(l *List) (unheld []*Resource) {
	released := map[*Resource]int{}
	var release func(k Key, n int)
	release = func(k Key, n int) {
		r := m.Find(k)
		if r == nil || released[r] >= r.count {
			return
		}
		released[r] += n
		if released[r] < r.count {
			return
		}
		unheld = append(unheld, r)
		for _, e := range r.needs {
			release(e.Key, 1)
		}
	}
	for e := range l.All() {
		if r := m.Find(e.Key); r != nil && e.Change > 0 {
			release(e.Key, min(e.Change, r.Ordered()))
		}
	}
	return unheld
}
