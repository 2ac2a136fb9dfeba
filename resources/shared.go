package resources

import (
	"maps"
	"sync"
	"weak"
)

// shared lets workers that decode the same content end up with one copy of it.
// It keeps nothing alive: the manager's counts alone decide what stays.
type shared[T any] struct {
	mu      sync.Mutex
	known   map[string]weak.Pointer[T]
	sweepAt int
}

// first returns the value that is already in memory under name, or else v.
func (s *shared[T]) first(name string, v *T) *T {
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.known[name].Value(); old != nil {
		return old
	}
	if s.known == nil {
		s.known = map[string]weak.Pointer[T]{}
	}
	if len(s.known) >= s.sweepAt {
		maps.DeleteFunc(s.known, func(_ string, p weak.Pointer[T]) bool { return p.Value() == nil })
		s.sweepAt = 2*len(s.known) + 64
	}
	s.known[name] = weak.Make(v)
	return v
}
