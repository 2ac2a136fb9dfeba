package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// pathNode returns a node named Path, whose points are named P0, P1 and so on.
func pathNode(components string, points ...string) string {
	text := `<node name="Path">` + components
	for i, p := range points {
		text += fmt.Sprintf(`<node name="P%d" position=%q/>`, i, p)
	}
	return text + "</node>"
}

const (
	posts = `<repeat src="builtin:cube"/>`
	hills = `<node name="Land"><terrain size="128" resolution="129" source="noise" height="8"/></node>`
)

// copies returns the matrices of the objects that show a model, along X and then Z.
func (r *worldRig) copies() (matrices []mgl64.Mat4) {
	for o := range engine.Each[scene.Model](r.World) {
		matrices = append(matrices, o.Matrix())
	}
	slices.SortFunc(matrices, func(a, b mgl64.Mat4) int {
		return slices.Compare([]float64{a[12], a[14]}, []float64{b[12], b[14]})
	})
	return matrices
}

func (r *worldRig) copyPlaces() (places []string) {
	for _, m := range r.copies() {
		places = append(places, fmt.Sprintf("%.4g %.4g %.4g", m[12], m[13], m[14]))
	}
	return places
}

// heightAt returns the height of the topmost surface at a place, and the name of what a click there selects.
func (r *worldRig) heightAt(x, z float64) (float64, string) {
	down := geom.Ray{Origin: mgl64.Vec3{x, 100, z}, Dir: mgl64.Vec3{0, -1, 0}}
	hit, ok := r.Pick(picking.Query{Ray: down, Limit: 200}, nil)
	if !ok {
		return math.NaN(), ""
	}
	return math.Round(hit.Point[1]*1000) / 1000, hit.Object.Name()
}

func (r *worldRig) movePoint(name string, to mgl64.Vec3) {
	r.edit(func(tx *scene.Transaction) { tx.SetTransform(r.node(name), scene.At(to)) })
}

func TestRepeatsAreSpacedAlongThePath(t *testing.T) {
	straight, square := []string{"0 0 0", "5 0 0"}, []string{"0 0 0", "2 0 0", "2 0 2", "0 0 2"}
	for _, c := range []struct {
		path, repeat string
		points       []string
		want         string
	}{
		{``, `spacing="2.5"`, straight, "0 0 0; 2.5 0 0; 5 0 0"},
		{``, `spacing="2"`, straight, "0 0 0; 2 0 0; 4 0 0"},
		{``, `spacing="9"`, straight, "0 0 0"},
		{``, `spacing="2.2" fit="even"`, straight, "0 0 0; 2.5 0 0; 5 0 0"},
		{``, `spacing="2.2" fit="between"`, straight, "1.25 0 0; 3.75 0 0"},
		{``, `spacing="5" offset="3 1 0.5"`, straight, "-0.5 1 3; 4.5 1 3"},
		{``, `spacing="0.1"`, []string{"0 0 0", "0.3 0 0"}, "0 0 0; 0.1 0 0; 0.2 0 0; 0.3 0 0"},
		{`smooth="false" closed="true"`, `spacing="2"`, square, "0 0 0; 0 0 2; 2 0 0; 2 0 2"},
		{`smooth="false" closed="true"`, `spacing="4" offset="-1 0 0"`, square, "-1 0 -1; -1 0 3; 3 0 -1; 3 0 3"},
	} {
		components := fmt.Sprintf(`<path %s/><repeat src="builtin:cube" %s/>`, c.path, c.repeat)
		r := settledWorld(t, texts{"main.xml": pathNode(components, c.points...)})
		same(t, components, strings.Join(r.copyPlaces(), "; "), c.want)
		same(t, "problems", messagesOf(r.World), nil)
	}
}

