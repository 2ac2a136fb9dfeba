package engine_test

import (
	"io/fs"
	"testing"

	"diorama/engine"
	"diorama/resources"
)

type panickingFS struct{}

func (panickingFS) Open(string) (fs.File, error) { panic("a fault") }

func TestAPanicWhileOpeningIsAnError(t *testing.T) {
	opening := engine.NewLibrary(resources.Options{FS: panickingFS{}}).Open("level.xml")
	defer opening.Close()
	const want = "level.xml: could not be read: a fault"
	if _, err := opening.Scene(); err == nil || err.Error() != want {
		t.Errorf("the error is %v, want %s", err, want)
	}
}
