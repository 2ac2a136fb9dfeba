// Package native connects the readers, which are pure Go, to the C libraries that a program may have imported.
//
// A crash in C cannot be recovered from, so a library never runs in the program's own process. The program is
// started a second time, with a variable in its environment. There the library's package takes over as it is
// initialised, before main runs, and decodes what arrives on standard input.
package native

import (
	"errors"
	"fmt"
	"sync"
	"time"
)

// Decoder is one C library.
type Decoder struct {
	// name is the format's, and howToGet says what a build needs to read it.
	name, howToGet string
	provided       bool

	mu sync.Mutex
	// process is nil while none is running. It is kept for a moment, since a model has many meshes.
	process *process
	idle    *time.Timer
}

// The libraries.
var (
	// Draco decodes a mesh into the form that draco.h of package draco describes.
	Draco = &Decoder{name: "Draco", howToGet: howToGet("libdraco-dev", "draco")}
	// EXR decodes an image into three floats for each texel, in the machine's byte order.
	EXR = &Decoder{name: "OpenEXR", howToGet: howToGet("libtinyexr-dev", "exr")}
)

func howToGet(debianPackage, goPackage string) string {
	return fmt.Sprintf("install %s and build with ./dev build; a game imports diorama/resources/%s",
		debianPackage, goPackage)
}

const (
	// timeout ends a library that hangs on a damaged file.
	timeout = 2 * time.Minute
	// idleTime is how long a process waits for more work.
	idleTime = 2 * time.Second
)

// Provide makes the library available. Call it from an init function.
// In the process that was started to run this library, it never returns.
func (d *Decoder) Provide(decode func([]byte) ([]byte, error)) {
	d.provided = true
	serveIfAsked(d.name, decode)
}

// Missing returns nil if the program has the library, and otherwise an error that says how to get it.
func (d *Decoder) Missing() error {
	if d.provided {
		return nil
	}
	return fmt.Errorf("this build does not read %s; %s", d.name, d.howToGet)
}

// Decode runs the library on data. memory is the most bytes that decoding an intact file of this kind could need.
// It bounds the result and, on Linux, all that the library allocates.
func (d *Decoder) Decode(data []byte, memory int64) ([]byte, error) {
	if err := d.Missing(); err != nil {
		return nil, err
	}
	if len(data) == 0 {
		return nil, errors.New("it is empty")
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.process == nil {
		started, err := start(d.name)
		if err != nil {
			return nil, fmt.Errorf("the %s decoder did not start: %w", d.name, err)
		}
		d.process = started
		d.idle = time.AfterFunc(idleTime, d.rest)
	}
	d.idle.Stop()
	decoded, err := d.process.ask(data, memory)
	if err != nil {
		// Even a library that survived a damaged file may have overwritten its own memory.
		d.stop()
		return nil, err
	}
	d.idle.Reset(idleTime)
	return decoded, nil
}

// rest ends a process that has had no work for a while.
func (d *Decoder) rest() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stop()
}

func (d *Decoder) stop() {
	if d.process != nil {
		d.process.stop()
		d.process = nil
	}
}
