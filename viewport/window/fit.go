package window

/*
#include <stdint.h>

// GLFW is linked in by cimgui-go, which has no Go name for this, and gives the window as a number.
extern void glfwMaximizeWindow(uintptr_t window);
*/
import "C"

import "github.com/AllenDang/cimgui-go/imgui"

// fit keeps a window within the screen's free area.
func (w *Window) fit(width, height int) {
	monitors := imgui.CurrentPlatformIO().Monitors()
	if monitors.Size == 0 {
		return
	}
	room := monitors.Data.WorkSize()
	if int(room.X) <= width || int(room.Y) <= height {
		w.master.SetSize(min(width, int(room.X)), min(height, int(room.Y)))
		// Only the window manager knows how much room the title bar takes.
		C.glfwMaximizeWindow(C.uintptr_t(imgui.MainViewport().PlatformHandle()))
	}
}
