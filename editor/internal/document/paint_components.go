package document

import (
	"math"

	"diorama/editor/internal/memo"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// maxDrawings is how many of the selected nodes get a drawing. More would only be a tangle.
const maxDrawings = 64

// Tint returns the colour of a component's icon.
func Tint(c scene.Component, theme *themes.Theme) themes.Colour {
	switch c.(type) {
	case scene.Camera:
		return theme.Camera
	case scene.Light, scene.Environment, scene.Emitter:
		return theme.Light
	case scene.Prefab, scene.Section:
		return theme.Prefab
	case scene.Renderable:
		return theme.Model
	}
	return theme.TextDim
}

func (t *Tools) paintMarkers(c *canvas, d *Document) {
	for m := range d.markers(&c.view) {
		n, tint := m.object.Node(), Tint(m.component, c.theme)
		if d.Selection.Covers(n) {
			c.Disc(m.pixel, (markerRadius+2)*t.Scale, c.theme.Outline)
		} else if t.Hovered.Node == n && t.target.doc == d {
			c.Disc(m.pixel, (markerRadius+2)*t.Scale, c.theme.Hover)
		}
		c.Disc(m.pixel, markerRadius*t.Scale, c.theme.Backdrop.Fade(0.85))
		c.Icon(m.pixel, scene.IconOf(m.component), tint)
	}
}

func (d *Document) paintComponents(c *canvas, o Overlays) {
	selected := d.Selection.Nodes()
	for _, n := range selected[max(0, len(selected)-maxDrawings):] {
		if object, ok := d.World.ObjectOf(n); ok && object.Shown() {
			for _, e := range object.Entries() {
				d.paintComponent(c, object, e.Component)
			}
		} else if !ok && d.Scene.Shown(n) {
			d.paintEmpty(c, n)
		}
	}
	if active, ok := d.Selection.Active(); ok && d.Scene.Shown(active) {
		d.paintTags(c, active)
	}
	// The selection's own have been drawn above.
	c.overlays(d.World, o, func(object engine.Object) bool {
		return object.Shown() && (object.Expanded() || !d.Selection.Has(object.Node()))
	})
}

// paintEmpty marks a node that shows nothing. One whose children are all such is drawn as a route through them.
func (d *Document) paintEmpty(c *canvas, n scene.Node) {
	stops := make([]mgl64.Vec3, 0, 64)
	for child := range d.Scene.Children(n) {
		if len(d.Scene.Entries(child)) > 0 || d.Scene.FirstChild(child).Slot() != 0 || len(stops) > 1000 {
			return
		}
		stops = append(stops, d.Scene.World(child).Col(3).Vec3())
	}
	if len(stops) == 0 {
		stops = append(stops, d.Scene.World(n).Col(3).Vec3())
	}
	for i, stop := range stops {
		c.segment(stops[max(i-1, 0)], stop, c.theme.Outline, 2)
		c.point(stop, c.theme.Outline)
	}
}

func (d *Document) paintComponent(c *canvas, object engine.Object, component scene.Component) {
	matrix, colour := object.Matrix(), Tint(component, c.theme)
	pose := geom.Rigid(&matrix)
	origin, forward, up := geom.Origin(&pose), pose.Col(2).Vec3().Mul(-1), pose.Col(1).Vec3()
	// unit is the length of a hundred pixels at the node, for drawings that have no size of their own.
	unit := 100 * c.scale * c.view.PixelSize(max(c.view.Depth(origin), 0))
	switch component := component.(type) {
	case scene.Camera:
		if origin != c.view.Eye() {
			paintFrustum(c, component.View(matrix, 16, 9), min(max(1.5*unit, component.Near), component.Far), colour)
		}
	case scene.Light:
		paintLight(c, component, origin, forward, unit, colour)
	case scene.Emitter:
		paintCone(c, origin, up, component.Spread, max(math.Abs(component.Speed)*component.Life/2, unit/2), colour)
	case scene.Environment:
		if component.Fog > 0 {
			c.circle(origin, mgl64.Vec3{0, 1, 0}, component.Fog, colour, 1.5)
		}
		c.circle(origin, mgl64.Vec3{0, 1, 0}, unit/2, colour, 1.5)
		c.circle(origin, c.view.Forward(), unit/2, colour.Fade(0.5), 1)
	case scene.Quad:
		if component.Billboard == "fixed" {
			c.segment(origin, origin.Sub(forward.Mul(unit/2)), colour, 1.5)
		} else {
			c.circle(origin, mgl64.Vec3{0, 1, 0}, component.Size[0]*matrix.Col(0).Len()/2, colour, 1)
		}
	case scene.Terrain:
		box := d.World.Bounds(object.Node())
		c.loop(colour, box.Corner(0), box.Corner(1), box.Corner(5), box.Corner(4))
	case scene.Section:
		paintSection(c, object, component, 1)
	case scene.Body:
		paintCollider(c, object)
	case scene.Property:
		if other, ok := d.Scene.ByID(component.Node); ok && component.Type == "node" {
			c.segment(origin, d.Scene.World(other).Col(3).Vec3(), c.theme.Accent, 1.5)
			c.point(d.Scene.World(other).Col(3).Vec3(), c.theme.Accent)
		}
	}
}

func paintFrustum(c *canvas, view geom.View, depth float64, colour themes.Colour) {
	near, far := make([]mgl64.Vec3, 0, 4), make([]mgl64.Vec3, 0, 4)
	for _, pixel := range []mgl64.Vec2{{0, 0}, {view.Width, 0}, {view.Width, view.Height}, {0, view.Height}} {
		near, far = append(near, view.Unproject(pixel, 0)), append(far, view.Unproject(pixel, depth))
		c.segment(near[len(near)-1], far[len(far)-1], colour, 1.5)
	}
	c.loop(colour, near...)
	c.loop(colour, far...)
	// A peak on the top edge shows which way is up.
	top := func(x, y float64) mgl64.Vec3 {
		return view.Unproject(mgl64.Vec2{x * view.Width, y * view.Height}, depth)
	}
	c.loop(colour, top(0.4, -0.05), top(0.5, -0.25), top(0.6, -0.05))
}

func paintLight(c *canvas, light scene.Light, origin, forward mgl64.Vec3, unit float64, colour themes.Colour) {
	switch light.Type {
	case scene.Sun:
		u := perpendicular(forward).Mul(unit / 4)
		c.circle(origin, forward, unit/4, colour, 1.5)
		for _, side := range []mgl64.Vec3{u, u.Mul(-1), forward.Cross(u), u.Cross(forward)} {
			c.segment(origin.Add(side), origin.Add(side).Add(forward.Mul(1.5*unit)), colour, 1.5)
		}
	case scene.SpotLight:
		paintCone(c, origin, forward, light.Angle/2, light.Range, colour)
	default:
		for axis := range 3 {
			c.circle(origin, mgl64.Ident3().Col(axis), light.Range, colour.Fade(0.7), 1)
		}
	}
}

func paintCone(c *canvas, tip, axis mgl64.Vec3, halfAngle, length float64, colour themes.Colour) {
	sin, cos := math.Sincos(mgl64.DegToRad(halfAngle))
	centre, u := tip.Add(axis.Mul(length*cos)), perpendicular(axis).Mul(length*sin)
	c.circle(centre, axis, length*sin, colour, 1.5)
	for _, side := range []mgl64.Vec3{u, u.Mul(-1), axis.Cross(u), u.Cross(axis)} {
		c.segment(tip, centre.Add(side), colour, 1.5)
	}
}

// StateColour returns the colour that stands for a section's state.
func StateColour(state engine.SectionState, theme *themes.Theme) themes.Colour {
	return [...]themes.Colour{engine.Unloaded: theme.TextDim, engine.Loading: theme.Warning, engine.Loaded: theme.Success, engine.Broken: theme.Error}[state]
}

func paintSection(c *canvas, object engine.Object, section scene.Section, strength float64) {
	origin, state, up := object.Matrix().Col(3).Vec3(), object.SectionState(), mgl64.Vec3{0, 1, 0}
	colour := StateColour(state, c.theme)
	c.circle(origin, up, section.Load, colour.Fade(strength), 2)
	c.circle(origin, up, max(section.Load, section.Unload), colour.Fade(strength/2), 1)
	if at, ok := c.view.Project(origin); ok {
		c.Label(at.Add(mgl64.Vec2{markerRadius + 5, -markerRadius + 2}.Mul(c.scale)), memo.Join(object.Name(), ": ", state.String()), colour)
	}
}

func paintCollider(c *canvas, object engine.Object) {
	lines, known := c.colliders[object]
	if !known {
		if lines = engine.ColliderLines(object); c.colliders == nil {
			c.colliders = map[engine.Object][][2]mgl64.Vec3{}
		}
		c.colliders[object] = lines
	}
	for _, line := range lines {
		c.segment(line[0], line[1], c.theme.Success.Fade(0.9), 1)
	}
}
