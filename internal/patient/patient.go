// Package patient renames files that another program may be holding for a moment.
//
// Windows refuses to rename a file, or to replace one, while it is open. Virus scanners, search indexers and
// synced folders open every file that has just been written.
package patient

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// patience is how long a rename is tried for.
const patience = 2 * time.Second

// Rename is [os.Rename], tried again for two seconds while [IsHeld].
func Rename(from, to string) error {
	return retry(func() error { return os.Rename(from, to) }, IsHeld, time.Sleep)
}

// IsHeld reports whether an error is one that Windows gives for a file that is open elsewhere.
// The first of them may also mean that the user lacks the rights.
func IsHeld(err error) bool {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
}

func retry(try func() error, mayPass func(error) bool, sleep func(time.Duration)) error {
	pause := time.Millisecond
	for waited := time.Duration(0); ; waited += pause {
		err := try()
		if !mayPass(err) || waited >= patience {
			return err
		}
		pause = min(2*pause, 100*time.Millisecond)
		sleep(pause)
	}
}
