// Package display gives tests a screen on a machine that has none.
package display

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

// Ensure starts an X server and points DISPLAY at it, unless there is a display already. stop ends it.
func Ensure() (stop func(), err error) {
	if runtime.GOOS != "linux" || os.Getenv("DISPLAY") != "" {
		return func() {}, nil
	}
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
	err = cmp.Or(err, os.Setenv("DISPLAY", fmt.Sprint(":", display)))
	if err != nil {
		stop()
	}
	return stop, err
}
