// Package slash is package path for the names of files, which have forward slashes on every system.
//
// Package path knows nothing of Windows's volumes. It turns //server/share/a into /server/share/a, and takes
// the folder of C:/a to be C:, which is no absolute path. Here the root of a volume is C:/ or //server/share/,
// and ".." stops at it. On other systems the results are those of package path.
package slash

import (
	"path"
	"path/filepath"
	"strings"
)

// Clean is [path.Clean], below the name's volume.
func Clean(name string) string {
	volume, rest := splitVolume(name)
	return volume + path.Clean(rest)
}

// Dir is [path.Dir], below the name's volume. The folder of a root is that root.
func Dir(name string) string {
	volume, rest := splitVolume(name)
	return volume + path.Dir(rest)
}

// Join is [path.Join], below the folder's volume.
func Join(folder string, names ...string) string {
	volume, rest := splitVolume(folder)
	return volume + path.Join(rest, path.Join(names...))
}

// Below returns the part of a name that follows a folder, and whether the name is inside that folder.
func Below(folder, name string) (string, bool) {
	return strings.CutPrefix(name, strings.TrimSuffix(folder, "/")+"/")
}

// IsBelow reports whether a name is inside a folder, at any depth.
func IsBelow(folder, name string) bool {
	_, isBelow := Below(folder, name)
	return isBelow
}

// Volume returns the drive or share of an absolute name, such as C: or //server/share. Only Windows has any.
func Volume(name string) string {
	volume, _ := splitVolume(name)
	return volume
}

// splitVolume cuts an absolute name after its drive or share. The rest then starts with a slash.
func splitVolume(name string) (volume, rest string) {
	length := len(filepath.VolumeName(name))
	if length == 0 || !filepath.IsAbs(name) {
		return "", name
	}
	if length == len(name) {
		return name, "/"
	}
	return name[:length], name[length:]
}
