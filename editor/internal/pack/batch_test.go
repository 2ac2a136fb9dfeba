package pack

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestABatchIsWrittenWhenItIsFullOfFilesOrOfBytes(t *testing.T) {
	dir := filepath.ToSlash(t.TempDir())
	var b batch
	add := func(name string, size, wantWritten int) {
		t.Helper()
		if err := b.add(dir+"/"+name, make([]byte, size)); err != nil {
			t.Fatal(err)
		}
		if entries, _ := os.ReadDir(dir); len(entries) != wantWritten {
			t.Fatalf("after %s, %d files are written, want %d", name, len(entries), wantWritten)
		}
	}
	add("shared.mtl", mostBatchBytes/2, 0)
	add("shared.mtl", mostBatchBytes/2, 0)
	add("large.png", mostBatchBytes/2, 2)
	for i := range mostBatchFiles - 1 {
		add(fmt.Sprint(i, ".obj"), 1, 2)
	}
	add("last.obj", 1, 2+mostBatchFiles)
}
