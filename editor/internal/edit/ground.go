package edit

import (
	"errors"
	"math"
	"slices"

	"diorama/editor/internal/direction"
	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// ScatterGroupName is the name of the group that the scatter tool makes.
const ScatterGroupName = "Scatter"

// IsGroup reports whether a node is one of the scene's own, and nothing but a parent.
func IsGroup(d *document.Document, n scene.Node) bool {
	return n.Slot() != 0 && !d.Scene.IsInner(n) && len(d.Scene.Entries(n)) == 0
}

// IsScatterGroup reports whether a node is a group that the scatter tool has made, and that still has its name.
func IsScatterGroup(d *document.Document, n scene.Node) bool {
	return IsGroup(d, n) && namedAfter(d.Scene.Name(n), ScatterGroupName)
}

// NearestGround returns the top of the object that is nearest to a point, straight above or below it.
// take may be nil, or leave nodes out.
func NearestGround(d *document.Document, point mgl64.Vec3, take func(scene.Node) bool) (nearest engine.Hit, ok bool) {
	above := point
	above[1] = max(point[1], d.World.Solids().Bounds().Max[1]) + 1
	gap := math.Inf(1)
	for _, hit := range d.World.PickAll(picking.Along(above, mgl64.Vec3{0, -1, 0})) {
		if away := math.Abs(hit.Point[1] - point[1]); away < gap && (take == nil || take(hit.Object.Node())) {
			nearest, gap, ok = hit, away, true
		}
	}
	return nearest, ok
}

// PutOnGround moves scattered nodes straight up or down, until their origins are on the ground again.
// It takes the selected nodes, and the children of those that are groups. With nothing selected, it takes all
// that has been scattered. With lean, each is also stood along the ground's normal.
func PutOnGround(d *document.Document, lean bool) error {
	nodes := scattered(d)
	if len(nodes) == 0 {
		return errors.New("nothing unlocked has been scattered: select what is to be put on the ground")
	}
	d.World.Update()
	moving := make(map[scene.Node]bool, len(nodes))
	for _, n := range nodes {
		moving[n] = true
	}
	isGround := func(n scene.Node) bool {
		for ; n.Slot() != 0; n = d.Scene.Parent(n) {
			if moving[n] || IsScatterGroup(d, n) {
				return false
			}
		}
		return true
	}
	return d.Edit("Put on the ground", func(tx *scene.Transaction) {
		for _, n := range nodes {
			from := PoseOf(d, n)
			ground, ok := groundFor(d, geom.Origin(&from.World), isGround)
			if !ok {
				continue
			}
			world := from.World
			if lean {
				ownUp := geom.Rigid(&world).Col(1).Vec3()
				world = direction.Turn(ownUp, ground.Normal).Mul3(world.Mat3()).Mat4()
			}
			origin := geom.Origin(&from.World)
			origin[1] = round.Millimetres(ground.Point)[1]
			world.SetCol(3, origin.Vec4(1))
			Place(d, tx, n, &from, world)
		}
	})
}

// scattered returns the unlocked nodes that [PutOnGround] moves.
func scattered(d *document.Document) (nodes []scene.Node) {
	tops := d.Selection.Tops()
	if len(tops) == 0 {
		for n := range d.Scene.All() {
			if IsScatterGroup(d, n) {
				tops = append(tops, n)
			}
		}
	}
	for _, top := range d.Scene.Tops(tops) {
		if IsGroup(d, top) {
			nodes = slices.AppendSeq(nodes, d.Scene.Children(top))
		} else {
			nodes = append(nodes, top)
		}
	}
	return slices.DeleteFunc(nodes, func(n scene.Node) bool { return !d.Free(n) })
}

// groundFor returns what a point still rests on. Failing that it prefers terrain, which is what sculpting moves,
// to a roof or a crown that happens to be nearer.
func groundFor(d *document.Document, point mgl64.Vec3, isGround func(scene.Node) bool) (engine.Hit, bool) {
	const resting = 0.01
	nearest, ok := NearestGround(d, point, isGround)
	isTerrain := func(n scene.Node) bool {
		_, has := scene.Get[scene.Terrain](d.Scene, n)
		return has && isGround(n)
	}
	if !ok || math.Abs(nearest.Point[1]-point[1]) < resting || isTerrain(nearest.Object.Node()) {
		return nearest, ok
	}
	if terrain, found := NearestGround(d, point, isTerrain); found {
		return terrain, true
	}
	return nearest, true
}
