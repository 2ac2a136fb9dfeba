package scene

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path"
	"strconv"
	"strings"

	"diorama/icons"
	"diorama/resources"
	"diorama/resources/formats"
	"diorama/scene/internal/spline"

	"github.com/go-gl/mathgl/mgl64"
)

// Repeat shows a model or a prefab every so many metres along the [Path] on its node, with its -Z ahead.
type Repeat struct {
	Src     Asset      `field:"src" label:"File" asset:"model or scene" help:"A model or a prefab."`
	Part    string     `field:"part" help:"One object of a model. Empty shows the whole file."`
	Spacing float64    `field:"spacing" unit:"m" min:"0" step:"0.02"`
	Fit     string     `field:"fit" options:"exact,even,between" help:"Even adjusts the spacing so that a copy lands on the end. Between stretches one over each gap instead, as a fence's panels are."`
	Offset  mgl64.Vec3 `field:"offset" unit:"m" min:"-10000" max:"10000" step:"0.02" help:"To the right of the path, above it, and back along it."`
	Turn    float64    `field:"turn" unit:"°" step:"0.5" help:"Turns each copy about its vertical."`
	Scale   mgl64.Vec3 `field:"scale" min:"-10000" max:"10000" step:"0.01"`
	Upright bool       `field:"upright" help:"Keeps each copy level where the path climbs."`
	Ground  bool       `field:"ground" label:"On the ground" help:"Stands each copy on the terrain, instead of at the path's own height."`

	Jitter      float64 `field:"jitter" unit:"m" min:"0" max:"10000" step:"0.01" help:"How far each copy may stray from its place."`
	JitterTurn  float64 `field:"jitter-turn" unit:"°" min:"0" max:"180" step:"0.5" help:"How far each copy may turn either way."`
	JitterScale float64 `field:"jitter-scale" min:"0" max:"0.95" help:"The share by which each copy may be larger or smaller."`
	Seed        int     `field:"seed" min:"0" max:"2147483647" step:"0.1"`

	// row and fault are derived.
	row   *row
	fault string
}

// The ways in which a [Repeat] fits its spacing to its path.
const (
	// FitExact keeps the spacing, and so may stop short of the end.
	FitExact = "exact"
	// FitEven adjusts the spacing so that the last copy is at the end.
	FitEven = "even"
	// FitBetween puts a copy midway along each gap that FitEven leaves. One as long as the spacing fills the gap.
	FitBetween = "between"
)

// MaxCopies is the most copies that one [Repeat] may make.
const MaxCopies = 100_000

// row is where a repeat's copies go. The copies themselves are made only once a world has room for them.
type row struct {
	line   *spline.Curve
	ground grounds
	count  int
	// step is the distance from one copy to the next.
	step float64
}

// NewRepeat returns a repeat of a file every 2 m.
func NewRepeat(src Asset) Repeat {
	return Repeat{Src: src, Spacing: 2, Fit: FitExact, Scale: mgl64.Vec3{1, 1, 1}}
}

func init() {
	registerYielding(NewRepeat(""), Info{
		Icon: icons.Array, Repeats: true,
		Help: "A model or a prefab every so many metres along the node's path.",
	})
}

// Element implements [Component].
func (Repeat) Element() string { return "repeat" }

// Key returns the key of the file that is repeated.
func (r Repeat) Key() resources.Key {
	extension := strings.ToLower(path.Ext(string(r.Src)))
	if (extension == ".xml" || extension == ".scene") && !formats.IsModel(string(r.Src)) {
		return resources.Key{Type: resources.Prefab, Name: string(r.Src)}
	}
	return resources.ModelKey(string(r.Src))
}

// shown returns the component of each copy.
func (r Repeat) shown() Component {
	if r.Key().Type == resources.Prefab {
		return Prefab{Src: r.Src}
	}
	return Model{Src: r.Src, Part: r.Part}
}

// Load implements [Loadable].
func (r Repeat) Load(list *resources.List) { list.Add(r.Key().Type, string(r.Src), 1) }

// Render implements [Renderable]. The copies draw themselves, so it only reports what is wrong.
func (r Repeat) Render(c Canvas) { complain(c, r.fault) }

