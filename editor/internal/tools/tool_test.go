package tools_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/icons"
	"diorama/scene"
	"diorama/themes"
)

// pillarTool is a tool that has keys and stages. R turns its ghost. A click stands
// a pillar, and a second gives that its height.
type pillarTool struct {
	rig   *Rig
	turns int
	ghost Pixel
}

func (*pillarTool) TakenKeys() []string { return []string{"R"} }

func (p *pillarTool) Hover(_ *tools.Context, in tools.Input) {
	p.ghost = in.Cursor
	p.turns += strings.Count(in.Typed, "r")
}

func (p *pillarTool) Paint(_ *tools.Context, picture tools.Picture) {
	picture.Label(p.ghost, fmt.Sprint(p.turns, " turns"), picture.Theme.Text)
}

func (p *pillarTool) Press(*tools.Context, tools.Input) (tools.Gesture, error) {
	tx := p.rig.Begin("Pillar")
	return &pillar{doc: p.rig.Document, tx: tx, node: tx.Add(scene.Node{}, "Pillar", scene.Identity())}, nil
}

type pillar struct {
	doc      *document.Document
	tx       *scene.Transaction
	node     scene.Node
	releases int
}

func (p *pillar) Update(in tools.Input) { p.tx.SetTransform(p.node, scene.At(Vec{0, in.Cursor[1], 0})) }
func (p *pillar) End(tools.Input) error { return p.doc.Commit(p.tx) }
func (p *pillar) Cancel()               { p.doc.Cancel(p.tx) }

func (p *pillar) NextStage() bool {
	p.releases++
	return p.releases < 2
}

// withPillars adds the pillar tool to the table, for one test.
func withPillars(r *Rig) {
	usual := tools.Table
	r.T.Cleanup(func() { tools.Table = usual })
	kind := tools.Kind{ID: "tool-pillar", New: func() tools.Tool { return &pillarTool{rig: r} }}
	tools.Table = append(slices.Clip(usual), kind)
}

func TestAToolMayHaveAGhostKeysAndStages(t *testing.T) {
	r := NewRig(t, "")
	withPillars(r)
	r.Tools.Choose("tool-pillar", r.Document)
	for range 2 {
		r.In.Typed = "r"
		r.MoveTo(Pixel{5, 5})
	}
	r.Same("the ghost", r.Paint(overlay.Overlays{}).Labels, []string{"2 turns"})
	r.Same("keys", []bool{r.Tools.TakesKey("R"), r.Tools.TakesKey("W")}, []bool{true, false})

	r.NoStep("Escape between the stages", func() {
		r.Click(Pixel{5, 5})
		r.Escape()
	})
	r.OneStep("Pillar", func() {
		r.Click(Pixel{5, 5})
		r.MoveTo(Pixel{5, 20})
		r.Same("busy between the stages", r.Tools.Busy(), true)
		r.Click(Pixel{5, 30})
	})
	r.At("Pillar", Vec{0, 30, 0})

	r.In.Over = false
	r.Tick()
	r.Same("takes keys away from the pane", r.Tools.TakesKey("R"), false)
}

func TestANewToolJoinsTheMonkey(t *testing.T) {
	m := NewMonkey(t, 0)
	withPillars(m.Rig)
	m.Run(300, []func() error{func() error { m.ChooseTool(); return nil }})
	m.Same("it has stood a pillar", strings.Contains(m.Steps(), "Pillar"), true)
}

// blind is a painter that keeps nothing.
type blind struct{}

func (blind) Line([]Pixel, themes.Colour, float64)  {}
func (blind) Fill([]Pixel, themes.Colour)           {}
func (blind) Disc(Pixel, float64, themes.Colour)    {}
func (blind) Icon(Pixel, icons.Icon, themes.Colour) {}
func (blind) Label(Pixel, string, themes.Colour)    {}

func TestAFrameThatChangesNothingAllocatesNothing(t *testing.T) {
	r := NewRig(t, Element("All", "id='1'", CubeModel,
		`<camera/><light type="spot"/><emitter/><environment/><quad/><body/>`,
		SmallTerrain, `<section src="bus.xml"/><material diffuse="1 0 0"/><property name="me" type="node" node="1"/>`))
	r.Choose("All")
	for _, kind := range tools.Table {
		r.Tools.Choose(kind.ID, r.Document)
		r.MoveTo(Pixel{500, 375})
		allocations := testing.AllocsPerRun(10, func() {
			r.Tools.Handle(r.Document, r.Pane, r.In)
			r.Tools.Paint(r.Document, r.Pane, blind{}, &DarkTheme,
				overlay.Overlays{Icons: true, Radii: true, Colliders: true})
		})
		r.Same(kind.Label, allocations, 0.0)
	}
}
