package native

import (
	"bytes"
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"
)

var shouter = &Decoder{name: "Shouter"}

var hoard []byte

func init() {
	if os.Getenv(roleVariable) != "" {
		os.Stdout.WriteString("another package says hello\x00\n")
	}
	shouter.Provide(func(data []byte) ([]byte, error) {
		switch string(data) {
		case "crash":
			panic("a fault")
		case "refuse":
			return nil, errors.New("no")
		case "hoard":
			hoard = make([]byte, 8<<30)
		case "flood":
			return make([]byte, 1<<20), nil
		}
		return bytes.ToUpper(data), nil
	})
}

func TestALibraryThatFailsLeavesTheNextFileAlone(t *testing.T) {
	failures := map[string]string{"crash": "damaged", "refuse": "no", "flood": "far more"}
	if runtime.GOOS == "linux" {
		failures["hoard"] = "damaged"
	}
	for input, want := range failures {
		if _, err := shouter.Decode([]byte(input), 100); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", input, err, want)
		}
		if got, err := shouter.Decode([]byte("fine"), 100); string(got) != "FINE" {
			t.Errorf("after %s: got %q, %v", input, got, err)
		}
	}
}

func TestAMissingLibrarySaysHowToGetIt(t *testing.T) {
	if _, err := Draco.Decode([]byte("DRACO"), 100); err == nil || !strings.Contains(err.Error(), "libdraco-dev") {
		t.Errorf("got %v", err)
	}
}
