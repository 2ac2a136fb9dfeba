package themes

// Builtin returns the themes that ship with the editor, the default first.
func Builtin() []Theme { return []Theme{Dark(), light(), highContrast()} }

// Dark returns the default theme: blue-grey with a blue accent.
func Dark() Theme {
	return Theme{
		Name: "Dark",

		Backdrop:    rgb(0x14171d),
		Panel:       rgb(0x20252e),
		Popup:       rgb(0x262c37),
		Field:       rgb(0x161a21),
		FieldHover:  rgb(0x2a313d),
		Button:      rgb(0x303846),
		ButtonHover: rgb(0x3a4455),
		Header:      rgb(0x2b323f),
		Border:      rgb(0x363e4d),
		Selection:   rgb(0x27416b),

		Text:     rgb(0xe3e8f0),
		TextDim:  rgb(0xa9b4c6),
		Accent:   rgb(0x74b0ff),
		OnAccent: rgb(0x0c1626),
		Error:    rgb(0xff9494),
		Warning:  rgb(0xf2c266),
		Success:  rgb(0x74d39b),

		AxisX: rgb(0xf9707b),
		AxisY: rgb(0x8fd14f),
		AxisZ: rgb(0x5ca4ff),

		SkyTop:    rgb(0x272e3a),
		SkyBottom: rgb(0x434c5c),
		Grid:      rgb(0x8590a3),
		Outline:   rgb(0xff9e2c),
		Hover:     rgb(0xbfdcff),

		Camera: rgb(0xc9a8ff),
		Light:  rgb(0xf7d774),
		Model:  rgb(0x6fd6cd),
		Prefab: rgb(0x8ab8ff),

		Rounding:    4,
		BorderWidth: 0,
	}
}

// light returns a theme of dark text on near-white panels.
func light() Theme {
	return Theme{
		Name: "Light",

		Backdrop:    rgb(0xdde2ea),
		Panel:       rgb(0xf5f7fa),
		Popup:       rgb(0xffffff),
		Field:       rgb(0xffffff),
		FieldHover:  rgb(0xebf0f8),
		Button:      rgb(0xe3e8f0),
		ButtonHover: rgb(0xd3dbe7),
		Header:      rgb(0xe6eaf1),
		Border:      rgb(0xc3cbd8),
		Selection:   rgb(0xcddff9),

		Text:     rgb(0x1b2230),
		TextDim:  rgb(0x505b6d),
		Accent:   rgb(0x175ac2),
		OnAccent: rgb(0xffffff),
		Error:    rgb(0xb4222a),
		Warning:  rgb(0x825200),
		Success:  rgb(0x176b3a),

		AxisX: rgb(0xc9283a),
		AxisY: rgb(0x2a7513),
		AxisZ: rgb(0x1a62d6),

		SkyTop:    rgb(0xc5d4e8),
		SkyBottom: rgb(0xeceff3),
		Grid:      rgb(0x7b8698),
		Outline:   rgb(0xc74e00),
		Hover:     rgb(0x007a8c),

		Camera: rgb(0x7540c4),
		Light:  rgb(0x7d5900),
		Model:  rgb(0x096a6b),
		Prefab: rgb(0x1d5abd),

		Rounding:    4,
		BorderWidth: 1,
	}
}

// highContrast returns a black theme with bright borders, whose text has a
// contrast of at least 7:1.
func highContrast() Theme {
	return Theme{
		Name: "High contrast",

		Backdrop:    rgb(0x000000),
		Panel:       rgb(0x000000),
		Popup:       rgb(0x0a0a0a),
		Field:       rgb(0x000000),
		FieldHover:  rgb(0x1f1f1f),
		Button:      rgb(0x141414),
		ButtonHover: rgb(0x2b2b2b),
		Header:      rgb(0x1f1f1f),
		Border:      rgb(0xc8c8c8),
		Selection:   rgb(0x002a66),

		Text:     rgb(0xffffff),
		TextDim:  rgb(0xd4d4d4),
		Accent:   rgb(0x7fd0ff),
		OnAccent: rgb(0x000000),
		Error:    rgb(0xffadad),
		Warning:  rgb(0xffe14d),
		Success:  rgb(0x7dffa6),

		AxisX: rgb(0xff9c9c),
		AxisY: rgb(0x86f53d),
		AxisZ: rgb(0x94c4ff),

		SkyTop:    rgb(0x000000),
		SkyBottom: rgb(0x141414),
		Grid:      rgb(0xa0a0a0),
		Outline:   rgb(0xffa51f),
		Hover:     rgb(0x4dffff),

		Camera: rgb(0xdfbfff),
		Light:  rgb(0xffe97a),
		Model:  rgb(0x6bf5e6),
		Prefab: rgb(0xa3cdff),

		Rounding:    2,
		BorderWidth: 1,
	}
}
