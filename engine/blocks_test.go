package engine_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"diorama/engine"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	wallBlock = `<block size="4 3 0.2"/>`
	doorNode  = `<node name="Door" position="0 -0.5 0"><block size="1 2 1" cut="true"/></node>`
	// The wall's area, without and with its door.
	wholeWall, wallWithDoor = 26.8, 23.6
)

func (r *worldRig) area() float64 { return math.Round(r.Measure().Area*1e4) / 1e4 }

func TestACutTakesFromItsParentAndSiblingsOnly(t *testing.T) {
	wall := `<node>` + wallBlock + `</node>`
	prefab := `<prefab src="wall.xml"/>`
	far := `<node position="300000 7 0" rotation="10 33 0">`
	for name, c := range map[string]struct {
		nodes string
		area  float64
	}{
		"parent":           {`<node>` + wallBlock + doorNode + `</node>`, wallWithDoor},
		"sibling":          {wall + doorNode, wallWithDoor},
		"turned, far away": {far + wall + doorNode + `</node>`, wallWithDoor},
		"cousin":           {wall + `<node>` + doorNode + `</node>`, wholeWall},
		"grandparent":      {`<node>` + wallBlock + `<node>` + doorNode + `</node></node>`, wholeWall},
		"hidden":           {wall + strings.Replace(doorNode, "name=", `hidden="true" name=`, 1), wholeWall},
		"scaled to nought": {wall + strings.Replace(doorNode, "name=", `scale="0 1 1" name=`, 1), wholeWall},
		"in prefabs":       {far + prefab + `</node><node>` + prefab + `</node>`, 2 * wallWithDoor},
		"in a section":     {`<node><section src="wall.xml"/></node>`, wallWithDoor},
	} {
		t.Run(name, func(t *testing.T) {
			r := settledWorld(t, texts{"main.xml": c.nodes, "wall.xml": wall + doorNode})
			same(t, "area", r.area(), c.area)
			same(t, "problems", len(r.Problems()), 0)
		})
	}
}

func TestABlockWithNoSizeIsAProblem(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": "\n" + `<node><block size="4 0 1"/></node>`})
	same(t, "problems", fmt.Sprint(r.Problems()[0].Problem),
		"main.xml:2: a block must measure at least 0.001 m each way, not 4 0 1")
}

func TestAnElementThatIsNoBlockIsKeptAndIsAProblem(t *testing.T) {
	for _, attributes := range []string{`size="20000 1 1"`, `size="-1 1 1"`, `size="large"`, `steps="9999999"`} {
		r := settledWorld(t, texts{"main.xml": `<node name="A"><block ` + attributes + `/></node>`})
		kept, _ := scene.Get[scene.Unknown](r.Scene(), r.node("A"))
		same(t, attributes+" is kept", strings.Contains(string(kept.Markup), attributes), true)
		same(t, attributes+": problems", len(r.Problems()), 1)
	}
}

func TestABlockWithTooManyCutsIsShownWholeAndIsAProblem(t *testing.T) {
	nodes := `<node>` + wallBlock + `</node>`
	for i := range 300 {
		nodes += fmt.Sprintf(`<node rotation="%d %d 0"><block shape="stairs" steps="200" cut="true"/></node>`, i, 7*i)
	}
	r := settledWorld(t, texts{"main.xml": nodes})
	same(t, "area", r.area(), wholeWall)
	same(t, "the problem says why", strings.Contains(r.Problems()[0].Message, "too intricate"), true)
}

// uvSpans returns, for each texture of a node, the greatest distance between the UVs of one triangle.
func (r *worldRig) uvSpans(name string) map[string]mgl64.Vec2 {
	spans := map[string]mgl64.Vec2{}
	for solid := range r.SolidsOf(r.node(name)) {
		look := r.LookOf(solid)
		texture, mesh := look.Surface.Shading.Texture.Name, look.Mesh
		for i, corner := range mesh.Indices {
			step := mesh.UVs[corner].Sub(mesh.UVs[mesh.Indices[i/3*3]])
			u, v := math.Abs(float64(step[0])), math.Abs(float64(step[1]))
			spans[texture] = mgl64.Vec2{max(spans[texture][0], u), max(spans[texture][1], v)}
		}
	}
	return spans
}

func TestTexturesKeepTheirScaleInMetres(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": `<node name="A" scale="2 1 1">
		<block size="4 3 0.2" tiling="2"/><material name="front" texture="fence.png"/></node>`})
	same(t, "at first", r.uvSpans("A"), map[string]mgl64.Vec2{"fence.png": {4, 1.5}, resources.GridTexture: {8, 3}})
	block, _ := scene.Get[scene.Block](r.Scene(), r.node("A"))
	block.Size[0] = 10
	r.edit(func(tx *scene.Transaction) { tx.SetComponent(r.node("A"), 0, block) })
	same(t, "resized", r.uvSpans("A"), map[string]mgl64.Vec2{"fence.png": {10, 1.5}, resources.GridTexture: {20, 3}})
}

func TestTheGridLiesInTheWorldUnlessTheBlockCanFall(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": `<node name="Fixed"><block/></node>
		<node name="Loose"><block/><body mass="1"/></node>`})
	look := func(name string) (look *engine.Look) {
		for solid := range r.SolidsOf(r.node(name)) {
			look = r.LookOf(solid)
		}
		return look
	}
	loose := look("Loose").Mesh
	r.moveTo("Fixed", 300_000.25)
	r.moveTo("Loose", 0.25)
	same(t, "the loose block keeps its mesh", look("Loose").Mesh == loose, true)
	mesh := look("Fixed").Mesh
	for i, p := range mesh.Positions {
		if mesh.Normals[i][1] == 1 {
			same(t, "U less X, in whole metres", math.Remainder(float64(mesh.UVs[i][0]-p[0]-0.25), 1), 0)
		}
	}
}

// levelOfBlocks returns 5,000 walls and 1,000 doors, all siblings. The first door is named Door.
func levelOfBlocks(t testing.TB) *worldRig {
	var nodes strings.Builder
	for i := range 5000 {
		x, z := i%100*4, i/100*4
		fmt.Fprintf(&nodes, `<node position="%d 0 %d"><block size="4 %g 0.2"/></node>`, x, z, 3+float64(i)/5000)
		if i%5 == 0 {
			fmt.Fprintf(&nodes, `<node name="Door" position="%d 0 %d"><block size="1 2 1" cut="true"/></node>`, x, z)
		}
	}
	return settledWorld(t, texts{"main.xml": nodes.String()})
}

func TestMovingACutDerivesOnlyWhatItTouches(t *testing.T) {
	r := levelOfBlocks(t)
	area, before := r.Measure().Area, r.Derived()
	r.moveTo("Door", 4)
	same(t, "derived: the cut, the wall that it left, and the one that it entered", r.Derived()-before, 3)
	same(t, "the area is as it was", math.Abs(r.Measure().Area-area) < 1e-4, true)
}

// The door goes to a new place each time, across the joint of two walls, so that no mesh has been built before.
func BenchmarkMoveACutAmong5000Blocks(b *testing.B) {
	r := levelOfBlocks(b)
	door, x := r.node("Door"), 1.6
	for b.Loop() {
		x += 1e-5
		r.edit(func(tx *scene.Transaction) { tx.SetTransform(door, scene.At(mgl64.Vec3{x, 0, 0})) })
	}
}

func BenchmarkLoad5000Blocks(b *testing.B) {
	for b.Loop() {
		levelOfBlocks(b)
	}
}
