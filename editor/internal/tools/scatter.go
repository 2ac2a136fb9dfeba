package tools

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"diorama/editor/internal/direction"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/round"
	"diorama/engine"
	"diorama/geom"
	"diorama/icons"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// ScatterTool paints models on surfaces.
const ScatterTool ID = "tool-scatter"

var scatterKind = Kind{
	ID: ScatterTool, Label: "Scatter", Icon: icons.Scatter, Keys: "B",
	Help: "Drag to paint the chosen models on any surface.",
	New:  func() Tool { return &scatterTool{} },
}

// Scatter are the settings of the scatter tool.
type Scatter struct {
	Radius float64 `json:"radius"`
	// Density is in objects a square metre.
	Density float64 `json:"density"`
	// Turn is the range of the random turn about the vertical, in degrees.
	Turn     float64 `json:"turn"`
	MinScale float64 `json:"min_scale"`
	MaxScale float64 `json:"max_scale"`
	// Lean stands each object along the surface's normal.
	Lean bool `json:"lean"`
}

// maxPerDab bounds what one dab adds, however large and dense.
const maxPerDab = 500

// ground reports whether models may be scattered on a node: not if it shows one of them itself.
func (c *Context) ground(n scene.Node) bool {
	return !slices.ContainsFunc(c.doc.Scene.Entries(c.doc.Outermost(n)), func(e scene.Entry) bool {
		switch e.Component.(type) {
		case scene.Model, scene.Prefab, scene.Quad:
			return slices.Contains(c.Models, e.Component)
		}
		return false
	})
}

func (c *Context) scatterSpot(pixel mgl64.Vec2) *spot {
	hit := c.doc.Views.Surface(c.pane, pixel, c.ground)
	return &spot{hit.Point, hit.Normal}
}

type scatterTool struct {
	cursor *spot
	// strokes counts them, so that each has a pattern of its own.
	strokes uint64
}

// Prepare takes the selection's models, if none have been chosen.
func (*scatterTool) Prepare(c *Context, d *document.Document) {
	if len(c.Models) == 0 {
		c.Models = edit.SelectedModels(d)
	}
}

func (*scatterTool) Configure(c *Context, form Form) {
	o := &c.Scatter
	form.Number("Radius", "", &o.Radius, radiusRange)
	form.Number("Density", "Objects on a square metre.", &o.Density, Range{"/m²", 0.001, 100, 0.005})
	form.Number("Turn", "How far each may be turned about the vertical.", &o.Turn, Range{"°", 0, 360, 1})
	form.Pair("Scale", "The least and the most.", &o.MinScale, &o.MaxScale, Range{"", 0.01, 100, 0.01})
	form.Check("Lean", "Stands each along the surface's normal.", &o.Lean)
	form.Models(&c.Models)
}

func (t *scatterTool) Hover(c *Context, in Input) {
	t.cursor = nil
	if in.Over {
		t.cursor = c.scatterSpot(in.Cursor)
	}
}

func (t *scatterTool) Paint(c *Context, p Picture) { t.cursor.paint(p, c.Scatter.Radius) }

func (t *scatterTool) Press(c *Context, in Input) (Gesture, error) {
	if len(c.Models) == 0 {
		return nil, errors.New("choose the models to scatter first")
	}
	for _, model := range c.Models {
		if err := c.doc.MayHold(model); err != nil {
			return nil, err
		}
	}
	t.strokes++
	random := rand.New(rand.NewPCG(t.strokes, uint64(c.doc.Scene.Len())))
	s := &scatterStroke{c: c, tool: t, tx: c.doc.Begin("Scatter"), random: random, last: in.Cursor}
	s.Update(in)
	return s, nil
}

// scatterStroke paints models into one new group.
type scatterStroke struct {
	c      *Context
	tool   *scatterTool
	tx     *scene.Transaction
	group  scene.Node
	random *rand.Rand
	// dabs are where the stroke has been. Each dab fills only what the earlier ones did not cover.
	dabs []mgl64.Vec3
	// last is where the cursor was in the frame before.
	last mgl64.Vec2
}

func (s *scatterStroke) Update(in Input) {
	c := s.c
	if len(c.Models) == 0 {
		return
	}
	for _, f := range (trail{find: c.scatterSpot, spacing: c.Scatter.Radius / 4}).follow(s.last, in.Cursor) {
		if len(s.dabs) == 0 || f.point.Sub(s.dabs[len(s.dabs)-1]).Len() >= c.Scatter.Radius/4 {
			s.dab(f)
		}
	}
	s.last, s.tool.cursor = in.Cursor, c.scatterSpot(in.Cursor)
}

// dab plants models within the radius of a footprint, where no earlier dab has reached.
func (s *scatterStroke) dab(at footprint) {
	c, radius := s.c, s.c.Scatter.Radius
	_, onMesh := c.doc.World.Pick(picking.Under(c.view(), at.pixel), c.ground)
	across := direction.Perpendicular(at.normal)
	ahead := at.normal.Cross(across)
	// The random part rounds up or down, so that a sparse stroke still has its density.
	count := int(c.Scatter.Density*math.Pi*radius*radius + s.random.Float64())
	for range min(count, maxPerDab) {
		sin, cos := math.Sincos(2 * math.Pi * s.random.Float64())
		distance := radius * math.Sqrt(s.random.Float64())
		point := at.point.Add(across.Mul(cos).Add(ahead.Mul(sin)).Mul(distance))
		if slices.ContainsFunc(s.dabs, func(dab mgl64.Vec3) bool { return dab.Sub(point).Len() < radius }) {
			continue
		}
		down := geom.Ray{Origin: point.Add(at.normal.Mul(radius / 2)), Dir: at.normal.Mul(-1)}
		if hit, ok := c.doc.World.Pick(picking.Query{Ray: down, Limit: 1.5 * radius}, c.ground); ok {
			s.plant(spot{hit.Point, hit.Normal})
		} else if !onMesh {
			s.plant(spot{point, at.normal})
		}
	}
	s.dabs = append(s.dabs, at.point)
}

func (s *scatterStroke) plant(at spot) {
	d, o := s.c.doc, &s.c.Scatter
	if s.group.Slot() == 0 {
		s.group = s.tx.Add(scene.Node{}, d.Scene.FreeName("Scatter"), scene.Identity())
	}
	place := scene.At(round.Millimetres(at.point))
	place.Rotation[1] = math.Round((s.random.Float64()-0.5)*o.Turn) + 0
	place.Scale = place.Scale.Mul(round.Multiple(o.MinScale+s.random.Float64()*(o.MaxScale-o.MinScale), 0.01))
	if o.Lean {
		leaning := direction.Turn(mgl64.Vec3{0, 1, 0}, at.normal).Mat4().Mul4(place.Matrix())
		place.Rotation = round.Millimetres(scene.Decompose(leaning, place).Rotation)
	}
	model := s.c.Models[s.random.IntN(len(s.c.Models))]
	s.tx.Add(s.group, d.Scene.FreeName(ModelName(model)), place, model)
}

// nameOf is remembered, because the tool's settings list its models in every frame.
var nameOf = memo.Func(engine.NameOf)

// ModelName returns what to call a node that shows a model or a prefab.
func ModelName(c scene.Component) string {
	switch c := c.(type) {
	case scene.Model:
		if c.Part != "" {
			return c.Part
		}
		return nameOf(string(c.Src))
	case scene.Prefab:
		return nameOf(string(c.Src))
	}
	return c.Element()
}

func (s *scatterStroke) End(Input) error { return s.c.doc.Commit(s.tx) }
func (s *scatterStroke) Cancel()         { s.c.doc.Cancel(s.tx) }
