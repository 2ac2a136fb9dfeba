package geom

import (
	"encoding/binary"
	"errors"

	"github.com/go-gl/mathgl/mgl32"
)

// branchMark stands for a slot that holds a node. Other slots are stored as their number of triangles.
const branchMark = 255

// AppendShape appends what [RestoreMeshBVH] needs, as docs/compiled-formats.md lays it out.
//
// That is the tree's shape and the order of the triangles, which are what take
// time to find. The boxes would be four times the size, and checking them would
// cost as much as working them out again.
func (b *MeshBVH) AppendShape(data []byte) []byte {
	if len(b.nodes) == 0 {
		return data
	}
	return b.appendNode(data, 0)
}

func (b *MeshBVH) appendNode(data []byte, at int32) []byte {
	n := &b.nodes[at]
	for i, child := range n.child {
		if child >= 0 {
			data = b.appendNode(append(data, branchMark), child)
			continue
		}
		data = append(data, byte(n.count[i]))
		for _, f := range b.leaf(n, i) {
			data = binary.LittleEndian.AppendUint32(data, f.triangle)
		}
	}
	return data
}

// RestoreMeshBVH returns the hierarchy that [MeshBVH.AppendShape] described, in
// one pass with no sorting. It checks the shape, so any hierarchy that it returns answers queries correctly.
func RestoreMeshBVH(positions []mgl32.Vec3, indices []uint32, shape []byte) (*MeshBVH, error) {
	triangles := len(indices) / 3
	r := restorer{indices: indices, shape: shape, seen: make([]bool, triangles), bvh: &MeshBVH{
		nodes:     make([]node, 0, max(0, min(triangles, len(shape)/4-triangles))),
		faces:     make([]face, 0, triangles),
		positions: positions,
	}}
	if len(shape) > 0 {
		if _, err := r.node(1); err != nil {
			return nil, err
		}
	}
	if len(r.shape) > 0 {
		return nil, errors.New("the BVH has bytes after its end")
	}
	for t, seen := range r.seen {
		if seen {
			continue
		}
		if _, usable := faceOf(indices, t).bounds(positions); usable {
			return nil, errors.New("the BVH leaves out a triangle")
		}
	}
	r.bvh.useHugePages()
	return r.bvh, nil
}

type restorer struct {
	bvh     *MeshBVH
	indices []uint32
	shape   []byte
	seen    []bool
}

var errShortShape = errors.New("the BVH ends early")

func (r *restorer) node(depth int) (slot, error) {
	at := len(r.bvh.nodes)
	if depth > maxDepth || at >= len(r.seen) {
		return slot{}, errors.New("the BVH is too deep or has too many nodes")
	}
	r.bvh.nodes = append(r.bvh.nodes, node{})
	for i := range 4 {
		if len(r.shape) == 0 {
			return slot{}, errShortShape
		}
		mark := r.shape[0]
		r.shape = r.shape[1:]
		var s slot
		var err error
		switch mark {
		case 0:
			s = vacant()
		case branchMark:
			s, err = r.node(depth + 1)
		default:
			s, err = r.leaf(int(mark))
		}
		if err != nil {
			return slot{}, err
		}
		r.bvh.nodes[at].put(i, s)
	}
	n := &r.bvh.nodes[at]
	if n.total() == 0 {
		return slot{}, errors.New("the BVH has an empty node")
	}
	return slot{n.bounds(), int32(at), n.total()}, nil
}

func (r *restorer) leaf(count int) (slot, error) {
	if len(r.shape) < 4*count {
		return slot{}, errShortShape
	}
	first, bounds := len(r.bvh.faces), nowhere()
	for i := range count {
		t := binary.LittleEndian.Uint32(r.shape[4*i:])
		if uint(t) >= uint(len(r.seen)) || r.seen[t] {
			return slot{}, errors.New("the BVH names a triangle twice, or one that does not exist")
		}
		f := faceOf(r.indices, int(t))
		box, usable := f.bounds(r.bvh.positions)
		if !usable {
			return slot{}, errors.New("a triangle has a corner that is missing or not finite")
		}
		r.seen[t] = true
		r.bvh.faces = append(r.bvh.faces, f)
		bounds = bounds.union(box)
	}
	r.shape = r.shape[4*count:]
	return slot{bounds, ^int32(first), int32(count)}, nil
}
