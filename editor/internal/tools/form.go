package tools

import (
	"diorama/icons"
	"diorama/scene"
)

// Form shows a tool's settings, a row for each call, and changes them as the user does.
type Form interface {
	Number(label, help string, value *float64, r Range)
	// Pair shows two numbers side by side.
	Pair(label, help string, first, second *float64, r Range)
	Check(label, help string, value *bool)
	// Checks shows a few switches side by side, numbered from 1.
	Checks(label, help string, values []bool)
	// List and Icons offer some options, and return the index of the one that is chosen.
	List(label, help string, options []string, current int) int
	Icons(options []Option, current int) int
	// Models lists models, which the user can add from the selection or from the Assets panel.
	Models(models *[]scene.Component)
}

// Range describes a number. Step is its change for each pixel that it is dragged.
type Range struct {
	Unit              string
	Least, Most, Step float64
}

// radiusRange is that of the circle in which a tool works.
var radiusRange = Range{Unit: "m", Least: 0.05, Most: 1000, Step: 0.05}

// Option is one of a row of icons.
type Option struct {
	Label string
	Icon  icons.Icon
}
