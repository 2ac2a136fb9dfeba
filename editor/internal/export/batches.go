package export

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// For an engine that reads instancing, one object draws many copies of a model. Each copy keeps its own object, with
// its address and its collider, but a game can no longer move or hide its mesh. So only plain scenery is batched,
// and only within one group of the scene, which can still be moved as a whole.

// leastCopies is the number of copies from which a model is batched.
const leastCopies = 8

// maxCopyDistance is how far from its group a copy may lie, in metres. Its position has only 32 bits.
const maxCopyDistance = 4096

// batches are the copies in a tree that are drawn together.
type batches struct {
	all []*batch
	// isBatched has an element for each node.
	isBatched []bool
}

type batchKey struct {
	// group is the node in whose space the copies are placed, or -1.
	group  int32
	figure *figure
}

type batch struct {
	batchKey
	nodes  []int
	places []mgl64.Mat4
}

// has reports whether a batch draws for a node. b may be nil.
func (b *batches) has(node int) bool { return b != nil && b.isBatched[node] }

func (e *exporter) findBatches() *batches {
	found := &batches{isBatched: make([]bool, len(e.nodes))}
	byKey, isPlain := map[batchKey]*batch{}, e.plainNodes()
	for node := range e.nodes {
		if _, isShared := e.soleModel(node); !isShared || !isPlain[node] {
			continue
		}
		group, place := e.groupOf(node, isPlain)
		key := batchKey{group, e.figureOf(node)}
		if !key.figure.canBeCopiedTo(place) {
			continue
		}
		if byKey[key] == nil {
			byKey[key] = &batch{batchKey: key}
			found.all = append(found.all, byKey[key])
		}
		b := byKey[key]
		b.nodes, b.places = append(b.nodes, node), append(b.places, place)
	}
	found.all = slices.DeleteFunc(found.all, func(b *batch) bool { return len(b.nodes) < leastCopies })
	for _, b := range found.all {
		for _, node := range b.nodes {
			found.isBatched[node] = true
		}
	}
	return found
}

// plainNodes says of each node whether a game has no reason to touch it: it only shows something,
// and nothing refers to it.
func (e *exporter) plainNodes() []bool {
	matters := func(entry scene.Entry) bool {
		return !is[scene.Model](entry) && !is[scene.Prefab](entry) && !is[scene.Layer](entry)
	}
	isPlain := make([]bool, len(e.nodes))
	for node := range e.nodes {
		isPlain[node] = !slices.ContainsFunc(e.nodes[node].Entries, matters)
	}
	for node := range e.nodes {
		if !slices.ContainsFunc(e.nodes[node].Entries, matters) {
			continue
		}
		scene.MapReferences(e.nodes[node].Entries, func(reference scene.Address) scene.Address {
			if target, found := e.nodeAt()[e.address(node).Instance().Join(reference)]; found {
				isPlain[target] = false
			}
			return reference
		})
	}
	return isPlain
}

// groupOf returns the node in whose batch another belongs, and that one's place in it. It is the parent, or the
// parent of the plain instances around the node, so that the pieces of a kit are batched although each is a prefab.
func (t *tree) groupOf(node int, isPlain []bool) (group int32, place mgl64.Mat4) {
	top, place := int32(node), t.nodes[node].Transform.Matrix()
	for t.places[top].owner >= 0 && isPlain[t.nodes[top].Parent] {
		top = t.nodes[top].Parent
		place = t.nodes[top].Transform.Matrix().Mul4(place)
	}
	return t.nodes[top].Parent, place
}

// eachMesh visits the surfaces of the node and of each part that has some, with their place in the node.
func (f *figure) eachMesh(visit func(surfaces []asset.Surface, place mgl64.Mat4)) {
	if len(f.own) > 0 {
		visit(f.own, mgl64.Ident4())
	}
	places := make([]mgl64.Mat4, len(f.parts))
	for i := range f.parts {
		p := &f.parts[i]
		places[i] = p.Local
		if p.Parent != theNode {
			places[i] = places[p.Parent].Mul4(p.Local)
		}
		if len(p.Surfaces) > 0 {
			visit(p.Surfaces, places[i])
		}
	}
}

// canBeCopiedTo reports whether instancing can put all of a figure at a place.
func (f *figure) canBeCopiedTo(place mgl64.Mat4) bool {
	can := !f.isEmpty()
	f.eachMesh(func(surfaces []asset.Surface, within mgl64.Mat4) {
		m := place.Mul4(within)
		can = can && m.Mat3().Det() > 0 && !shears(&m) && geom.Origin(&m).Len() < maxCopyDistance
		for i := range surfaces {
			can = can && surfaces[i].Mesh.Origin == mgl64.Vec3{}
		}
	})
	return can
}

// shears reports whether a matrix's axes are not at right angles, by more than the rounding of 32 bits.
func shears(m *mgl64.Mat4) bool {
	for axis := range 3 {
		a, b := m.Col(axis).Vec3(), m.Col((axis+1)%3).Vec3()
		if math.Abs(a.Dot(b)) > 1e-6*a.Len()*b.Len() {
			return true
		}
	}
	return false
}

// addBatches adds an object for each mesh of each batch.
func (e *exporter) addBatches() {
	if e.batches == nil {
		return
	}
	for _, b := range e.batches.all {
		b.figure.eachMesh(func(surfaces []asset.Surface, within mgl64.Mat4) {
			copies := make([]mgl64.Mat4, len(b.places))
			for i, place := range b.places {
				copies[i] = place.Mul4(within)
			}
			object := e.add(e.nodes[b.nodes[0]].Name+" copies", e.objectOf(b.group), e.physics.stretchOf(b.group))
			e.out.Objects[object].Surfaces = surfaces
			e.out.Objects[object].Fittings = &asset.Fittings{Copies: copies}
		})
	}
}
