package viewport_test

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"

	"diorama/viewport"
	"diorama/viewport/internal/display"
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
	stop, err := display.Ensure()
	if err != nil {
		return fmt.Errorf("these tests need a display, and Xvfb did not start: %w", err)
	}
	defer stop()
	if os.Getenv(asExample) != "" {
		Example()
		return nil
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

// asExample makes the test binary run the example. That opens a window, and a process has only one.
const asExample = "DIORAMA_TEST_EXAMPLE"

func TestExample(t *testing.T) {
	self, _ := os.Executable()
	cmd := exec.Command(self)
	cmd.Env = append(os.Environ(), asExample+"=1")
	const want = "12 triangles; red in the middle: true\n"
	if got, err := cmd.Output(); string(got) != want {
		t.Errorf("it printed %q (%v), want %q", got, err, want)
	}
}
