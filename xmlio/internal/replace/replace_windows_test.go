package replace

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// heldFile returns a file that is open as a virus scanner may have it: nobody can rename or replace it.
func heldFile(t *testing.T) *os.File {
	name := filepath.Join(t.TempDir(), "level.xml")
	if err := os.WriteFile(name, []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	held, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { held.Close() })
	return held
}

func TestASaveWaitsForAVirusScanner(t *testing.T) {
	held := heldFile(t)
	time.AfterFunc(300*time.Millisecond, func() { held.Close() })
	err := All([]File{{filepath.ToSlash(held.Name()), []byte("new")}})
	if text, _ := os.ReadFile(held.Name()); err != nil || string(text) != "new" {
		t.Errorf("the save ended with %v, and the file holds %q", err, text)
	}
}

func TestASaveSaysThatItsFileStaysHeld(t *testing.T) {
	held := heldFile(t)
	err := All([]File{{filepath.ToSlash(held.Name()), []byte("new")}})
	if err == nil || !strings.Contains(err.Error(), "another program has it open") {
		t.Errorf("the save ended with %v", err)
	}
	entries, _ := os.ReadDir(filepath.Dir(held.Name()))
	if text, _ := os.ReadFile(held.Name()); string(text) != "old" || len(entries) != 1 {
		t.Errorf("the file holds %q, in a folder of %v", text, entries)
	}
}
