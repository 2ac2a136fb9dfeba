package overlay

import (
	"path"

	"diorama/editor/internal/document"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// maxTags is how many tags one node shows.
const maxTags = 6

// tag is a line under the active node, for something that has no shape to draw.
type tag struct {
	text string
	// colour is that of the dot before the text. If it is nil, the theme gives one.
	colour   *scene.Colour
	hasValue bool
}

// tags keeps the active node's tags, so that a frame which changes nothing formats nothing.
type tags struct {
	list []tag
	of   tagSource
}

type tagSource struct {
	document     int
	node         scene.Node
	scene, world int
}

// restart empties the list and returns true, unless the list is still that of a node as it is now.
func (t *tags) restart(d *document.Document, n scene.Node) bool {
	now := tagSource{d.Number, n, d.Scene.Revision(), d.World.Revision()}
	if t.of == now {
		return false
	}
	t.list, t.of = t.list[:0], now
	return true
}

func (t *tags) add(added tag) {
	if len(t.list) < maxTags {
		t.list = append(t.list, added)
	}
}

func (g *guide) Tag(title string, colour *scene.Colour) {
	if g.collectTags {
		g.canvas.tags.add(tag{text: title, colour: colour})
	}
}

func (g *guide) TagField(title, name string) {
	if !g.collectTags {
		return
	}
	field := scene.TypeOf(g.component).Field(name)
	if field == nil {
		g.Tag(title, nil)
		return
	}
	value := field.Get(g.component)
	text, added := field.Format(value), tag{hasValue: true}
	switch field.Kind {
	case scene.ReferenceKind, scene.AddressKind:
		if target, ok := g.doc.At(g.object.Address().Instance().Join(value.Target())); ok {
			text = g.doc.PathLabel(target)
		}
	case scene.AssetKind:
		if value.Text != "" {
			text = path.Base(text)
		}
	case scene.ColourKind:
		added.colour = new(scene.Colour(value.Vector))
	}
	added.text = title + " = " + text
	g.canvas.tags.add(added)
}

// paintTags lists the tags under a point of the world.
func (c *Canvas) paintTags(origin mgl64.Vec3) {
	at, visible := c.View.Project(origin)
	if !visible {
		return
	}
	at = at.Add(mgl64.Vec2{-40, 60}.Mul(c.Scale))
	for _, t := range c.tags.list {
		centre := at.Add(mgl64.Vec2{-11, 11}.Mul(c.Scale))
		c.Disc(centre, 8*c.Scale, c.Theme.Backdrop)
		c.Disc(centre, 6*c.Scale, t.dot(c.Theme))
		c.Label(at, t.text, c.Theme.Text)
		at[1] += 24 * c.Scale
	}
}

func (t tag) dot(theme *themes.Theme) themes.Colour {
	switch {
	case t.colour != nil:
		return opaque(*t.colour)
	case t.hasValue:
		return theme.Accent
	}
	return theme.TextDim
}
