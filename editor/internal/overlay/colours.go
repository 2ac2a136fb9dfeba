package overlay

import (
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"
	"diorama/themes"
)

// Tint returns the colour of a component's icon and guides. Most go by the icon,
// so a game's component that borrows a camera's icon has a camera's colour.
func Tint(c scene.Component, theme *themes.Theme) themes.Colour {
	t := scene.TypeOf(c)
	switch c.(type) {
	case scene.Start:
		return theme.Success
	case scene.Trigger:
		return theme.Warning
	case scene.Declared:
		if t.Declaration.Colour == nil {
			return theme.Accent
		}
		return opaque(*t.Declaration.Colour)
	}
	switch t.Icon {
	case icons.Camera:
		return theme.Camera
	case icons.Bulb, icons.Environment, icons.Emitter:
		return theme.Light
	case icons.Prefab, icons.Section:
		return theme.Prefab
	}
	if _, drawn := c.(scene.Renderable); drawn {
		return theme.Model
	}
	return theme.TextDim
}

func opaque(c scene.Colour) themes.Colour {
	return themes.Colour{R: uint8(c[0] * 255), G: uint8(c[1] * 255), B: uint8(c[2] * 255), A: 255}
}

// StateColour returns the colour that stands for a section's state.
func StateColour(state engine.SectionState, theme *themes.Theme) themes.Colour {
	switch state {
	case engine.Loading:
		return theme.Warning
	case engine.Loaded:
		return theme.Success
	case engine.Broken:
		return theme.Error
	}
	return theme.TextDim
}
