package cli

import (
	"runtime/debug"
	"strings"
)

// version is that of this binary, and so of the packages made of it.
func version() string {
	var stamped string
	if build, ok := debug.ReadBuildInfo(); ok {
		stamped = build.Main.Version
	}
	return packageVersion(stamped)
}

// packageVersion respells the version that Go takes from git. To package managers
// a hyphen means a later revision, and it takes a tilde to come before a release.
func packageVersion(stamped string) string {
	number, ok := strings.CutPrefix(stamped, "v")
	if !ok {
		return "0.0.0~devel"
	}
	return strings.ReplaceAll(strings.Replace(number, "-", "~", 1), "-", ".")
}
