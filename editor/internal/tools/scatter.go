package tools

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"diorama/editor/internal/direction"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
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
	Help: "Drag to paint the chosen models on any surface. Shift erases.",
	New:  func() Tool { return &scatterTool{} },
}

// Scatter are the settings of the scatter tool.
type Scatter struct {
	Radius float64 `json:"radius"`
	// Density is in objects a square metre.
	Density float64 `json:"density"`
	// Spacing is the least distance between two of the models, whichever strokes painted them.
	Spacing float64 `json:"spacing"`
	// Turn is the range of the random turn about the vertical, in degrees.
	Turn     float64 `json:"turn"`
	MinScale float64 `json:"min_scale"`
	MaxScale float64 `json:"max_scale"`
	// Lean stands each object along the surface's normal.
	Lean bool `json:"lean"`
	// OffSlopes keeps off what is steeper than MaxSlope, in degrees.
	OffSlopes bool    `json:"off_slopes"`
	MaxSlope  float64 `json:"max_slope"`
	// OffRoads keeps off the sweeps and grades of paths, and OffLayers off each layer of a terrain.
	OffRoads  bool    `json:"off_roads"`
	OffLayers [4]bool `json:"off_layers"`
}

var defaultScatter = Scatter{
	Radius: 3, Density: 0.3, Spacing: 1, Turn: 360, MinScale: 0.8, MaxScale: 1.2, MaxSlope: 35, OffRoads: true,
}

var spacingRange = Range{Unit: "m", Most: 1000, Step: 0.02}

// maxPerDab bounds what one dab adds, however large and dense.
const maxPerDab = 500

func (c *Context) scatterSpot(pixel mgl64.Vec2) *spot {
	hit := c.doc.Views.Surface(c.pane, pixel, c.ground)
	return &spot{hit.Point, hit.Normal}
}

type scatterTool struct {
	cursor *spot
	// strokes counts them, so that each has a pattern of its own.
	strokes uint64
	// lastGroup is the group that the last stroke added to, or 0.
	lastGroup scene.ID
}

// target returns the group that a stroke adds to: the selected one, or the last stroke's, or the first that the
// tool has made in this scene. It returns the root if a new one is needed.
func (t *scatterTool) target(c *Context) scene.Node {
	d := c.doc
	usable := func(n scene.Node) bool { return edit.IsGroup(d, n) && d.Selectable(n) }
	if n, ok := d.Selection.Active(); ok && usable(n) {
		return n
	}
	if n, ok := d.Scene.ByID(t.lastGroup); ok && usable(n) {
		return n
	}
	for n := range d.Scene.All() {
		if edit.IsScatterGroup(d, n) && usable(n) {
			return n
		}
	}
	return scene.Node{}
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
	form.Number("Spacing", "The least distance between two. It limits the density.", &o.Spacing, spacingRange)
	form.Number("Turn", "How far each may be turned about the vertical.", &o.Turn, Range{"°", 0, 360, 1})
	form.Pair("Scale", "The least and the most.", &o.MinScale, &o.MaxScale, Range{"", 0.01, 100, 0.01})
	form.Check("Lean", "Stands each along the surface's normal.", &o.Lean)
	form.Check("Off slopes", "Keeps off what is too steep.", &o.OffSlopes)
	if o.OffSlopes {
		form.Number("Steepest", "", &o.MaxSlope, Range{"°", 0, 90, 0.5})
	}
	form.Check("Off roads", "Keeps off the roads and the graded ground of paths.", &o.OffRoads)
	form.Checks("Off layers", "Keeps off these layers of a terrain: grass, earth, rock and sand.", o.OffLayers[:])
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
	if in.Shift {
		return newScatterErasing(c, t, in), nil
	}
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
	s.group = t.target(c)
	if s.group.Slot() != 0 {
		t.lastGroup = c.doc.Scene.ID(s.group)
	}
	s.earlier, s.spaced = newPointCells(c.Scatter.Radius), newPointCells(c.Scatter.Spacing)
	for n := range c.doc.Scene.All() {
		if c.scatters(n) {
			origin := c.doc.Scene.World(n).Col(3).Vec3()
			s.earlier.add(origin)
			s.spaced.add(origin)
		}
	}
	s.Update(in)
	return s, nil
}

// scatterStroke paints models into one group.
type scatterStroke struct {
	c      *Context
	tool   *scatterTool
	tx     *scene.Transaction
	group  scene.Node
	random *rand.Rand
	// earlier are the copies of the models that were there before the stroke. spaced has the stroke's own too.
	earlier, spaced pointCells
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
	// Going over the same ground again only makes up what it lacks.
	count -= s.earlier.near(at.point)
	for range min(count, maxPerDab) {
		sin, cos := math.Sincos(2 * math.Pi * s.random.Float64())
		distance := radius * math.Sqrt(s.random.Float64())
		point := at.point.Add(across.Mul(cos).Add(ahead.Mul(sin)).Mul(distance))
		if slices.ContainsFunc(s.dabs, func(dab mgl64.Vec3) bool { return dab.Sub(point).Len() < radius }) {
			continue
		}
		down := geom.Ray{Origin: point.Add(at.normal.Mul(radius / 2)), Dir: at.normal.Mul(-1)}
		query := picking.Query{Ray: down, Limit: 1.5 * radius}
		if hit, ok := c.doc.World.Pick(query, c.ground); ok {
			s.plant(hit, query)
		} else if !onMesh {
			s.plant(engine.Hit{Point: point, Normal: at.normal}, query)
		}
	}
	s.dabs = append(s.dabs, at.point)
}

// plant adds a model where a query has hit, unless the settings forbid the place or another is too near.
func (s *scatterStroke) plant(at engine.Hit, query picking.Query) {
	d, o := s.c.doc, &s.c.Scatter
	if s.spaced.near(round.Millimetres(at.Point)) > 0 || s.c.keepsOff(at, query) {
		return
	}
	s.spaced.add(round.Millimetres(at.Point))
	if s.group.Slot() == 0 {
		s.group = s.tx.Add(scene.Node{}, d.Scene.FreeName(edit.ScatterGroupName), scene.Identity())
		s.tool.lastGroup = d.Scene.ID(s.group)
	}
	place := scene.At(round.Millimetres(at.Point))
	place.Rotation[1] = math.Round((s.random.Float64()-0.5)*o.Turn) + 0
	place.Scale = place.Scale.Mul(round.Multiple(o.MinScale+s.random.Float64()*(o.MaxScale-o.MinScale), 0.01))
	if o.Lean {
		leaning := direction.Turn(mgl64.Vec3{0, 1, 0}, at.Normal).Mat4().Mul4(place.Matrix())
		place.Rotation = round.Millimetres(scene.Decompose(leaning, place).Rotation)
	}
	model := s.c.Models[s.random.IntN(len(s.c.Models))]
	n := s.tx.Add(s.group, d.Scene.FreeName(edit.ModelName(model)), place, model)
	if d.Scene.Has(n) && d.Scene.World(s.group) != mgl64.Ident4() {
		edit.Place(d, s.tx, n, new(edit.PoseOf(d, n)), place.Matrix())
	}
}

func (s *scatterStroke) End(Input) error { return s.c.doc.Commit(s.tx) }
func (s *scatterStroke) Cancel()         { s.c.doc.Cancel(s.tx) }
