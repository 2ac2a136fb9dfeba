package picker

// #cgo pkg-config: gtk+-3.0
// #include <gdk/gdk.h>
import "C"

// flush sends the display what GTK has held back. GTK runs only while a dialog is open, so
// a request to remove the dialog that is still in its buffer would leave that on the screen.
func flush() { C.gdk_display_flush(C.gdk_display_get_default()) }