func TestCopiesFaceAlongThePath(t *testing.T) {
	for repeat, want := range map[string]mgl64.Vec3{
		``:                          {0.8, 0.6, 0},
		`upright="true"`:            {1, 0, 0},
		`upright="true" turn="90"`:  {0, 0, -1},
		`fit="between" spacing="4"`: {1, 0.75, 0},
	} {
		components := `<path/><repeat src="builtin:cube" ` + repeat + `/>`
		r := settledWorld(t, texts{"main.xml": pathNode(components, "0 0 0", "4 3 0")})
		if got := r.copies()[0].Col(2).Vec3().Mul(-1); got.Sub(want).Len() > 1e-9 {
			t.Errorf("%s: -Z is %v, want %v", repeat, got, want)
		}
	}
}

func TestJitterFollowsItsSeed(t *testing.T) {
	jittered := func(seed int) []mgl64.Mat4 {
		repeat := fmt.Sprintf(`<repeat src="builtin:cube" jitter="0.5" jitter-turn="30" seed="%d"/>`, seed)
		return settledWorld(t, texts{"main.xml": pathNode("<path/>"+repeat, "0 0 0", "40 0 0")}).copies()
	}
	same(t, "the same seed", jittered(1), jittered(1))
	same(t, "another seed", slices.Equal(jittered(1), jittered(2)), false)
	for i, m := range jittered(1) {
		if stray := geom.Origin(&m).Sub(mgl64.Vec3{2 * float64(i), 0, 0}).Len(); stray == 0 || stray > 0.5 {
			t.Errorf("copy %d strays by %v", i, stray)
		}
	}
}

func TestMovingAPointKeepsTheCopiesThatStay(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml": pathNode(`<path/><repeat src="post.xml"/>`, "0 0 0", "4 0 0"),
		"post.xml": line("Post", "0 1 0", `<model src="builtin:cube"/>`),
	})
	first, _ := r.Find("post 1")
	r.movePoint("P1", mgl64.Vec3{0, 0, 6})
	same(t, "longer", r.copyPlaces(), []string{"0 1 0", "0 1 2", "0 1 4", "0 1 6"})
	r.movePoint("P1", mgl64.Vec3{2, 0, 0})
	same(t, "shorter", r.copyPlaces(), []string{"0 1 0", "2 1 0"})
	same(t, "the first copy is the same object", first.Valid(), true)
	r.change("post.xml", line("Post", "0 3 0", `<model src="builtin:cube"/>`))
	same(t, "reloaded", r.copyPlaces(), []string{"0 3 0", "2 3 0"})
	_, picked := r.heightAt(2, 0)
	same(t, "picked", picked, "Path")
	same(t, "nodes in the scene", r.Scene().Len(), 3)
}

func TestASweepIsPickedAndTakesAMaterial(t *testing.T) {
	components := `<path/><sweep material="road"/><material name="road" diffuse="1 0 0"/>`
	r := settledWorld(t, texts{"main.xml": pathNode(components, "0 1 0", "10 1 0")})
	height, picked := r.heightAt(5, 1.9)
	same(t, "height", height, 1)
	same(t, "picked", picked, "Path")
	same(t, "area", r.Measure().Area, 40)
	same(t, "red", r.shadingOf("Path").Diffuse[1], 0)
	r.movePoint("P1", mgl64.Vec3{20, 1, 0})
	same(t, "area after a move", r.Measure().Area, 80)
}

func TestAGradeShapesTheTerrainAndNotItsSculpting(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": hills + pathNode(`<path/><grade/>`, "-40 12 0", "40 12 0")})
	stored, _ := scene.Get[scene.Terrain](r.Scene(), r.node("Land"))
	isNatural := func(x, z float64) bool {
		height, _ := r.heightAt(x, z)
		return math.Abs(height-stored.HeightAt(x, z)) < 1e-3
	}
	height, _ := r.heightAt(10, 2.5)
	same(t, "on the bed", height, 12)
	same(t, "natural on the bank and beyond", []bool{isNatural(10, 5), isNatural(10, 7)}, []bool{false, true})
	r.edit(func(tx *scene.Transaction) { tx.SetTransform(r.node("Land"), scene.At(mgl64.Vec3{3, -5, 7})) })
	height, _ = r.heightAt(10, 2.5)
	same(t, "after the terrain moved", height, 12)
	r.edit(func(tx *scene.Transaction) {
		tx.SetTransform(r.node("Land"), scene.Identity())
		tx.SetHidden(r.node("Path"), true)
	})
	same(t, "natural under a hidden path", isNatural(10, 0), true)
}

