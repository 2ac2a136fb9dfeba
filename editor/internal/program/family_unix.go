//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// family is a program and all that it starts: a process group.
type family struct{ group int }

func startFamily(command *exec.Cmd) (family, error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return family{}, err
	}
	return family{group: command.Process.Pid}, nil
}

func (f family) askToEnd() { f.signal(syscall.SIGTERM) }
func (f family) kill()     { f.signal(syscall.SIGKILL) }
func (family) release()    {}

func (f family) signal(s syscall.Signal) {
	_ = syscall.Kill(-f.group, s) // It fails if they have all ended.
}
