package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// machine is what a user has: diorama on PATH, a home folder, and a desktop.
type machine struct {
	checkout, program string
	env               []string
}

func newMachine(t *testing.T) *machine {
	checkout, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	bin, home := t.TempDir(), t.TempDir()
	m := &machine{checkout: checkout, program: filepath.Join(bin, "diorama"), env: os.Environ()}
	m.must(t, "go", "build", "-o", m.program, ".")

	// Go keeps its caches and settings where they are, though the home folder moves.
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOENV"} {
		m.env = append(m.env, name+"="+strings.TrimSpace(m.must(t, "go", "env", name)))
	}
	m.env = append(m.env, "PATH="+bin+":"+os.Getenv("PATH"), "HOME="+home, "GOBIN="+filepath.Join(home, "go", "bin"),
		"XDG_CONFIG_HOME=", "XDG_DATA_HOME=", "XDG_STATE_HOME=", "XDG_CACHE_HOME="+home, "NO_AT_BRIDGE=1",
		"GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=Test", "GIT_COMMITTER_EMAIL=test@example.com")
	// With telemetry on, a child of the go command may still be writing to the home folder when it is removed.
	m.must(t, "go", "telemetry", "off")

	server := m.command(t.Context(), "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24")
	announcement, _ := server.StdoutPipe()
	startForTest(t, server)
	display, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	m.env = append(m.env, "DISPLAY=:"+strings.TrimSpace(display))
	startForTest(t, m.command(t.Context(), "openbox"))
	return m
}

// command makes a command that ends with ctx, together with its children.
func (m *machine) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = m.env
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	cmd.WaitDelay = time.Minute
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }
	return cmd
}

func (m *machine) must(t *testing.T, name string, args ...string) string {
	t.Helper()
	out, err := m.command(t.Context(), name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return string(out)
}

func startForTest(t *testing.T, cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v; ./dev setup installs what window tests need", err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
}

// closeWindows presses the close button of every window that opens, until ctx ends.
func (m *machine) closeWindows(ctx context.Context) {
	pressed := map[[2]string]bool{} // by window and process, since X uses a window's id again
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		// Listing fails until a first window has opened, and closing if it has just gone.
		windows, _ := m.command(ctx, "wmctrl", "-lp").Output()
		for line := range strings.Lines(string(windows)) {
			columns := strings.Fields(line)
			if window := [2]string{columns[0], columns[2]}; !pressed[window] {
				pressed[window] = m.command(ctx, "wmctrl", "-ic", columns[0]).Run() == nil
			}
		}
	}
}
