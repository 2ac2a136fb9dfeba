package viewport

import "github.com/go-gl/gl/v4.1-core/gl"

// portionSize is the number of indices that software OpenGL is given at a time.
const portionSize = 3 * 30_000

// backlog hands a frame to software OpenGL in portions. That driver sets triangles up on the calling thread, and
// keeps them all until it is told to fill them on its other threads. With portions, both go on at once,
// and the triangles of a heavy frame do not take a hundred megabytes.
type backlog struct {
	// indices counts those of the portion in hand.
	indices int
	// previous is the fence after the portion before it, or 0.
	previous uintptr
}

// add counts indices that have been drawn, and ends the portion if it is full.
func (b *backlog) add(indices int) {
	b.indices += indices
	if b.indices < portionSize {
		return
	}
	fence := gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
	gl.Flush()
	if b.previous != 0 {
		gl.ClientWaitSync(b.previous, 0, gl.TIMEOUT_IGNORED)
		gl.DeleteSync(b.previous)
	}
	*b = backlog{previous: fence}
}
