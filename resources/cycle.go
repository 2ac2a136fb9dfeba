package resources

import (
	"path"
	"strings"
)

// cycle returns the chain of prefabs that leads from needs back to r, or nil.
func (m *Manager) cycle(r *Resource, needs []Entry, seen map[*Resource]bool) []*Resource {
	for _, e := range needs {
		next := m.resources[e.Key]
		if e.Type != Prefab || next == nil || seen[next] {
			continue
		}
		seen[next] = true
		if next == r {
			return []*Resource{r}
		}
		if chain := m.cycle(r, next.needs, seen); chain != nil {
			return append([]*Resource{next}, chain...)
		}
	}
	return nil
}

func chainText(chain []*Resource) string {
	names := make([]string, len(chain))
	for i, r := range chain {
		names[i] = path.Base(r.label)
	}
	return strings.Join(names, " > ")
}
