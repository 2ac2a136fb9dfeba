package picker

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>
#include <stdlib.h>

// runFolderChooser returns the chosen folder, which the caller frees, or NULL.
static char *runFolderChooser(const char *start) {
	GtkWidget *window = gtk_file_chooser_dialog_new("Open Folder", NULL, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
		"Cancel", GTK_RESPONSE_CANCEL, "Choose", GTK_RESPONSE_ACCEPT, NULL);
	gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(window), start);
	char *chosen = NULL;
	if (gtk_dialog_run(GTK_DIALOG(window)) == GTK_RESPONSE_ACCEPT) {
		chosen = gtk_file_chooser_get_filename(GTK_FILE_CHOOSER(window));
	}
	gtk_widget_destroy(window);
	// Nothing else runs GTK's loop, which is what takes the window off the screen.
	while (gtk_events_pending()) {
		gtk_main_iteration();
	}
	return chosen;
}
*/
import "C"

import (
	"unsafe"

	"github.com/sqweek/dialog"
)

// chooseFolder shows a dialog that starts in a folder, and returns the one that the user chose.
// Package dialog's own ignores start. It opens among the recent files, where GTK neither makes nor accepts a folder.
func chooseFolder(_, start string) (string, error) {
	if C.gdk_display_get_default() == nil {
		panic("GTK has no display") // Package dialog reports it in the same way.
	}
	cStart := C.CString(start)
	defer C.free(unsafe.Pointer(cStart))
	chosen := C.runFolderChooser(cStart)
	if chosen == nil {
		return "", dialog.ErrCancelled
	}
	defer C.g_free(C.gpointer(chosen))
	return C.GoString(chosen), nil
}
