package engine

import (
	"fmt"
	"slices"
	"strings"
)

// PresentMode says when frames reach the screen.
type PresentMode uint8

// The present modes.
const (
	// VSync waits for the display's refresh.
	VSync PresentMode = iota
	// Immediate presents each frame as soon as it is drawn.
	Immediate
	// FixedRate draws at most at a chosen rate, whatever the display's.
	FixedRate
)

var presentModes = []string{"v-sync", "immediate", "fixed rate"}

func (m PresentMode) String() string { return presentModes[m] }

// MarshalText implements encoding.TextMarshaler.
func (m PresentMode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *PresentMode) UnmarshalText(text []byte) error {
	i := slices.Index(presentModes, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(presentModes, ", "))
	}
	*m = PresentMode(i)
	return nil
}

// Display is where frames go. Submitting a frame and presenting it are separate
// steps, so that the GPU draws while the CPU does the rest of the frame's work.
type Display interface {
	SetVSync(on bool)
	// Flush hands the submitted drawing to the GPU, and does not wait for it.
	Flush()
	// Present shows the frame. It is the last thing that a frame which drew does.
	Present()
}

// PresentMode returns the present mode, and the rate that FixedRate uses.
func (l *Loop) PresentMode() (mode PresentMode, rate int) { return l.mode, l.draws.Frequency }

// SetPresentMode changes the present mode and the fixed rate, from the next frame on.
func (l *Loop) SetPresentMode(mode PresentMode, rate int) {
	l.mode, l.draws.Frequency, l.modeApplied = mode, max(1, rate), false
}
