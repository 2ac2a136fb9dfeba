package scene

import (
	"slices"
	"strconv"

	"diorama/scene/internal/align"
)

// A terrain's sculpting is in no field, and the name of its side file is a detail of saving.
// So versions are compared by their sculpting, and by that name only where a side file was not read.

func sameSideFile(a, b Terrain) bool {
	if a.lacksSculpt() || b.lacksSculpt() {
		return a.File == b.File
	}
	return a.SameSculpting(b)
}

// hasUnreadSideFile reports whether a node names sculpting that it does not hold.
func hasUnreadSideFile(r *Record) bool {
	return slices.ContainsFunc(r.Entries, func(e Entry) bool {
		t, ok := e.Component.(Terrain)
		return ok && t.lacksSculpt()
	})
}

// sculpting merges a terrain's side file and its content into ours, as one value.
func (m *merger) sculpting(ours Terrain, v align.Versions[Entry]) Terrain {
	theirs := v.Theirs.Component.(Terrain)
	unchanged := func(t Terrain) bool {
		if v.Base == nil {
			return false
		}
		// Between two known contents, the name of an unread base cannot tell which is the new one.
		base := v.Base.Component.(Terrain)
		return sameSideFile(base, t) && (!base.lacksSculpt() || ours.lacksSculpt() || theirs.lacksSculpt())
	}
	var take bool
	switch {
	case unchanged(ours) != unchanged(theirs):
		take = unchanged(ours)
	case sameSideFile(ours, theirs) || unchanged(ours):
		// A side file that has gone is no change. The other side may hold the only copy of it.
		take = ours.lacksSculpt()
	default:
		m.disagree("terrain file", sideFileText(ours, "sculpted"), sideFileText(theirs, "sculpted otherwise"))
	}
	if take {
		ours.File, ours.sculpt = theirs.File, theirs.sculpt
	}
	return ours
}

func sideFileText(t Terrain, sculpted string) string {
	if t.HasSculpting() {
		return sculpted
	}
	return strconv.Quote(string(t.File))
}
