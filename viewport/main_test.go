package viewport_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"

	"diorama/viewport"
	"diorama/viewport/window"
)

// GL works only on the main thread and inside a frame, so all the tests run during one, and send it their calls.
var (
	renderer *viewport.Renderer
	glCalls  = make(chan func())
)

func init() { runtime.LockOSThread() }

func onGL(call func()) {
	done := make(chan struct{})
	glCalls <- func() {
		call()
		close(done)
	}
	<-done
}

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		stop, err := startDisplay()
		if err != nil {
			return fmt.Errorf("these tests need a display, and Xvfb did not start: %w", err)
		}
		defer stop()
	}
	return window.Offscreen(func(r *viewport.Renderer) error {
		renderer = r
		go func() {
			m.Run() // The test binary exits with its result.
			close(glCalls)
		}()
		for call := range glCalls {
			call()
		}
		return nil
	})
}

func startDisplay() (stop func(), err error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "320x240x24", "-nolisten", "tcp", "-terminate")
	out, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	stop = func() {
		_ = server.Process.Signal(os.Interrupt) // It may have ended with its last client.
		_ = server.Wait()
	}
	var display int
	_, err = fmt.Fscanln(out, &display)
	if err = cmp.Or(err, os.Setenv("DISPLAY", fmt.Sprint(":", display))); err != nil {
		stop()
	}
	return stop, err
}
