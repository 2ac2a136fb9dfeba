package cli

import (
	"runtime/debug"
	"strings"
)

// version returns the version of this program, spelt as its installable packages have it.
func version() string {
	var stamped string
	if build, ok := debug.ReadBuildInfo(); ok {
		stamped = build.Main.Version
	}
	return packageVersion(stamped)
}

// packageVersion respells the version that Go takes from git. Package managers sort 1.2.0-rc.1
// after 1.2.0, and 1.2.0~rc.1 before it.
func packageVersion(stamped string) string {
	number, ok := strings.CutPrefix(stamped, "v")
	if !ok {
		return "0.0.0~devel"
	}
	return strings.ReplaceAll(strings.Replace(number, "-", "~", 1), "-", ".")
}
