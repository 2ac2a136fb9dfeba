package tools

import (
	"errors"

	"diorama/editor/internal/document"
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

// Sculpt are the settings of the terrain tool.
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
		return isTerrain && !d.Scene.IsInner(n) && d.Free(n) && (only.Slot() == 0 || n == only)
	})
	if !ok {
		return scene.Node{}, nil
	}
	return hit.Object.Node(), &spot{hit.Point, mgl64.Vec3{0, 1, 0}}
}

type terrainTool struct{ cursor *spot }

var sculptModes = []Option{
	scene.Raise:   {"Raise", icons.Raise},
	scene.Lower:   {"Lower", icons.Lower},
	scene.Smooth:  {"Smooth", icons.Smooth},
	scene.Flatten: {"Flatten", icons.Flatten},
	scene.Paint:   {"Paint", icons.Paint},
}

var layerNames = []string{"1 (grass)", "2 (earth)", "3 (rock)", "4 (sand)"}

func (*terrainTool) Configure(c *Context, form Form) {
	o := &c.Sculpt
	o.Mode = scene.BrushMode(form.Icons(sculptModes, int(o.Mode)))
	form.Number("Radius", "", &o.Radius, radiusRange)
	form.Number("Strength", "", &o.Strength, Range{"", 0.01, 1, 0.005})
	if o.Mode == scene.Paint {
		o.Layer = form.List("Layer", "The terrain's inspector gives each its texture.", layerNames, o.Layer)
	}
}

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
	s := &sculptStroke{c: c, tool: t, tx: c.doc.Begin(name), node: n, last: in.Cursor}
	s.level = s.local(at.point)[1]
	in.Seconds = clickSeconds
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
	level float64
	// last is where the cursor was in the frame before.
	last mgl64.Vec2
}

// clickSeconds is how long a click counts for. Passing over the ground does about as much, however fast.
const clickSeconds = 1.0 / 30

func (s *sculptStroke) toLocal() mgl64.Mat4 {
	matrix, _ := geom.Invert(new(s.c.doc.Scene.World(s.node)))
	return matrix
}

func (s *sculptStroke) local(p mgl64.Vec3) mgl64.Vec3 { return geom.Point(new(s.toLocal()), p) }

func (s *sculptStroke) find(pixel mgl64.Vec2) *spot {
	_, at := s.c.terrainSpot(pixel, s.node)
	return at
}

func (s *sculptStroke) Update(in Input) {
	d, options := s.c.doc, &s.c.Sculpt
	footprints := trail{find: s.find, spacing: options.Radius / 4}.follow(s.last, in.Cursor)
	s.last, s.tool.cursor = in.Cursor, s.find(in.Cursor)

	entries := d.Scene.Entries(s.node)
	index := document.EntryIndex(entries, scene.TypeOf(scene.Terrain{}), 0)
	if index < 0 || len(footprints) == 0 {
		return
	}
	terrain := entries[index].Component.(scene.Terrain)
	dab := scene.Dab{Mode: s.mode(in), Level: s.level, Layer: options.Layer}
	dab.Radius = options.Radius * s.toLocal().Col(0).Len()
	for _, f := range footprints {
		// The frame's time is shared out, and the way counts too, so the sum is the same at any frame rate.
		seconds := min(in.Seconds, 0.1)/float64(len(footprints)) + clickSeconds*f.stride/options.Radius
		dab.At, dab.Strength = s.local(f.point), min(1, 8*options.Strength*seconds)
		// Smoothing and painting come to an end by themselves. Raising does not, so it goes slower.
		if dab.Mode == scene.Raise || dab.Mode == scene.Lower {
			dab.Strength /= 4
		}
		terrain = terrain.Sculpted(d.World.Library().Manager, dab)
	}
	s.tx.SetComponent(s.node, index, terrain)
}

// mode returns the chosen mode, as Shift and Ctrl change it.
func (s *sculptStroke) mode(in Input) scene.BrushMode {
	chosen := s.c.Sculpt.Mode
	switch {
	case in.Shift:
		return scene.Smooth
	case in.Ctrl && chosen == scene.Raise:
		return scene.Lower
	case in.Ctrl && chosen == scene.Lower:
		return scene.Raise
	}
	return chosen
}

func (s *sculptStroke) Moving() bool    { return true }
func (s *sculptStroke) End(Input) error { return s.c.doc.Commit(s.tx) }
func (s *sculptStroke) Cancel()         { s.c.doc.Cancel(s.tx) }
