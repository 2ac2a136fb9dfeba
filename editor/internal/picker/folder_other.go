//go:build !linux

package picker

import "github.com/sqweek/dialog"

// chooseFolder shows a dialog that starts in a folder, and returns the one that the user chose.
func chooseFolder(title, start string) (string, error) {
	return dialog.Directory().Title(title).SetStartDir(start).Browse()
}
