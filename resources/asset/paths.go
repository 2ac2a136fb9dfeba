package asset

import (
	"path"
	"path/filepath"
	"strings"

	"diorama/internal/slash"
)

// Join returns the name of a file that is written as ref in a file in the folder dir.
// Backslashes count as slashes. Absolute paths, and names such as "C:/x" or
// "builtin:cube" that start with a drive or a scheme, do not depend on dir.
func Join(dir, ref string) string {
	ref = strings.ReplaceAll(ref, `\`, "/")
	switch {
	case ref == "" || hasScheme(ref) || isOnShare(ref):
		return ref
	case path.IsAbs(ref):
		return slash.Clean(ref)
	}
	return slash.Join(dir, ref)
}

// Relative is the reverse of [Join]: how a file in the folder dir refers to name.
func Relative(dir, name string) string {
	if name == "" || isOnShare(name) && !isOnShare(dir) || hasScheme(name) && !hasScheme(dir) {
		return name
	}
	rel, err := filepath.Rel(filepath.FromSlash(dir), filepath.FromSlash(name))
	if err != nil {
		return name
	}
	rel = filepath.ToSlash(rel)
	if hasScheme(rel) {
		return "./" + rel
	}
	return rel
}

func isOnShare(name string) bool { return strings.HasPrefix(name, "//") }

func hasScheme(name string) bool {
	scheme, rest, found := strings.Cut(name, ":")
	if !found || strings.Contains(scheme, "/") {
		return false
	}
	return strings.HasPrefix(rest, "/") || scheme == "builtin" || scheme+":" == contentPrefix
}
