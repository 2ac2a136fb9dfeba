package edit

import (
	"errors"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// PathStyle says what a new path makes.
type PathStyle struct {
	Smooth bool `json:"smooth"`
	Road   bool `json:"road"`
	// Width is the road's, and the distance between the fences even if there is no road.
	Width  float64    `json:"width"`
	Grade  bool       `json:"grade"`
	Fences FenceSides `json:"fences"`
}

// MaxRoadWidth is the most that the Width of a [PathStyle] may be.
const MaxRoadWidth = 500

// FenceSides says where a path has fences.
type FenceSides int

// The choices of [FenceSides].
const (
	NoFence FenceSides = iota
	FenceOnLeft
	FenceOnRight
	FenceOnBothSides
	FenceAlongPath
)

// verge is the gap between a road and its fence.
const verge = 0.6

// offsets returns how far to the right of the path each fence runs, beside a road of some width.
func (sides FenceSides) offsets(width float64) []float64 {
	right := round.Billionths(width/2 + verge)
	switch sides {
	case FenceOnLeft:
		return []float64{-right}
	case FenceOnRight:
		return []float64{right}
	case FenceOnBothSides:
		return []float64{-right, right}
	case FenceAlongPath:
		return []float64{0}
	}
	return nil
}

// SelectedPaths returns the paths that are selected, or have a selected point.
func SelectedPaths(d *document.Document) (paths []scene.Node) {
	for _, n := range d.Selection.Nodes() {
		if path, ok := document.PathOf(d.Scene, n); ok && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// AddPath adds a path with one point, at a place in the world. Its fences are made of some models,
// or with none of plain posts and rails.
func AddPath(
	d *document.Document, tx *scene.Transaction, at mgl64.Vec3, style PathStyle, fence []scene.Component,
) scene.Node {
	name, components := "Path", []scene.Component{scene.Path{Smooth: style.Smooth}}
	if style.Grade {
		components = append(components, gradeFor(d, style.Width))
	}
	if style.Road {
		road := scene.NewSweep()
		road.Width, road.Height, road.Ground, road.Material = style.Width, 0.08, !style.Grade, "road"
		asphalt := scene.Material{Name: road.Material, Diffuse: &scene.Colour{0.32, 0.33, 0.36}}
		name, components = "Road", append(components, road, asphalt)
	} else if style.Fences != NoFence {
		name = "Fence"
	}
	path := tx.Add(scene.Node{}, d.Scene.FreeName(name), scene.At(round.Millimetres(at)), components...)
	addFences(d, tx, path, style.Fences.offsets(style.Width), fence)
	AddPoint(d, tx, path, scene.Node{}, at)
	return path
}

// gradeFor returns a grade that holds a road and its fences. Ground is level only from one of a terrain's
// heights to the next, so a coarse terrain needs a wider one.
func gradeFor(d *document.Document, roadWidth float64) scene.Grade {
	margin := 1.5
	for o, terrain := range engine.Each[scene.Terrain](d.World) {
		cell := terrain.Size / float64(terrain.Resolution-1) * o.Matrix().Col(0).Len()
		margin = max(margin, min(math.Ceil(math.Sqrt2*cell*2)/2, 20))
	}
	return scene.Grade{Width: roadWidth + 2*margin, Falloff: max(6, 2*margin)}
}

// AddPoint adds a point to a path, at a place in the world, before the point next or else last.
func AddPoint(d *document.Document, tx *scene.Transaction, path, next scene.Node, at mgl64.Vec3) scene.Node {
	record := scene.NewRecord(d.Scene.FreeName("Point"), scene.At(inPath(d.Scene, path, at)))
	if added := tx.Insert(scene.Tree{record}, path, next); len(added) > 0 {
		return added[0]
	}
	return scene.Node{}
}

// MovePoint moves a path's point to a place in the world.
func MovePoint(s *scene.Scene, tx *scene.Transaction, point scene.Node, to mgl64.Vec3) {
	place := s.Transform(point)
	place.Position = inPath(s, s.Parent(point), to)
	tx.SetTransform(point, place)
}

// inPath returns a place of the world in a path's own space.
func inPath(s *scene.Scene, path scene.Node, at mgl64.Vec3) mgl64.Vec3 {
	into, _ := geom.Invert(new(s.World(path)))
	return round.Millimetres(geom.Point(&into, at))
}

// RemovePoint removes a point, and selects its neighbour. A path that would be left with one point goes too.
func RemovePoint(d *document.Document, point scene.Node) error {
	s := d.Scene
	path, neighbour := s.Parent(point), s.Previous(point)
	if !s.Has(neighbour) {
		neighbour = s.Next(point)
	}
	return d.Edit("Delete point", func(tx *scene.Transaction) {
		tx.Remove(point)
		if s.FirstChild(path) == s.LastChild(path) {
			tx.Remove(path)
		} else {
			d.Selection.Set(neighbour)
		}
	})
}

// SetClosed closes or opens some paths.
func SetClosed(d *document.Document, paths []scene.Node, closed bool) error {
	step := "Open path"
	if closed {
		step = "Close path"
	}
	return d.Edit(step, func(tx *scene.Transaction) {
		for _, n := range paths {
			index := document.EntryIndex(d.Scene.Entries(n), scene.TypeOf(scene.Path{}), 0)
			path, _ := scene.Get[scene.Path](d.Scene, n)
			path.Closed = closed
			tx.SetComponent(n, index, path)
		}
	})
}

// AddFences gives each selected path a fence on each side of its widest sweep, or along it if it has none.
// The fence is made of some models, or with none of plain posts and rails.
func AddFences(d *document.Document, fence []scene.Component) error {
	paths := SelectedPaths(d)
	if len(paths) == 0 {
		return errors.New("select a path to fence")
	}
	return d.Edit("Add fences", func(tx *scene.Transaction) {
		for _, path := range paths {
			sides, width := FenceAlongPath, 0.0
			for _, e := range d.Scene.Entries(path) {
				if sweep, ok := e.Component.(scene.Sweep); ok {
					sides, width = FenceOnBothSides, max(width, sweep.Width)
				}
			}
			addFences(d, tx, path, sides.offsets(width), fence)
		}
	})
}

// addFences adds to a path a fence at each offset to its right.
func addFences(
	d *document.Document, tx *scene.Transaction, path scene.Node, offsets []float64, fence []scene.Component,
) {
	if len(offsets) == 0 {
		return
	}
	if len(fence) == 0 {
		// Posts and rails take a material with no name. It goes before the others, so that they win.
		entries := slices.Clone(d.Scene.Entries(path))
		timber := scene.Entry{Component: scene.Material{Diffuse: &scene.Colour{0.62, 0.47, 0.31}}}
		first := slices.IndexFunc(entries, isMaterial)
		if first < 0 {
			first = len(entries)
		}
		tx.SetEntries(path, slices.Insert(entries, first, timber))
		for _, right := range offsets {
			addPlainFence(tx, path, right)
		}
	}
	for _, model := range fence {
		tx.Fail(d.MayHold(model))
		repeat := repeatOf(d, model)
		for _, right := range offsets {
			repeat.Offset[0] = right
			tx.AddComponent(path, repeat)
		}
	}
}

func addPlainFence(tx *scene.Transaction, path scene.Node, right float64) {
	posts := scene.NewRepeat(scene.Cube)
	posts.Fit, posts.Upright, posts.Ground = scene.FitEven, true, true
	posts.Offset, posts.Scale = mgl64.Vec3{right, 0.5, 0}, mgl64.Vec3{0.14, 1.2, 0.14}
	tx.AddComponent(path, posts)
	for _, above := range []float64{0.4, 0.85} {
		rail := scene.NewSweep()
		rail.Width, rail.Height, rail.Offset = 0.05, 0.12, mgl64.Vec2{right, above}
		rail.Ground, rail.Material = true, "rail"
		tx.AddComponent(path, rail)
	}
}

// repeatOf returns a repeat that makes a fence of a model or prefab, judged by its shape:
// a long, thin one is a panel that fills each gap, and any other is a post.
func repeatOf(d *document.Document, model scene.Component) scene.Repeat {
	repeat := scene.NewRepeat(scene.Asset(document.InstanceSource(model)))
	if m, ok := model.(scene.Model); ok {
		repeat.Src, repeat.Part = m.Src, m.Part
	}
	repeat.Fit, repeat.Upright, repeat.Ground = scene.FitEven, true, true
	bounds := boundsOfModel(d, model)
	size, centre := round.Millimetres(bounds.Size()), round.Millimetres(bounds.Centre())
	length, thickness := max(size[0], size[2]), min(size[0], size[2])
	// One that is centred on its origin would be half buried.
	if math.Abs(centre[1]) < size[1]/10 {
		repeat.Offset[1] = round.Millimetres(bounds.Min.Mul(-1))[1]
	}
	if length <= 2*thickness {
		repeat.Spacing = max(repeat.Spacing, math.Ceil(1.5*length))
		return repeat
	}
	repeat.Fit, repeat.Upright, repeat.Spacing, repeat.Offset[2] = scene.FitBetween, false, length, 0-centre[2]
	if size[0] > size[2] {
		repeat.Turn, repeat.Offset[2] = 90, centre[0]
	}
	return repeat
}

// boundsOfModel loads a model or a prefab, and returns its bounds. Those of one that shows nothing are a point.
func boundsOfModel(d *document.Document, model scene.Component) geom.Box {
	alone := scene.New(&scene.File{Nodes: scene.Tree{scene.NewRecord("", scene.Identity(), model)}})
	w := engine.NewWorld(d.World.Library(), alone, "")
	defer w.Close()
	w.Settle()
	return w.Bounds(scene.Node{})
}
