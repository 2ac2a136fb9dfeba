package engine

import "diorama/resources"

// MaxExpanded is the number of nodes that prefabs and sections may add to one world.
const MaxExpanded = 2_000_000

// sizeLimit measures an expansion before it is made, since a dozen small files can multiply past any memory.
type sizeLimit struct {
	library  *Library
	holdings *holdings
	streams  *streams

	sizes map[*resources.Resource]int
	// Loading a file loads its prefabs, but not its sections. When every section is wanted, those inside
	// others are ordered early, only to be measured. They are the scouts; unscouted are yet to be ordered.
	scouts, unscouted resources.List
}

// unknownSize is the size of a scene while a file in it has not loaded.
const unknownSize = -1

// size returns how many nodes a scene expands to, up to just over MaxExpanded, or unknownSize.
func (s *sizeLimit) size(data *SceneData) int {
	total, known := len(data.Nodes), true
	for instances := range data.instances.All() {
		if instances.Type == resources.Section && s.streams.following {
			continue // It is measured by itself, when the viewer comes near.
		}
		// The loop goes on past an unknown size, so that all the scouts are ordered together.
		if size := s.sizeOfFile(instances.Key); size == unknownSize {
			known = false
		} else {
			total = min(total+instances.Change*size, MaxExpanded+1)
		}
	}
	if !known {
		return unknownSize
	}
	return total
}

func (s *sizeLimit) sizeOfFile(k resources.Key) int {
	r := s.library.Find(k)
	if k.Type == resources.Section && (r == nil || r.Count() == 0) {
		s.unscouted.Add(k.Type, k.Name, 1)
		return unknownSize
	}
	if r != nil && r.Tier() == resources.Loading {
		return unknownSize
	}
	data, loaded := resources.DataOf[*SceneData](r)
	if _, measured := s.sizes[r]; loaded && !measured {
		s.sizes[r] = 0 // A cycle is refused where it closes, and so adds nothing there.
		s.sizes[r] = s.size(data)
	}
	return s.sizes[r]
}

// forgetSizes must be called when a file changes, and when streaming starts or stops.
func (s *sizeLimit) forgetSizes() { clear(s.sizes) }

func (s *sizeLimit) wantsScouts() bool { return s.unscouted.Len() > 0 }

func (s *sizeLimit) orderScouts(title string) {
	if s.wantsScouts() {
		s.library.Order("Sections within "+title, &s.unscouted)
		s.scouts.Concat(&s.unscouted)
		s.unscouted.Reset()
	}
}

func (s *sizeLimit) releaseScouts(title string) {
	if s.scouts.Len() > 0 {
		release := s.holdings.releaseLater("Sections within " + title)
		for scout := range s.scouts.All() {
			release.Add(scout.Type, scout.Name, -scout.Change)
		}
	}
	s.scouts.Reset()
	s.unscouted.Reset()
}
