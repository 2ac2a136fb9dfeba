package window_test

import (
	"log"
	"testing"

	"diorama/viewport/internal/display"
)

func TestMain(m *testing.M) {
	stop, err := display.Ensure()
	if err != nil {
		log.Fatal("these tests need a display, and Xvfb did not start: ", err)
	}
	defer stop()
	m.Run()
}
