package document

import (
	"cmp"
	"path"

	"diorama/editor/internal/memo"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// maxTags is how many tags one node shows.
const maxTags = 6

// paintTags lists, under a node, its materials and properties, which have no shape to draw.
func (d *Document) paintTags(c *canvas, n scene.Node) {
	at, ok := c.view.Project(d.Scene.World(n).Col(3).Vec3())
	at, shown := at.Add(mgl64.Vec2{-40, 60}.Mul(c.scale)), 0
	for _, e := range d.Scene.Entries(n) {
		text, dot := d.tag(e.Component, c.theme)
		if text == "" || !ok || shown == maxTags {
			continue
		}
		centre := at.Add(mgl64.Vec2{-11, 11}.Mul(c.scale))
		c.Disc(centre, 8*c.scale, c.theme.Backdrop)
		c.Disc(centre, 6*c.scale, dot)
		c.Label(at, text, c.theme.Text)
		at[1], shown = at[1]+24*c.scale, shown+1
	}
}

var propertyText = memo.Func(func(p scene.Property) string {
	field := scene.TypeOf(p).Field(p.Type)
	return field.Format(field.Get(p))
})

// tag returns the text of a component's tag, or "", and the colour of the dot before it.
func (d *Document) tag(c scene.Component, theme *themes.Theme) (string, themes.Colour) {
	swatch := func(c scene.Colour) themes.Colour {
		return themes.Colour{R: uint8(c[0] * 255), G: uint8(c[1] * 255), B: uint8(c[2] * 255), A: 255}
	}
	switch c := c.(type) {
	case scene.Material:
		if c.Diffuse != nil {
			return cmp.Or(c.Name, "All materials"), swatch(*c.Diffuse)
		}
		return cmp.Or(c.Name, "All materials"), theme.TextDim
	case scene.Property:
		value, dot := propertyText(c), theme.Accent
		if target, ok := d.Scene.ByID(c.Node); ok && c.Type == "node" {
			value = d.Label(target)
		} else if c.Type == "file" && c.File != "" {
			value = path.Base(value)
		} else if c.Type == "colour" {
			dot = swatch(c.Colour)
		}
		return memo.Join(c.Name, " = ", value), dot
	}
	return "", themes.Colour{}
}
