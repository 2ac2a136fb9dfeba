package tools

import "diorama/editor/internal/edit"

// Snap says what a drag snaps to.
type Snap struct {
	// Steps turns on the three steps. Holding Ctrl does the opposite of it.
	Steps bool    `json:"steps"`
	Move  float64 `json:"move"`
	Angle float64 `json:"angle"`
	Scale float64 `json:"scale"`
	// Surface puts what is moved freely on the surface under the cursor, and Normal stands it up along that.
	Surface bool `json:"surface"`
	Normal  bool `json:"normal"`
	// Vertex drags the selection by one of its vertices onto another's.
	Vertex bool `json:"vertex"`
}

// Options are the tools' settings that last from one run to the next.
type Options struct {
	Snap Snap `json:"snap"`
	// Local turns the gizmo to the active node's axes.
	Local bool `json:"local"`
	// Each turns and scales each node about its own origin, instead of all about their centre.
	Each bool `json:"each"`
	// Enclosed makes a box take only what lies wholly in it.
	Enclosed bool    `json:"enclosed"`
	Scatter  Scatter `json:"scatter"`
	Sculpt   Sculpt  `json:"sculpt"`

	Path   edit.PathStyle `json:"path"`
	Blocks Blocks         `json:"blocks"`

	Navigation Navigation `json:"navigation"`
}

// DefaultOptions returns the settings of a new user.
func DefaultOptions() Options {
	return Options{
		Snap:    Snap{Move: 1, Angle: 15, Scale: 0.1},
		Scatter: defaultScatter,
		Sculpt:  Sculpt{Radius: 6, Strength: 0.5},
		Path:    edit.PathStyle{Smooth: true, Road: true, Width: 4, Grade: true},
		Blocks:  Blocks{Shape: "box", Step: 0.25, Thickness: 0.25, Height: 3},

		Navigation: defaultNavigation,
	}
}
