package resources

import (
	"cmp"
	"slices"
)

// mostSurplus is how much the device may hold of levels that no view needs any more, so that turning back is sharp.
const mostSurplus = 128 << 20

// plan chooses the level of each streamed texture on the device: what the views need, as far as the budget allows.
func (m *Manager) plan() {
	st := &m.streaming
	st.replan, st.plannedAt = false, m.revision
	st.plans++
	st.forgetGone()
	if len(st.shown) == 0 {
		return
	}
	room := m.budgets.GPU
	for _, r := range m.resources {
		if !m.streams(r) {
			room -= r.Memory().GPU
		}
	}
	st.planNeeds()
	room = st.coarsenToFit(room)
	st.keepSurplus(min(room, mostSurplus))
	st.due = slices.ContainsFunc(st.shown, func(s *shown) bool { return s.planned != s.level })
}

// planNeeds plans the finest level that any view needs, and the device takes.
func (st *streaming) planNeeds() {
	for _, s := range st.shown {
		s.planned = s.resource.levels().Coarse
	}
	for _, sight := range st.sights {
		for s, level := range sight.levels {
			s.planned = min(s.planned, level)
		}
	}
	for _, s := range st.shown {
		if s.planned <= s.level {
			s.neededIn = st.plans
		}
		s.planned = min(max(s.planned, s.finest), s.resource.levels().Coarse)
	}
}

// coarsenToFit takes levels from the largest textures until the plan fits, or all are coarse.
// It returns the room that is left.
func (st *streaming) coarsenToFit(room int64) int64 {
	var largest int64
	for _, s := range st.shown {
		room -= s.bytesAt(s.planned)
		largest = max(largest, s.bytesAt(s.planned))
	}
	for limit := largest / 2; room < 0 && limit > 0; limit /= 2 {
		for _, s := range st.shown {
			size := s.bytesAt(s.planned)
			if room < 0 && size > limit && s.planned < s.resource.levels().Coarse {
				s.planned++
				room += size - s.bytesAt(s.planned)
			}
		}
	}
	return room
}

// keepSurplus leaves textures finer than planned while there is room, the most recently needed first.
func (st *streaming) keepSurplus(room int64) {
	var finer []*shown
	for _, s := range st.shown {
		if s.level < s.planned {
			finer = append(finer, s)
		}
	}
	slices.SortStableFunc(finer, func(a, b *shown) int { return cmp.Compare(b.neededIn, a.neededIn) })
	for _, s := range finer {
		if surplus := s.bytesAt(s.level) - s.bytesAt(s.planned); surplus <= room {
			room -= surplus
			s.planned = s.level
		}
	}
}