func TestPathsWorkAcrossFiles(t *testing.T) {
	sculpted := scene.NewTerrain().Sculpted(nil, scene.Dab{Mode: scene.Raise, Radius: 40, Strength: 1})
	road := `<path/><sweep height="0.5"/><grade width="10"/>
		<repeat src="builtin:cube" spacing="20" offset="4 0 0" ground="true"/>
		<repeat src="builtin:cube" spacing="99" offset="-20 0 0" ground="true"/>`
	for _, element := range []string{"prefab", "section"} {
		r := settledWorld(t, texts{
			"main.xml": line("Land", "0 0 0", "<"+element+` src="land.xml"/>`) +
				line("Road", "0 2 0", "<"+element+` src="road.xml"/>`),
			"land.xml":  `<node><terrain file="l.terrain"/></node>`,
			"l.terrain": string(sculpted.EncodeSculpting()),
			"road.xml":  pathNode(road, "0 1 0", "20 1 0"),
		})
		onRoad, _ := r.heightAt(10, 0)
		onVerge, _ := r.heightAt(10, 3)
		same(t, "heights", []float64{onRoad, onVerge}, []float64{3.5, 3})
		onHill := fmt.Sprintf("0 %.4g -20", sculpted.HeightAt(0, -20))
		same(t, "copies", r.copyPlaces(), []string{onHill, "0 3 4", "20 3 4"})
		same(t, "on the path", r.OnPath(mgl64.Vec3{10, 50, 4.9}, 0), true)
		same(t, "beside it", r.OnPath(mgl64.Vec3{10, 0, 5.1}, 0), false)
		same(t, "within a margin", r.OnPath(mgl64.Vec3{10, 0, 5.9}, 1), true)
		r.edit(func(tx *scene.Transaction) { tx.SetHidden(r.node("Road"), true) })
		natural, _ := r.heightAt(10, 0)
		same(t, "the hill is back", math.Abs(natural-sculpted.HeightAt(10, 0)) < 1e-3, true)
		same(t, "problems", messagesOf(r.World), nil)
	}
}

func TestAnOverrideMovesAPointOfAPrefabsPath(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml": `<node><prefab src="road.xml"/><override node="b" field="position" value="4 0 0"/></node>`,
		"road.xml": `<node><path/>` + posts + `<node/><node id="b" position="2 0 0"/></node>`,
	})
	same(t, "copies", r.copyPlaces(), []string{"0 0 0", "2 0 0", "4 0 0"})
}

