package draw

import (
	"cmp"
	"runtime"
	"slices"
	"sync"

	"diorama/resources/asset"
)

// worthSimplifying is the number of triangles from which a batch is worth a worker's time.
const worthSimplifying = 2000

// Simplifier has workers simplify the meshes that pictures have drawn, the most costly first. The zero value is ready.
//
// Nothing waits for it and nothing is told when it is done. A picture looks the same with simplified levels,
// so it is enough that the next one finds them.
type Simplifier struct {
	working sync.WaitGroup

	mu sync.Mutex
	// queue ends with the next mesh to simplify.
	queue   []demand
	workers int
}

// demand is a mesh, and how many triangles of it a batch has at full detail.
type demand struct {
	mesh      *asset.Mesh
	triangles int
}

// Ask queues the meshes of a list, in place of those that still wait from an earlier one.
func (s *Simplifier) Ask(l *List) {
	s.mu.Lock()
	defer s.mu.Unlock()
	waiting := len(s.queue)
	s.add(l.Opaque)
	s.add(l.Blended)
	for i := range l.Shadows {
		s.add(l.Shadows[i].Casters)
	}
	if len(s.queue) == waiting {
		return
	}
	s.queue = slices.Delete(s.queue, 0, waiting)
	slices.SortFunc(s.queue, func(a, b demand) int { return cmp.Compare(a.triangles, b.triangles) })
	// The other cores are left to frames.
	for ; s.workers < min(len(s.queue), max(runtime.GOMAXPROCS(0)/2, 1)); s.workers++ {
		s.working.Go(s.work)
	}
}

func (s *Simplifier) add(batches []Batch) {
	for i := range batches {
		mesh := batches[i].Look.Mesh
		triangles := batches[i].Count * mesh.Triangles()
		if triangles >= worthSimplifying && mesh.CanSimplify() {
			s.queue = append(s.queue, demand{mesh, triangles})
		}
	}
}

func (s *Simplifier) work() {
	for mesh := s.next(); mesh != nil; mesh = s.next() {
		mesh.Simplify()
	}
}

// next takes a mesh from the queue. If there is none it returns nil, and counts the worker as gone.
func (s *Simplifier) next() *asset.Mesh {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := len(s.queue) - 1
	if last < 0 {
		s.workers--
		return nil
	}
	mesh := s.queue[last].mesh
	s.queue = slices.Delete(s.queue, last, last+1)
	return mesh
}

// Wait returns once all that was asked for is done.
func (s *Simplifier) Wait() { s.working.Wait() }
