// Package program runs another program beside the editor, collects what it prints, and stops it together with
// whatever it has started. Arguments reach it as a list: no shell reads them.
package program

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// Command is a program to start.
type Command struct {
	// Path is that of the program's file, and Folder its working folder. Both are absolute, in the system's form.
	Path, Folder string
	Arguments    []string
}

// Process is a program that has been started. Any goroutine may call its methods.
type Process struct {
	// Output has what it has written to its standard output and its standard error.
	Output *Log

	command *exec.Cmd
	family  family
	// printed is the end of the pipe from which Output is read.
	printed *os.File
	// stopping is closed by the first Stop, and ended once outcome is set.
	stopping, ended chan struct{}
	stopOnce        sync.Once
	outcome         Outcome
}

// Outcome is how a process ended.
type Outcome struct {
	// Stopped says that it was told to.
	Stopped bool
	// Err is nil if it ended with the status 0.
	Err error
}

// grace is how long a program has to end by itself, once it has been asked to.
const grace = 2 * time.Second

// Start starts a program. It calls wake, from another goroutine, when there is more output and at the end.
func Start(c Command, wake func()) (*Process, error) {
	printed, printing, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer printing.Close()
	command := exec.Command(c.Path, c.Arguments...)
	// With one pipe for both, their lines stay in order.
	command.Dir, command.Stdout, command.Stderr = c.Folder, printing, printing
	started, err := startFamily(command)
	if err != nil {
		printed.Close()
		return nil, explain(c, err)
	}
	p := &Process{
		Output: &Log{wake: wake}, command: command, family: started, printed: printed,
		stopping: make(chan struct{}), ended: make(chan struct{}),
	}
	go p.watch(wake)
	return p, nil
}

func explain(c Command, err error) error {
	if cause, ok := errors.AsType[*os.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("%s could not be started: %w", c.Path, err)
}

// watch waits for the end, or brings it about. A launcher may exit and leave the game running, so the end comes
// only once no process can print any more.
func (p *Process) watch(wake func()) {
	var exit error
	exited, silent := make(chan struct{}), make(chan struct{})
	go func() {
		exit = p.command.Wait()
		close(exited)
	}()
	go func() {
		_, _ = io.Copy(p.Output, p.printed) // It fails only if the pipe is closed below.
		<-exited
		close(silent)
	}()
	stopped := false
	select {
	case <-silent:
	case <-p.stopping:
		stopped = true
		p.end(silent)
	}
	<-exited
	p.family.release()
	p.outcome = Outcome{Stopped: stopped, Err: exit}
	close(p.ended)
	wake()
	p.printed.Close()
}

// end asks the family to end, and then makes it. A process that has left the family may keep the pipe open,
// and is not waited for.
func (p *Process) end(silent <-chan struct{}) {
	for _, step := range []func(){p.family.askToEnd, p.family.kill} {
		step()
		select {
		case <-silent:
		case <-time.After(grace):
		}
	}
}

// Stop ends the program and all that it has started. It does not wait.
func (p *Process) Stop() { p.stopOnce.Do(func() { close(p.stopping) }) }

// Ended reports whether the program has ended.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Wait waits for the end.
func (p *Process) Wait() Outcome {
	<-p.ended
	return p.outcome
}
