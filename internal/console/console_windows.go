package console

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32              = windows.NewLazySystemDLL("kernel32.dll")
	freeConsole           = kernel32.NewProc("FreeConsole")
	getConsoleProcessList = kernel32.NewProc("GetConsoleProcessList")
)

// Leave returns at once if a terminal or another program will read this one's messages.
// Otherwise it closes the console, runs the same command line by [RunHidden], and exits.
func Leave() {
	self, err := os.Executable()
	if err != nil || hasReader() {
		return
	}
	freeConsole.Call()
	os.Exit(RunHidden(self, os.Args[1:]))
}

// hasReader reports whether messages go to a file, a pipe, or a console that a shell shares.
func hasReader() bool {
	kind, _ := windows.GetFileType(windows.Stderr) // With no handle, the kind is unknown.
	if kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
		return true
	}
	var first uint32
	processes, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&first)), 1)
	return processes > 1
}

// RunHidden runs a console program with no window for its console, and returns its exit status.
// If it fails with a message, a message box shows that.
func RunHidden(program string, args []string) (status int) {
	var messages head
	cmd := exec.Command(program, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	cmd.Stderr = &messages
	// A game that the editor started may outlive it, and hold the pipe.
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		showError(fmt.Sprintf("%s cannot be run: %v\n\nUnpack the whole archive into one folder.", program, err))
		return 2
	}
	err := cmd.Wait()
	if _, failed := errors.AsType[*exec.ExitError](err); failed && len(messages) > 0 {
		showError(string(messages))
	}
	return cmd.ProcessState.ExitCode()
}

// head keeps as much of the start of a text as a message box can show.
type head []byte

func (h *head) Write(text []byte) (int, error) {
	const limit = 2000
	*h = append(*h, text[:min(len(text), limit-len(*h))]...)
	return len(text), nil
}

func showError(message string) {
	text := windows.StringToUTF16Ptr(strings.ReplaceAll(message, "\x00", ""))
	windows.MessageBox(0, text, windows.StringToUTF16Ptr("Diorama cannot go on"), windows.MB_ICONERROR)
}
