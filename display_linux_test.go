package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestALackingDisplaySaysWhatToDo(t *testing.T) {
	m, dir := newMachine(t), t.TempDir()
	m.must(t, m.program, "demo", dir)
	bus := filepath.Join(dir, "prefabs", "bus.xml")

	for setting, advice := range map[string]string{
		"DISPLAY=":                     "xvfb-run",
		"MESA_GL_VERSION_OVERRIDE=4.0": "update the graphics driver",
		"MESA_GL_VERSION_OVERRIDE=3.3": "update the graphics driver",
		"MESA_GL_VERSION_OVERRIDE=2.1": "OpenGL 4.1",
	} {
		for _, args := range [][]string{{}, {"render", bus, "-o", filepath.Join(dir, "bus.png")}, {"play", bus}} {
			// A window that opens after all would wait for ever.
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
			cmd := m.command(ctx, m.program, args...)
			cmd.Env = append(slices.Clip(m.env), setting)
			out, err := cmd.CombinedOutput()
			cancel()
			said := string(out)
			panicked := strings.Contains(said, "goroutine") // A panic has the same exit status.
			if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(said, advice) || panicked {
				t.Errorf("%s diorama %q: %v, want status 2 and %q in:\n%s", setting, args, err, advice, said)
			}
		}
	}
}
