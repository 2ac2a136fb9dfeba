package document

import (
	"errors"

	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Sculpt are the settings of the terrain brush.
type Sculpt struct {
	Mode     scene.BrushMode `json:"mode"`
	Radius   float64         `json:"radius"`
	Strength float64         `json:"strength"`
	// Layer is the one that is painted, from 0 to 3.
	Layer int `json:"layer"`
}

// terrainSpot returns the terrain under a pixel, whatever stands on it. If only is not the root, no other counts.
func (t *Tools) terrainSpot(pixel mgl64.Vec2, only scene.Node) (scene.Node, *spot) {
	d := t.target.doc
	hit, ok := d.World.Pick(picking.Under(t.target.view(), pixel), func(n scene.Node) bool {
		_, isTerrain := scene.Get[scene.Terrain](d.Scene, n)
		return isTerrain && d.Scene.Free(n) && (only.Slot() == 0 || n == only)
	})
	if !ok {
		return scene.Node{}, nil
	}
	return hit.Object.Node(), &spot{hit.Point, mgl64.Vec3{0, 1, 0}}
}

// sculptStroke shapes or paints one terrain for as long as the button is held.
type sculptStroke struct {
	tools *Tools
	tx    *scene.Transaction
	node  scene.Node
	// level is the height at which the stroke began, which flattening aims for.
	level *float64
}

func (t *Tools) newSculptStroke(in Input) gesture {
	n, at := t.terrainSpot(in.Cursor, scene.Node{})
	if at == nil {
		t.outcome.Err = errors.New("there is no unlocked terrain under the cursor")
		return nil
	}
	name := "Sculpt terrain"
	if t.Sculpt.Mode == scene.Paint {
		name = "Paint terrain"
	}
	s := &sculptStroke{tools: t, tx: t.target.doc.Begin(name), node: n}
	in.Seconds = 1.0 / 30
	s.update(in)
	return s
}

func (s *sculptStroke) update(in Input) {
	t, d := s.tools, s.tools.target.doc
	if _, t.cursor = t.terrainSpot(in.Cursor, s.node); t.cursor == nil {
		return
	}
	toLocal, _ := geom.Invert(new(d.Scene.World(s.node)))
	dab := scene.Dab{
		Mode: t.Sculpt.Mode, At: geom.Point(&toLocal, t.cursor.point), Radius: t.Sculpt.Radius * toLocal.Col(0).Len(),
		Strength: min(1, t.Sculpt.Strength*min(in.Seconds, 0.1)*8), Layer: t.Sculpt.Layer,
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

func (s *sculptStroke) end(Input) error { return s.tools.target.doc.Commit(s.tx) }
func (s *sculptStroke) cancel()         { s.tools.target.doc.Cancel(s.tx) }
