package scene

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"diorama/scene/internal/align"
)

// This file compares and merges the side files of [Bulky] components. A side file's name is a detail of
// saving, so versions are compared by their content, and by name and revision only where that was not read.

// sideFileOf returns a component's side file, which is absent if the component is not bulky.
func sideFileOf(c Component) SideFile {
	if bulky, ok := c.(Bulky); ok {
		return bulky.SideFile()
	}
	return SideFile{}
}

// withoutSideFile returns an entry whose fields say nothing of a side file, so that the rest can be compared.
func withoutSideFile(e Entry) Entry {
	if bulky, ok := e.Component.(Bulky); ok {
		e.Component = bulky.WithSideFile(SideFile{})
	}
	return e
}

// sideFileIdentity returns text that differs between two side files if either has been edited.
func sideFileIdentity(s SideFile) string {
	if s.Content != nil {
		return fmt.Sprintf("%q %x", s.Revision, s.sum())
	}
	return fmt.Sprintf("%q %q", s.Revision, s.Name)
}

// hasUnreadSideFile reports whether a node names a side file whose content it does not hold.
func hasUnreadSideFile(r *Record) bool {
	return slices.ContainsFunc(r.Entries, func(e Entry) bool { return sideFileOf(e.Component).unread() })
}

// sameSideFile reports whether now is what was, as far as can be told.
func sameSideFile(was, now SideFile) bool {
	if was.unread() || now.unread() {
		return was.Name == now.Name && (now.Revision == was.Revision || now.Revision == "")
	}
	return was.SameContent(now)
}

// nameField returns the field in which a component keeps the name of its side file.
func nameField(c Bulky) *Field {
	named, unnamed := c.WithSideFile(SideFile{Name: "name"}), c.WithSideFile(SideFile{})
	for _, f := range TypeOf(c).Fields {
		if !f.Get(named).Equal(f.Get(unnamed)) {
			return f
		}
	}
	return &Field{Name: "file", Label: "File"}
}

// sideFile lists what differs between the side files of two versions of the component called label.
func (d *differ) sideFile(label string, field *Field, was, now SideFile) {
	if was.Content == nil || now.Content == nil {
		d.change(label+" "+field.Name, strconv.Quote(string(was.Name)), strconv.Quote(string(now.Name)))
	}
	changed := !was.SameContent(now)
	if was.unread() || now.unread() {
		changed = was.Revision != now.Revision
	}
	if changed {
		content := label + " " + strings.ToLower(field.Label)
		d.add(NodeChanged, content, content+" changed")
	}
}

// bulkyEntry merges a bulky component that both sides have: its side file, and apart from that its other fields.
func (m *merger) bulkyEntry(v align.Versions[Entry]) *Entry {
	rest := align.Versions[Entry]{Ours: new(withoutSideFile(*v.Ours)), Theirs: new(withoutSideFile(*v.Theirs))}
	var base SideFile
	if v.Base != nil {
		rest.Base = new(withoutSideFile(*v.Base))
		base = sideFileOf(v.Base.Component)
	}
	out := m.entryFields(rest)
	side := m.sideFile(entryLabel(*out), base, sideFileOf(v.Ours.Component), sideFileOf(v.Theirs.Component))
	out.Component = out.Component.(Bulky).WithSideFile(side)
	return out
}

// sideFile merges three versions of the side file of the component called label.
func (m *merger) sideFile(label string, base, ours, theirs SideFile) SideFile {
	oursChanged, theirsChanged := !sameSideFile(base, ours), !sameSideFile(base, theirs)
	bothRead := !ours.unread() && !theirs.unread()
	if base.unread() && bothRead {
		// Between two known contents, the name of an unread base cannot tell which is the new one.
		oursChanged, theirsChanged = true, true
	}
	merged := ours
	switch {
	case !oursChanged && !theirsChanged:
		// A side file that has gone is no change. The other side may hold the only copy of it.
		if ours.unread() {
			merged = theirs
		}
	case !theirsChanged:
	case !oursChanged:
		merged = theirs
	case bothRead && ours.SameContent(theirs):
	case ours.absent():
		m.conflict("ours removed its %s file and theirs changed it; it is kept", label)
		return theirs
	case theirs.absent():
		m.conflict("theirs removed its %s file and ours changed it; it is kept", label)
		return ours
	case bothRead && !base.unread():
		return m.sideContent(label, base, ours, theirs)
	case !bothRead && ours.Name == theirs.Name:
		// Both name one file, whose content is merged apart from the scene, as git does.
		if ours.unread() {
			merged = theirs
		}
	default:
		m.disagree(label+" file", sideFileText(ours, "edited"), sideFileText(theirs, "edited otherwise"))
		return ours
	}
	merged.Revision = mergeRevisions(base.Revision, ours.Revision, theirs.Revision)
	return merged
}

// sideContent merges two side files that were both read, and both changed.
func (m *merger) sideContent(label string, base, ours, theirs SideFile) SideFile {
	content, conflict := ours.Content.Merge(base.Content, theirs.Content)
	if conflict != "" {
		m.conflict("both sides changed its %s %s; ours is kept there", label, conflict)
	}
	return SideFile{Name: ours.Name, Revision: revisionOf(content.Sum()), Content: content}
}

func revisionOf(sum uint64) string { return fmt.Sprintf("%016x", sum) }

// mergeRevisions returns the revision that changed. If both did it makes a third, the same in either order.
func mergeRevisions(base, ours, theirs string) string {
	switch {
	case theirs == base || theirs == ours:
		return ours
	case ours == base:
		return theirs
	}
	both := sha256.Sum256([]byte(min(ours, theirs) + " " + max(ours, theirs)))
	return fmt.Sprintf("%x", both[:8])
}

// sideFileText names a side file in a conflict. ifRead describes one whose content is known.
func sideFileText(s SideFile, ifRead string) string {
	if s.Content != nil {
		return ifRead
	}
	return strconv.Quote(string(s.Name))
}
