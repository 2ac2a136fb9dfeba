package view

import (
	"time"

	"diorama/resources"
)

// memoryCount is what the library's resources took when they were last counted.
type memoryCount struct {
	resources.Memory
	revision int
	at       time.Time
}

// RecountAfter is how long a count stands. Detail levels and first sights add to it with no new revision.
const RecountAfter = 250 * time.Millisecond

// Memory returns what the library's resources take, and is cheap enough for every frame.
func (v *View) Memory() resources.Memory {
	library := v.Library()
	if v.memory.revision != library.Revision() || time.Since(v.memory.at) >= RecountAfter {
		v.memory = memoryCount{library.Memory(), library.Revision(), time.Now()}
	}
	return v.memory.Memory
}
