package tools

import (
	"errors"

	"diorama/geom"
	"diorama/icons"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// TerrainTool shapes and paints terrain.
const TerrainTool ID = "tool-terrain"

var terrainKind = Kind{
	ID: TerrainTool, Label: "Sculpt Terrain", Icon: icons.Terrain, Keys: "T",
	Help: "Drag on a terrain to shape or paint it. Shift smooths, and Ctrl lowers.",
	New:  func() Tool { return &terrainTool{} },
}

// Sculpt are the settings of the terrain brush.
type Sculpt struct {
	Mode     scene.BrushMode `json:"mode"`
	Radius   float64         `json:"radius"`
	Strength float64         `json:"strength"`
	// Layer is the one that is painted, from 0 to 3.
	Layer int `json:"layer"`
}

// terrainSpot returns the terrain under a pixel, whatever stands on it. If only is not the root, no other counts.
func (c *Context) terrainSpot(pixel mgl64.Vec2, only scene.Node) (scene.Node, *spot) {
	d := c.doc
	hit, ok := d.World.Pick(picking.Under(c.view(), pixel), func(n scene.Node) bool {
		_, isTerrain := scene.Get[scene.Terrain](d.Scene, n)
		return isTerrain && d.Scene.Free(n) && (only.Slot() == 0 || n == only)
	})
	if !ok {
		return scene.Node{}, nil
	}
	return hit.Object.Node(), &spot{hit.Point, mgl64.Vec3{0, 1, 0}}
}

type terrainTool struct{ cursor *spot }

func (t *terrainTool) Hover(c *Context, in Input) {
	t.cursor = nil
	if in.Over {
		_, t.cursor = c.terrainSpot(in.Cursor, scene.Node{})
	}
}

func (t *terrainTool) Paint(c *Context, p Picture) { t.cursor.paint(p, c.Sculpt.Radius) }

func (t *terrainTool) Press(c *Context, in Input) (Gesture, error) {
	n, at := c.terrainSpot(in.Cursor, scene.Node{})
	if at == nil {
		return nil, errors.New("there is no unlocked terrain under the cursor")
	}
	name := "Sculpt terrain"
	if c.Sculpt.Mode == scene.Paint {
		name = "Paint terrain"
	}
	s := &sculptStroke{c: c, tool: t, tx: c.doc.Begin(name), node: n}
	in.Seconds = 1.0 / 30
	s.Update(in)
	return s, nil
}

// sculptStroke shapes or paints one terrain for as long as the button is held.
type sculptStroke struct {
	c    *Context
	tool *terrainTool
	tx   *scene.Transaction
	node scene.Node
	// level is the height at which the stroke began, which flattening aims for.
	level *float64
}

func (s *sculptStroke) Update(in Input) {
	c, d := s.c, s.c.doc
	if _, s.tool.cursor = c.terrainSpot(in.Cursor, s.node); s.tool.cursor == nil {
		return
	}
	toLocal, _ := geom.Invert(new(d.Scene.World(s.node)))
	dab := scene.Dab{
		Mode: c.Sculpt.Mode, At: geom.Point(&toLocal, s.tool.cursor.point), Radius: c.Sculpt.Radius * toLocal.Col(0).Len(),
		Strength: min(1, c.Sculpt.Strength*min(in.Seconds, 0.1)*8), Layer: c.Sculpt.Layer,
	}
	if s.level == nil {
		s.level = new(dab.At[1])
	}
	switch dab.Level = *s.level; {
	case in.Shift:
		dab.Mode = scene.Smooth
	case in.Ctrl && dab.Mode == scene.Raise:
		dab.Mode = scene.Lower
	case in.Ctrl && dab.Mode == scene.Lower:
		dab.Mode = scene.Raise
	}
	// Smoothing and painting come to an end by themselves. Raising does not, so it goes slower.
	if dab.Mode == scene.Raise || dab.Mode == scene.Lower {
		dab.Strength /= 4
	}
	for i, e := range d.Scene.Entries(s.node) {
		if terrain, ok := e.Component.(scene.Terrain); ok {
			s.tx.SetComponent(s.node, i, terrain.Sculpted(d.World.Library().Manager, dab))
		}
	}
}

func (s *sculptStroke) Moving() bool    { return true }
func (s *sculptStroke) End(Input) error { return s.c.doc.Commit(s.tx) }
func (s *sculptStroke) Cancel()         { s.c.doc.Cancel(s.tx) }