func TestBadPathsAreProblems(t *testing.T) {
	two := []string{"0 0 0", "1000 0 0"}
	for want, node := range map[string]string{
		"at least two child nodes":      pathNode(`<path/><sweep/><grade/>`+posts, "0 0 0"),
		"3 points are all in one place": pathNode(`<path/><sweep/><grade/>`+posts, "1 1 1", "1 1 1", "1 1 1"),
		"the limit is 10000":            pathNode(`<path/>`, slices.Repeat(two, 5001)...),
		"make 10000001 copies":          pathNode(`<path/><repeat src="builtin:cube" spacing="0.0001"/>`, two...),
		"the limit is 100000":           pathNode(`<path/><repeat src="builtin:cube" spacing="1e-320"/>`, two...),
		"a spacing of more than 0":      pathNode(`<path/><repeat src="builtin:cube" spacing="0"/>`, two...),
		"a width of 0":                  pathNode(`<path/><sweep width="0"/>`, two...),
		"split the path":                pathNode(`<path/><sweep ground="true"/>`, "0 0 0", "1e9 0 0"),
		"a sweep needs a path":          pathNode(`<sweep/>`, two...),
		"the model gone.glb is missing": pathNode(`<path/><repeat src="gone.glb"/>`, two...),
		`has no object named "Post"`:    pathNode(`<path/><repeat src="builtin:cube" part="Post"/>`, two...),
		"the limit of 2000000 nodes":    pathNode(`<path/><repeat src="big.xml" spacing="0.02"/>`, two...),
		"less than 0":                   pathNode(`<path/><repeat src="builtin:cube" spacing="-1"/>`, two...),
	} {
		r := settledWorld(t, texts{"main.xml": hills + "\n" + node, "big.xml": strings.Repeat("<node/>", 100)})
		got := messagesOf(r.World)
		if len(got) != 1 || !strings.Contains(got[0], want) || !strings.Contains(got[0], "main.xml:") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARepeatOfItsOwnFileEnds(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": pathNode(`<path/><repeat src="main.xml"/>`, "0 0 0", "10 0 0")})
	if got := strings.Join(messagesOf(r.World), "\n"); !strings.Contains(got, "itself") {
		t.Errorf("got %q", got)
	}
}

func TestAnEditedPathEqualsAFreshOne(t *testing.T) {
	road := `<path/><sweep/><sweep width="0.2" height="1" offset="9 0" ground="true"/><grade/>
		<repeat src="post.xml" spacing="7" offset="6 0 0" ground="true"/>`
	r := settledWorld(t, texts{
		"main.xml": hills + pathNode(road, "-40 3 0", "0 5 9", "40 4 0"),
		"post.xml": line("Post", "0 1 0", `<model src="builtin:cube"/>`),
	})
	random, s := rand.New(rand.NewPCG(7, 7)), r.Scene()
	for step := range 30 {
		points := slices.Collect(s.Children(r.node("Path")))
		place := scene.At(mgl64.Vec3{100*random.Float64() - 50, 8 * random.Float64(), 100*random.Float64() - 50})
		r.edit(func(tx *scene.Transaction) {
			switch choice := random.IntN(6); {
			case choice == 0 || len(points) == 0:
				tx.Add(r.node("Path"), "Point", place)
			case choice == 1:
				tx.Remove(points[random.IntN(len(points))])
			case choice == 2:
				land, _ := scene.Get[scene.Terrain](s, r.node("Land"))
				land = land.Sculpted(nil, scene.Dab{At: place.Position, Radius: 30, Strength: 1})
				tx.SetComponent(r.node("Land"), 0, land)
			case choice == 3:
				tx.SetTransform(r.node("Path"), scene.At(place.Position.Mul(0.1)))
			default:
				tx.SetTransform(points[random.IntN(len(points))], place)
			}
		})
		fresh := engine.NewWorld(r.Library(), scene.New(s.File()), r.Name)
		fresh.Settle()
		got, want := r.Measure(), fresh.Measure()
		fresh.Close()
		if math.Abs(got.Area-want.Area) > 1e-6 || got.Nodes != want.Nodes || got.Bounds != want.Bounds {
			t.Fatalf("step %d: got %+v, want %+v", step, got, want)
		}
	}
}

// BenchmarkMovingAPointOfALongRoad moves one of the 41 points of a 2 km road, which has two fences and grades
// a terrain with a height every metre, and updates the world.
func BenchmarkMovingAPointOfALongRoad(b *testing.B) {
	var points []string
	for i := range 41 {
		points = append(points, fmt.Sprint(i*48-960, 15, 25*math.Sin(float64(i))))
	}
	fence := `<repeat src="builtin:cube" fit="between" ground="true" offset="%d 0.5 0" scale="0.1 1 2"/>`
	road := `<path/><sweep/><grade width="8" falloff="6"/>` + fmt.Sprintf(fence, -3) + fmt.Sprintf(fence, 3)
	land := `<node><terrain size="2048" resolution="2049" source="noise"/></node>`
	r := settledWorld(b, texts{"main.xml": land + pathNode(road, points...)})
	step := 0.0
	for b.Loop() {
		step++
		r.movePoint("P5", mgl64.Vec3{-720, 15, 20 * math.Sin(step/10)})
	}
	b.ReportMetric(float64(len(r.copies())), "copies")
}
