package document

import "runtime/debug"

// largeScene is the number of nodes from which opening a scene leaves tens of megabytes over.
const largeScene = 20_000

// returnLeftovers hands back to the system, once, the memory that reading a large scene needed. That is half as
// much again as the scene keeps. Package leftovers waits until the editor rests, which is too late to lower the
// peak: the graphics driver asks for memory of its own in the first frames.
func (d *Document) returnLeftovers() {
	if d.returnedLeftovers || d.World.Busy() {
		return
	}
	d.returnedLeftovers = true
	if d.Scene.Len() >= largeScene {
		go debug.FreeOSMemory()
	}
}
