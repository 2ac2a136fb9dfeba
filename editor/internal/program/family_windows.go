package program

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a program and all that it starts: a job object.
type family struct{ job windows.Handle }

// Windows hands a batch file to cmd.exe, which reads &, % and quotes in the arguments as its own.
var errBatchFile = errors.New("it is a batch file, which would run in a shell; name the program that it starts")

func startFamily(command *exec.Cmd) (family, error) {
	if extension := strings.ToLower(filepath.Ext(command.Path)); extension == ".bat" || extension == ".cmd" {
		return family{}, errBatchFile
	}
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return family{}, err
	}
	f := family{job}
	// It starts suspended, so that it has no child before it is in the job. It gets no console window.
	// HideWindow would hide the game's own window too.
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	if err := command.Start(); err != nil {
		f.release()
		return family{}, err
	}
	id := uint32(command.Process.Pid)
	err = f.adopt(id)
	if err == nil {
		err = resume(id)
	}
	if err != nil {
		_ = command.Process.Kill() // It has run none of its own code.
		_ = command.Wait()
		f.release()
		return family{}, err
	}
	return f, nil
}

func (f family) adopt(id uint32) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, id)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process)
	return windows.AssignProcessToJobObject(f.job, process)
}

// resume lets a suspended process run. Package exec keeps no handle to its thread, so that is looked for.
func resume(id uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(threads)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != id {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(thread)
	_, err = windows.ResumeThread(thread)
	return err
}

// askToEnd kills, since Windows has no request that reaches a program with no window or console.
func (f family) askToEnd() { f.kill() }

func (f family) kill() {
	_ = windows.TerminateJobObject(f.job, 1) // It fails only for a handle without the right, and this has all.
}

func (f family) release() { _ = windows.CloseHandle(f.job) }
