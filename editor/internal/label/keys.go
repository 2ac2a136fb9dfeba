package label

import (
	"runtime"
	"strings"

	"diorama/editor/internal/memo"
)

// Modifiers gives the modifiers in a shortcut or a hint the names that they have on this system's keyboards.
// On a Mac, Cmd does all that Ctrl does elsewhere. It is for the editor's own words, and never for a user's.
func Modifiers(text string) string {
	if runtime.GOOS != "darwin" {
		return text
	}
	return onMac(text)
}

var onMac = memo.Func(strings.NewReplacer("Ctrl", "Cmd", "Alt", "Option").Replace)
