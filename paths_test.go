package main

import (
	"os"
	"regexp"
	"testing"
)

// Package path takes the folder of C:/a to be C:, and makes //server/share into /server/share.
// No test on Linux would show that.
func TestNamesOfFilesKeepTheirVolumes(t *testing.T) {
	losesVolume := regexp.MustCompile(`\bpath\.(Dir|Join|Clean)\b`)
	walksDisk := regexp.MustCompile(`\bfs\.WalkDir\((asset\.Disk|fsys)\b`)
	for _, name := range sourceFiles(t) {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if call := losesVolume.FindSubmatch(text); call != nil && name != "internal/slash/slash.go" {
			t.Errorf("%s uses %s; use %s of diorama/internal/slash", name, call[0], call[1])
		}
		if walksDisk.Match(text) {
			t.Errorf("%s uses fs.WalkDir on what may be the disk; use WalkDir of diorama/internal/slash", name)
		}
	}
}
