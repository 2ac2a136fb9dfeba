package main

import "diorama/editor/internal/demo/generate/kit"

// The whole level shares these paints: that holds its look together, and its models share materials.
var (
	livery  = kit.Paint{Name: "Livery", Colour: 0xe5483b, Gloss: 40}
	glass   = kit.Paint{Name: "Glass", Colour: 0x24486b, Gloss: 128}
	steel   = kit.Paint{Name: "Steel", Colour: 0xc4cbd2, Gloss: 60}
	chrome  = kit.Paint{Name: "Chrome", Colour: 0xe8eef2, Gloss: 128}
	lamplit = kit.Paint{Name: "Lamplight", Colour: 0x554422, Glow: 0xffe2a0}

	cream  = kit.Paint{Name: "Cream", Colour: 0xf3e7cf}
	white  = kit.Paint{Name: "White", Colour: 0xf1f0ea}
	red    = kit.Paint{Name: "Red", Colour: 0xc94335}
	orange = kit.Paint{Name: "Orange", Colour: 0xf28a30}
	yellow = kit.Paint{Name: "Yellow", Colour: 0xf5c242}
	teal   = kit.Paint{Name: "Teal", Colour: 0x2a8f94}
	pink   = kit.Paint{Name: "Pink", Colour: 0xee8fa8}

	plaster = kit.Paint{Name: "Plaster", Colour: 0xf3e7cf}
	rubber  = kit.Paint{Name: "Rubber", Colour: 0x2b2d34}
	slate   = kit.Paint{Name: "Slate", Colour: 0x4a5565}
	asphalt = kit.Paint{Name: "Asphalt", Colour: 0x5d626e}
	stone   = kit.Paint{Name: "Stone", Colour: 0xa9a59f}
	timber  = kit.Paint{Name: "Timber", Colour: 0xd2a263}
	bark    = kit.Paint{Name: "Bark", Colour: 0x835a3b}
	needles = kit.Paint{Name: "Needles", Colour: 0x2f7d55}
	leaves  = kit.Paint{Name: "Leaves", Colour: 0x5ea845}
	shrub   = kit.Paint{Name: "Shrub", Colour: 0x3f944f}
	autumn  = kit.Paint{Name: "Autumn", Colour: 0xeca23a}
	crag    = kit.Paint{Name: "Crag", Colour: 0x4f6a9e}
	snow    = kit.Paint{Name: "Snow", Colour: 0xf4f4f8, Glow: 0x585c66}
	vapour  = kit.Paint{Name: "Vapour", Colour: 0xb8b0a8, Glow: 0xc4c4d0}

	bricks  = kit.Paint{Name: "Bricks", Colour: 0xffffff, Texture: "../textures/bricks.png", Tile: 2.4}
	tiles   = kit.Paint{Name: "Tiles", Colour: 0xd9623f, Texture: "../textures/tiles.png", Tile: 2}
	roofing = kit.Paint{Name: "Roofing", Colour: 0x35949a, Texture: "../textures/tiles.png", Tile: 2.6}
	paving  = kit.Paint{Name: "Paving", Colour: 0xffffff, Texture: "../textures/paving.png", Tile: 8}
)
