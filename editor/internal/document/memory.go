package document

import "runtime/debug"

// largeScene is the number of nodes from which opening a scene leaves tens of megabytes over.
const largeScene = 20_000

// returnLeftovers hands back to the system, once, the memory that reading a large scene needed. That is half as
// much again as the scene keeps. Go would hold it for minutes, while the graphics driver asks for memory of its own.
func (d *Document) returnLeftovers() {
	if d.returnedLeftovers || d.World.Busy() {
		return
	}
	d.returnedLeftovers = true
	if d.Scene.Len() >= largeScene {
		go debug.FreeOSMemory()
	}
}
