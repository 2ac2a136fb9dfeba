package portable

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	drive = regexp.MustCompile(`^[A-Za-z]:/`)
	// device matches the names that Windows keeps for devices, whatever extension follows.
	device = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[1-9¹²³]) *(\.|$)`)
	// forbidden matches a character that Windows does not allow in a name.
	forbidden = regexp.MustCompile(`[<>:"|?*\\\x00-\x1f]`)
)

// faultOfRoot says why a written path does not follow its file to another computer, or returns "".
func faultOfRoot(written string) string {
	written = strings.ReplaceAll(written, `\`, "/")
	switch {
	case drive.MatchString(written):
		return "starts with a drive, so it works only on Windows, and only where that drive holds the file"
	case strings.HasPrefix(written, "//"):
		return "is on a network share, so it works only on Windows"
	case strings.HasPrefix(written, "/"):
		return "is absolute, so it does not work on Windows, or where the file lies elsewhere"
	}
	return ""
}

// faultOnWindows says why no file or folder can have a name there, or returns "".
func faultOnWindows(part string) string {
	if character := forbidden.FindString(part); character != "" {
		return fmt.Sprintf("which allows no %q in a name", character)
	}
	if match := device.FindStringSubmatch(part); match != nil {
		return fmt.Sprintf("where %s is a device", strings.ToUpper(match[1]))
	}
	if part != ".." && (strings.HasSuffix(part, ".") || strings.HasSuffix(part, " ")) {
		return "where no name ends in a dot or a space"
	}
	return ""
}
