package picker

import "golang.org/x/sys/windows"

// prepareThread starts COM, which the dialog for folders needs and does not start itself.
func prepareThread() {
	_ = windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED) // The dialogs for files work without it.
}
