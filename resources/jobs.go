package resources

import (
	"fmt"
	"runtime"
)

type result struct {
	resource *Resource
	ticket   uint64
	fill     *fill
	loaded   Loaded
	err      error
}

func (m *Manager) start(r *Resource, f *fill) {
	job := m.newJob(r, f)
	if r.source != nil && r.source.Quick {
		m.finish(job())
		return
	}
	m.options.Start(func() {
		done := job()
		m.mu.Lock()
		m.results = append(m.results, done)
		m.mu.Unlock()
		select {
		case m.arrived <- struct{}{}:
		default:
		}
		if m.options.Wake != nil {
			m.options.Wake()
		}
	})
}

// newJob returns a function that loads r. It works on copies, so it is safe on any goroutine.
// Only that of a pose is not, which is always quick.
func (m *Manager) newJob(r *Resource, f *fill) func() result {
	m.tickets++
	r.ticket = m.tickets
	f.inFlight++
	done := result{resource: r, ticket: r.ticket, fill: f}
	key, source, loader := r.key, r.source, m.loader
	return func() (out result) {
		out = done
		defer func() {
			// A panic in a decoder must not end the program and lose the user's unsaved scene.
			if fault := recover(); fault != nil {
				out.err = fmt.Errorf("could not be decoded: %v", fault)
			}
		}()
		switch {
		case source == nil:
			out.loaded, out.err = loader.load(key)
		case source.pose != nil:
			out.loaded = m.loadPose(r)
		case source.Read != nil:
			out.loaded, out.err = source.Read(loader.fsys)
		default:
			out.loaded, out.err = source.Load()
		}
		return out
	}
}

// Pump takes in what the workers have finished, and starts what waited for it.
func (m *Manager) Pump() {
	m.mu.Lock()
	results := m.results
	m.results = nil
	m.mu.Unlock()
	for _, done := range results {
		m.finish(done)
	}
	if len(results) > 0 {
		m.advance()
	}
}

// Wait pumps until every order is filled.
func (m *Manager) Wait() {
	for m.Pump(); m.Busy(); m.Pump() {
		<-m.arrived
	}
}

// newPool returns a function that runs jobs in the background, at most one for each core at a time.
func newPool() func(func()) {
	free := make(chan struct{}, runtime.GOMAXPROCS(0))
	return func(job func()) {
		go func() {
			free <- struct{}{}
			defer func() { <-free }()
			job()
		}()
	}
}
