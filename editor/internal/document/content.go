package document

import (
	"fmt"
	"slices"

	"diorama/scene"
)

// MayHold refuses a prefab or section of the document's own file.
func (d *Document) MayHold(c scene.Component) error {
	if src := InstanceSource(c); src != "" && resolved(d.World.Library(), src) == d.file {
		return fmt.Errorf("%s cannot hold itself", d.Title())
	}
	return nil
}

// InstanceSource returns the file of a prefab or a section, or "" for any other component.
func InstanceSource(c scene.Component) string {
	switch c := c.(type) {
	case scene.Prefab:
		return string(c.Src)
	case scene.Section:
		return string(c.Src)
	}
	return ""
}

// ModelIndex returns the index of the first model or prefab among entries, or -1.
func ModelIndex(entries []scene.Entry) int {
	return slices.IndexFunc(entries, func(e scene.Entry) bool {
		switch e.Component.(type) {
		case scene.Model, scene.Prefab:
			return true
		}
		return false
	})
}

// EntryIndex returns the index of the nth entry of a type, counted from 0, or -1.
func EntryIndex(entries []scene.Entry, t *scene.Type, nth int) int {
	for i, e := range entries {
		if scene.TypeOf(e.Component) == t {
			if nth == 0 {
				return i
			}
			nth--
		}
	}
	return -1
}
