package extract

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/export"
	"diorama/editor/internal/job"
	"diorama/editor/internal/round"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// SplitPlan says how a saved scene's scenery would move into a grid of sections. Cameras, suns, the environment,
// terrain and whatever is larger than a cell stay. Making a plan changes nothing; [SplitPlan.Writing] carries it out.
type SplitPlan struct {
	// Broken has a sentence for each reference that the split would break.
	Broken []string

	source splitSource
	cells  []cell
	// removed are the nodes that leave the scene, each with all that is beneath it.
	removed []scene.ID
	moves   relocation
	// overrides are by the id of their section.
	overrides map[scene.ID][]scene.Entry
}

// splitSource is the document that is to be split, as it was when the split began.
type splitSource struct {
	workspace *document.Workspace
	doc       *document.Document
	file      string
	serial    int
	// size is the side of a cell, in metres.
	size float64
}

// cell is one square of the grid, and the section that it becomes.
type cell struct {
	square
	id      scene.ID
	centre  mgl64.Vec3
	content scene.Tree
}

// square is a cell's place in the grid.
type square struct{ x, z int }

// Sections returns how many sections the split makes.
func (p *SplitPlan) Sections() int { return len(p.cells) }

// PlanningSplit plans a split into cells of size metres on a worker, in a world of its own.
// Its last step, in a frame, calls then with the plan.
func PlanningSplit(
	w *document.Workspace, d *document.Document, size float64, then func(*SplitPlan) error,
) job.Task {
	source, refusal := newSplitSource(w, d, size)
	if refusal != nil {
		return job.Failing(refusal)
	}
	snapshot := export.SnapshotOf(w, d)
	return func(ctx context.Context, progress func(done, total int)) (func() error, error) {
		world, err := snapshot.Load(ctx, progress)
		if err != nil {
			return nil, err
		}
		defer world.Close()
		plan, err := source.plan(world)
		if err != nil {
			return nil, err
		}
		return func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return then(plan)
		}, nil
	}
}

// PlanSplit plans a split in the document's own world, and waits for that to load. It is for a caller with no window.
func PlanSplit(w *document.Workspace, d *document.Document, size float64) (*SplitPlan, error) {
	source, err := newSplitSource(w, d, size)
	if err != nil {
		return nil, err
	}
	if d.Isolated() {
		return nil, errors.New("end the isolation first: only what shows can be measured")
	}
	d.World.Settle()
	return source.plan(d.World)
}

func newSplitSource(w *document.Workspace, d *document.Document, size float64) (splitSource, error) {
	switch {
	case d.File() == "":
		return splitSource{}, errors.New("save the scene first: its sections go in a folder beside it")
	case !(size >= 1 && size <= 1e6):
		return splitSource{}, errors.New("a cell must be from 1 m to 1,000 km across")
	case d.Scene.Editing():
		return splitSource{}, errors.New("finish the edit that is under way first")
	}
	return splitSource{w, d, d.File(), d.Scene.Serial(), size}, nil
}

// plan reads only the world, which has loaded the source's scene or a snapshot of it.
func (source splitSource) plan(w *engine.World) (*SplitPlan, error) {
	s := w.Scene()
	grid := grid{world: w, size: source.size, scenery: map[square][]scene.Node{}, referred: referredIn(s)}
	grid.bound = boundByCuts(s)
	leaving, _ := grid.gather(scene.Node{})
	if len(grid.scenery) == 0 {
		return nil, errors.New("the scene has no scenery that fits in a cell")
	}
	p := &SplitPlan{source: source, moves: relocation{}, overrides: map[scene.ID][]scene.Entry{}}
	for _, n := range leaving {
		p.removed = append(p.removed, s.ID(n))
	}
	byRows := func(a, b square) int { return cmp.Or(a.z-b.z, a.x-b.x) }
	for _, at := range slices.SortedFunc(maps.Keys(grid.scenery), byRows) {
		c := grid.cell(at)
		p.cells = append(p.cells, c)
		p.moves.add(c.content, c.id)
	}
	for _, c := range p.cells {
		p.overrides[c.id] = p.moves.cutLoose(s, c.content, c.id)
	}
	p.Broken = broken(s, func(n scene.Node) scene.ID { return p.moves[s.ID(n)] })
	return p, nil
}

// grid sorts a world's scenery into squares.
type grid struct {
	world   *engine.World
	size    float64
	scenery map[square][]scene.Node
	// referred are the nodes that a reference names.
	referred map[scene.ID]bool
	// bound are the nodes that must stay, to go on cutting or being cut.
	bound map[scene.Node]bool
}

// gather sorts the scenery beneath parent. It looks inside plain groups, and takes anything else whole.
// It returns the nodes that leave the scene, and whether those are all of parent's children.
func (g *grid) gather(parent scene.Node) (leaving []scene.Node, all bool) {
	s := g.world.Scene()
	all = true
	for n := range s.Children(parent) {
		if len(s.Entries(n)) > 0 || hasCut(s, n) {
			if g.take(n) {
				leaving = append(leaving, n)
			} else {
				all = false
			}
			continue
		}
		if s.Hidden(n) {
			all = false
			continue
		}
		// A group goes with its last child, unless it carries something of the user's or is referred to.
		inside, emptied := g.gather(n)
		if emptied && len(inside) > 0 && s.Foreign(n) == nil && !g.referred[s.ID(n)] {
			leaving = append(leaving, n)
		} else {
			leaving, all = append(leaving, inside...), false
		}
	}
	return leaving, all
}

// take puts a node in its square, if it is scenery that fits in one.
func (g *grid) take(n scene.Node) bool {
	box := g.world.Bounds(n)
	if g.bound[n] || !isScenery(g.world.Scene(), n) || max(box.Size()[0], box.Size()[2]) > g.size {
		return false
	}
	at := square{int(math.Floor(box.Centre()[0] / g.size)), int(math.Floor(box.Centre()[2] / g.size))}
	g.scenery[at] = append(g.scenery[at], n)
	return true
}

func (g *grid) cell(at square) cell {
	box := geom.EmptyBox()
	for _, n := range g.scenery[at] {
		box = box.Union(g.world.Bounds(n))
	}
	height := round.Multiple(box.Centre()[1], 1)
	centre := mgl64.Vec3{(float64(at.x) + 0.5) * g.size, height, (float64(at.z) + 0.5) * g.size}
	content := liftInto(g.world.Scene(), g.scenery[at], scene.Node{}, mgl64.Translate3D(centre.Elem()))
	return cell{at, scene.NewID(), centre, content}
}

// isScenery reports whether a node and its descendants show something, and nothing that the whole level needs.
func isScenery(s *scene.Scene, top scene.Node) bool {
	visible := false
	for n := range s.Walk(top) {
		for _, e := range s.Entries(n) {
			switch c := e.Component.(type) {
			case scene.Camera, scene.Environment, scene.Section, scene.Terrain, scene.Grade:
				return false
			case scene.Light:
				if c.Type == scene.Sun {
					return false
				}
				visible = true
			case scene.Renderable, scene.ChildRenderer, scene.Prefab:
				visible = true
			}
		}
	}
	return visible
}
