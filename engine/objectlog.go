package engine

import "slices"

// objectLog lists what has happened to objects that the scene's own changes do not tell: run-time changes, and the
// effects of overrides. Each simulation drains its own.
type objectLog struct{ events []objectEvent }

type objectEvent struct {
	id     objectID
	serial uint32
	what   happening
}

// happening is what an objectEvent tells.
type happening uint8

const (
	// displaced is moved, hidden or shown.
	displaced happening = iota
	// recomposed is new, or with other components.
	recomposed
	removed
)

func (s *objectStore) openLog() *objectLog {
	opened := &objectLog{}
	s.logs = append(s.logs, opened)
	return opened
}

func (s *objectStore) closeLog(closed *objectLog) {
	s.logs = slices.DeleteFunc(s.logs, func(l *objectLog) bool { return l == closed })
}

func (s *objectStore) log(id objectID, what happening) {
	for _, l := range s.logs {
		l.events = append(l.events, objectEvent{id, s.at(id).serial, what})
	}
}
