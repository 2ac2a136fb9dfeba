package window

/*
#include <stdint.h>

// GLFW is linked in by cimgui-go, which has no Go names for these, and gives the window as a number.
extern int glfwInit(void);
extern void glfwWindowHint(int hint, int value);
extern void glfwMaximizeWindow(uintptr_t window);
extern void *glfwSetWindowRefreshCallback(uintptr_t window, void *callback);
*/
import "C"

import "github.com/AllenDang/cimgui-go/imgui"

// scaleToMonitor is GLFW's number for the hint that a window's size is to grow with the display's scale.
const scaleToMonitor = 0x0002200C

// growWithDisplay makes the next window larger by the display's scale. It changes nothing on macOS,
// whose sizes are not in pixels.
func growWithDisplay() {
	// GLFW takes hints only once it has started. If it cannot start, giu tries again and says why.
	if C.glfwInit() != 0 {
		C.glfwWindowHint(scaleToMonitor, 1)
	}
}

// fit keeps a window within the screen's free area. Its size is given for a scale of 1.
func (w *Window) fit(width, height int) {
	monitors := imgui.CurrentPlatformIO().Monitors()
	if monitors.Size == 0 {
		return
	}
	room := monitors.Data.WorkSize()
	width, height = int(float64(width)*w.Scale()), int(float64(height)*w.Scale())
	if int(room.X) > width && int(room.Y) > height {
		return
	}
	// macOS asks for a picture while it resizes, and the backend would draw one with no GL context and no fonts.
	window := C.uintptr_t(imgui.MainViewport().PlatformHandle())
	refresh := C.glfwSetWindowRefreshCallback(window, nil)
	defer C.glfwSetWindowRefreshCallback(window, refresh)
	w.master.SetSize(min(width, int(room.X)), min(height, int(room.Y)))
	// Only the window manager knows how much room the title bar takes.
	C.glfwMaximizeWindow(window)
}
