package document

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Scatter are the settings of the scatter brush.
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

// maxPerDab bounds what one touch of a huge, dense brush adds.
const maxPerDab = 500

// ground keeps the brush from painting on what it paints.
func (t *Tools) ground(n scene.Node) bool {
	return !slices.ContainsFunc(t.target.doc.Scene.Entries(n), func(e scene.Entry) bool {
		switch e.Component.(type) {
		case scene.Model, scene.Prefab, scene.Quad:
			return slices.Contains(t.Models, e.Component)
		}
		return false
	})
}

func (t *Tools) scatterSpot(pixel mgl64.Vec2) *spot {
	hit := t.target.doc.Surface(t.target.pane, pixel, t.ground)
	return &spot{hit.Point, hit.Normal}
}

// scatterStroke paints models into one new group.
type scatterStroke struct {
	tools  *Tools
	tx     *scene.Transaction
	group  scene.Node
	random *rand.Rand
	// dabs are where the brush has been. Each dab fills only what the earlier ones did not cover.
	dabs []mgl64.Vec3
}

func (t *Tools) newScatterStroke(in Input) gesture {
	if len(t.Models) == 0 {
		t.outcome.Err = errors.New("choose the models to scatter first")
		return nil
	}
	for _, c := range t.Models {
		if t.outcome.Err = t.target.doc.mayHold(c); t.outcome.Err != nil {
			return nil
		}
	}
	t.strokes++
	s := &scatterStroke{tools: t, tx: t.target.doc.Begin("Scatter"), random: rand.New(rand.NewPCG(t.strokes, uint64(t.target.doc.Scene.Len())))}
	s.update(in)
	return s
}

func (s *scatterStroke) update(in Input) {
	t, o := s.tools, &s.tools.Scatter
	if len(t.Models) == 0 {
		return
	}
	t.cursor = t.scatterSpot(in.Cursor)
	at := *t.cursor
	if len(s.dabs) > 0 && at.point.Sub(s.dabs[len(s.dabs)-1]).Len() < o.Radius/4 {
		return
	}
	_, onMesh := t.target.doc.World.Pick(picking.Under(t.target.view(), in.Cursor), t.ground)
	u := perpendicular(at.normal)
	for range min(int(o.Density*math.Pi*o.Radius*o.Radius+s.random.Float64()), maxPerDab) {
		sin, cos := math.Sincos(2 * math.Pi * s.random.Float64())
		place := at
		place.point = at.point.Add(u.Mul(cos).Add(at.normal.Cross(u).Mul(sin)).Mul(o.Radius * math.Sqrt(s.random.Float64())))
		if slices.ContainsFunc(s.dabs, func(dab mgl64.Vec3) bool { return dab.Sub(place.point).Len() < o.Radius }) {
			continue
		}
		down := picking.Query{Ray: geom.Ray{Origin: place.point.Add(at.normal.Mul(o.Radius / 2)), Dir: at.normal.Mul(-1)}, Limit: 1.5 * o.Radius}
		if hit, ok := t.target.doc.World.Pick(down, t.ground); ok {
			s.plant(spot{hit.Point, hit.Normal})
		} else if !onMesh {
			s.plant(place)
		}
	}
	s.dabs = append(s.dabs, at.point)
}

func (s *scatterStroke) plant(at spot) {
	d, o := s.tools.target.doc, &s.tools.Scatter
	if s.group.Slot() == 0 {
		s.group = s.tx.Add(scene.Node{}, d.Scene.FreeName("Scatter"), scene.Identity())
	}
	place := scene.At(millimetres(at.point))
	place.Rotation[1] = math.Round((s.random.Float64()-0.5)*o.Turn) + 0
	place.Scale = place.Scale.Mul(multiple(o.MinScale+s.random.Float64()*(o.MaxScale-o.MinScale), 0.01))
	if o.Lean {
		leaning := rotationBetween(mgl64.Vec3{0, 1, 0}, at.normal).Mat4().Mul4(place.Matrix())
		place.Rotation = millimetres(scene.Decompose(leaning, place).Rotation)
	}
	model := s.tools.Models[s.random.IntN(len(s.tools.Models))]
	s.tx.Add(s.group, d.Scene.FreeName(ModelName(model)), place, model)
}

// ModelName returns what to call a node that shows a model or a prefab.
func ModelName(c scene.Component) string {
	switch c := c.(type) {
	case scene.Model:
		if c.Part != "" {
			return c.Part
		}
		return engine.NameOf(string(c.Src))
	case scene.Prefab:
		return engine.NameOf(string(c.Src))
	}
	return c.Element()
}

func (s *scatterStroke) end(Input) error { return s.tools.target.doc.Commit(s.tx) }
func (s *scatterStroke) cancel()         { s.tools.target.doc.Cancel(s.tx) }
