// Package disktest helps tests with what only some file systems can do.
package disktest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Link makes a symbolic link, or skips the rest of the test on a Windows that makes none.
// Windows refuses unless it is in Developer Mode, and Wine 8 reports success and makes nothing.
func Link(t testing.TB, target, name string) {
	t.Helper()
	err := os.Symlink(filepath.FromSlash(target), name)
	if err == nil {
		_, err = os.Readlink(name)
	}
	if err != nil && runtime.GOOS == "windows" {
		t.Skip("this system makes no symbolic links:", err)
	}
	if err != nil {
		t.Fatal(err)
	}
}
