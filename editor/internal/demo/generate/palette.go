package main

import "diorama/editor/internal/demo/generate/kit"

// The whole level shares these paints: that holds its look together, and its models share materials.
var (
	livery  = kit.Paint{Name: "Livery", Colour: 0xe5483b, Gloss: 40}
	cream   = kit.Paint{Name: "Cream", Colour: 0xf7edd8}
	white   = kit.Paint{Name: "White", Colour: 0xf6f5f0}
	glass   = kit.Paint{Name: "Glass", Colour: 0x2b4a66, Gloss: 128}
	rubber  = kit.Paint{Name: "Rubber", Colour: 0x2b2d34}
	steel   = kit.Paint{Name: "Steel", Colour: 0xc4cbd2, Gloss: 60}
	slate   = kit.Paint{Name: "Slate", Colour: 0x4a5565}
	lamplit = kit.Paint{Name: "Lamplight", Colour: 0x554422, Glow: 0xffe9b0}
	red     = kit.Paint{Name: "Red", Colour: 0xcf4436}
	orange  = kit.Paint{Name: "Orange", Colour: 0xf28a30}
	yellow  = kit.Paint{Name: "Yellow", Colour: 0xf7c440}
	teal    = kit.Paint{Name: "Teal", Colour: 0x2a8f94}
	timber  = kit.Paint{Name: "Timber", Colour: 0xc99a5f}
	bark    = kit.Paint{Name: "Bark", Colour: 0x7d5639}
)
