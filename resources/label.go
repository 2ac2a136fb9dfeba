package resources

import (
	"strings"

	"diorama/resources/asset"
)

// LabelFrom returns the label with its file named from the folder dir.
func (r *Resource) LabelFrom(dir string) string { return labelFrom(dir, r.label, r.source != nil) }

// LabelFrom returns the entry's label with its file named from the folder dir.
func (e Entry) LabelFrom(dir string) string { return labelFrom(dir, e.Label(), e.Source != nil) }

func labelFrom(dir, label string, embedded bool) string {
	// A folder's name may hold a "#" too.
	common := 0
	for common < min(len(dir), len(label)) && dir[common] == label[common] {
		common++
	}
	if at := strings.IndexByte(label[common:], '#'); at >= 0 && embedded {
		return asset.Relative(dir, label[:common+at]) + label[common+at:]
	}
	return asset.Relative(dir, label)
}
