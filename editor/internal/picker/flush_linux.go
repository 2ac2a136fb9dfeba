package picker

// #cgo pkg-config: gtk+-3.0
// #include <gdk/gdk.h>
import "C"

// flush sends GTK's buffered requests to the display. GTK runs only while a dialog is open, so
// without this a closed dialog could stay on the screen.
func flush() { C.gdk_display_flush(C.gdk_display_get_default()) }
