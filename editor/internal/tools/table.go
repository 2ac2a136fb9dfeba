package tools

import "diorama/icons"

// Table lists the tools in the order of the toolbar. A new tool is a file with its [Kind], and a line here.
var Table = []Kind{
	selectKind,
	moveKind,
	rotateKind,
	scaleKind,
	measureKind,
	blockKind,
	placeKind,
	scatterKind,
	terrainKind,
	pathKind,
}

// ID names a tool. It is also the id of the command that chooses it, under which users keep their own shortcuts.
type ID string

// Kind describes a tool. Its command, its toolbar button and its line in the status bar are made from this.
type Kind struct {
	ID          ID
	Label, Help string
	Icon        icons.Icon
	// Keys is the default shortcut, such as "Shift+B".
	Keys string
	// Selects says that a click selects, so that a double click may enter a prefab.
	Selects bool
	// New makes the tool. It is made afresh whenever input goes to another document.
	New func() Tool
}