// Derive implements [Deriver].
func (r Repeat) Derive(at Site) Component {
	var line *spline.Curve
	r.row = nil
	line, r.fault = followedLine(at, r)
	if line == nil || r.Src == "" {
		return r
	}
	if r.Spacing == 0 {
		r.fault = "a repeat needs a spacing of more than 0"
		return r
	}
	line = line.Beside(r.Offset[0])
	count, step := r.divide(line)
	if count > MaxCopies {
		r.fault = fmt.Sprintf("a spacing of %g m along %.0f m would make %.0f copies; the limit is %d",
			r.Spacing, line.Length(), count, MaxCopies)
		return r
	}
	r.row = &row{line: line, count: int(count), step: step}
	if r.Ground {
		r.row.ground = groundAlong(at, line, r.Jitter+math.Abs(r.Offset[2]))
	}
	return r
}

// divide returns the number of copies along a line, and the distance between them.
func (r Repeat) divide(line *spline.Curve) (count, step float64) {
	// Rounding must neither lose the copy at the end of an open line, nor add a second at the start of a closed one.
	const slack = 1e-6
	gaps := line.Length() / r.Spacing
	if r.Fit == FitExact {
		if line.Closed {
			return math.Ceil(gaps - slack), r.Spacing
		}
		return math.Floor(gaps+slack) + 1, r.Spacing
	}
	gaps = max(1, math.Round(gaps))
	if line.Closed || r.Fit == FitBetween {
		return gaps, line.Length() / gaps
	}
	return gaps + 1, line.Length() / gaps
}

// Count returns the number of copies. It is 0 unless the repeat is that of an object in a world.
func (r Repeat) Count() int {
	if r.row == nil {
		return 0
	}
	return r.row.count
}

// Copies returns a node for each copy, in the space of the repeat's node. Their ids depend only on their order
// and on nth, which tells the repeats of one node apart: renew them before adding the tree to a scene.
func (r Repeat) Copies(nth int) Tree {
	name := Storable(r.Part)
	if name == "" {
		file := strings.TrimPrefix(path.Base(string(r.Src)), "builtin:")
		name = strings.TrimSuffix(file, path.Ext(file))
	}
	entries, series := []Entry{{Component: r.shown()}}, "copy "+strconv.Itoa(nth)+" "
	copies := make(Tree, r.Count())
	for i := range copies {
		number := strconv.Itoa(i + 1)
		copies[i] = Record{
			ID: IDFrom(series + number), Parent: -1, Name: name + " " + number,
			Transform: Decompose(r.matrixOf(i), Identity()), Entries: entries,
		}
	}
	return copies
}

// matrixOf returns the matrix of copy i.
func (r Repeat) matrixOf(i int) mgl64.Mat4 {
	// Each copy has random numbers of its own, so that it keeps them when the path grows.
	random := rand.New(rand.NewPCG(uint64(r.Seed), uint64(i)))
	sin, cos := math.Sincos(2 * math.Pi * random.Float64())
	stray := mgl64.Vec3{cos, 0, sin}.Mul(r.Jitter * math.Sqrt(random.Float64()))
	turn := r.Turn + r.JitterTurn*(2*random.Float64()-1)
	size := 1 + r.JitterScale*(2*random.Float64()-1)

	point, ahead, stretch := r.placeOf(i, stray)
	right := spline.RightOf(ahead)
	if r.Upright {
		ahead = mgl64.Vec3{0, 1, 0}.Cross(right)
	}
	point[1] += r.Offset[1]
	frame := mgl64.Mat4FromCols(right.Vec4(0), right.Cross(ahead).Vec4(0), ahead.Mul(-stretch).Vec4(0), point.Vec4(1))
	own := Transform{Rotation: mgl64.Vec3{0, turn, 0}, Scale: r.Scale.Mul(size)}
	return frame.Mul4(own.Matrix())
}

// placeOf returns where copy i stands, the unit vector ahead of it, and how much it is stretched that way.
func (r Repeat) placeOf(i int, stray mgl64.Vec3) (point, ahead mgl64.Vec3, stretch float64) {
	row := r.row
	point, ahead = row.line.At(float64(i) * row.step)
	if r.Fit != FitBetween {
		return row.ground.drop(point.Add(stray).Sub(ahead.Mul(r.Offset[2]))), ahead, 1
	}
	end, _ := row.line.At(float64(i+1) * row.step)
	point, end = row.ground.drop(point.Add(stray)), row.ground.drop(end.Add(stray))
	gap := end.Sub(point)
	middle := point.Add(gap.Mul(0.5))
	if r.Upright {
		gap[1] = 0
	}
	return middle.Sub(gap.Mul(r.Offset[2] / r.Spacing)), spline.Unit(gap, ahead), gap.Len() / r.Spacing
}
