package engine

import (
	"sync"
	"unsafe"

	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// SceneData is a prefab or section resource: a scene that nothing changes.
type SceneData struct {
	Nodes  scene.Tree
	locals []mgl64.Mat4
	// instances counts those of each prefab and section, to judge the size of an expansion before making it.
	instances resources.List
	// reachesOut says that a reference of the file leads into another file, so that each instance must check it.
	reachesOut bool
	// lookup is nil for a scene that is small enough to search.
	lookup *nodeLookup
}

// nodeLookup finds the nodes of a large scene by id. It is filled when it is first needed.
type nodeLookup struct {
	once    sync.Once
	indexes map[scene.ID]int32
}

func lookupFor(nodes scene.Tree) *nodeLookup {
	if len(nodes) <= 32 {
		return nil
	}
	return &nodeLookup{}
}

func newSceneData(nodes scene.Tree) *SceneData {
	d := &SceneData{Nodes: nodes, locals: make([]mgl64.Mat4, len(nodes)), lookup: lookupFor(nodes)}
	for i := range nodes {
		d.locals[i] = nodes[i].Transform.Matrix()
		addInstances(&d.instances, nodes[i].Entries)
		d.reachesOut = d.reachesOut || reachesOut(nodes[i].Entries)
	}
	return d
}

// Bytes implements [resources.Data].
func (d *SceneData) Bytes() int64 {
	return int64(len(d.Nodes)) * int64(unsafe.Sizeof(scene.Record{})+unsafe.Sizeof(mgl64.Mat4{}))
}

// variant returns the scene with other versions of its nodes, in the same order. Some may be left out.
// It shares the matrices if no node has moved.
func (d *SceneData) variant(nodes scene.Tree) *SceneData {
	v := *d
	v.Nodes = nodes
	if samePlaces(nodes, d.Nodes) {
		return &v
	}
	v.locals = make([]mgl64.Mat4, len(nodes))
	if len(nodes) != len(d.Nodes) {
		v.lookup = lookupFor(nodes)
	}
	original := 0
	for i := range nodes {
		for d.Nodes[original].ID != nodes[i].ID {
			original++
		}
		if nodes[i].Transform == d.Nodes[original].Transform {
			v.locals[i] = d.locals[original]
		} else {
			v.locals[i] = nodes[i].Transform.Matrix()
		}
	}
	return &v
}

func samePlaces(a, b scene.Tree) bool {
	same := len(a) == len(b)
	for i := 0; same && i < len(a); i++ {
		same = a[i].Transform == b[i].Transform
	}
	return same
}

// indexOf returns the index of the node with an id, or -1.
func (d *SceneData) indexOf(id scene.ID) int {
	if d.lookup == nil {
		for i := range d.Nodes {
			if d.Nodes[i].ID == id {
				return i
			}
		}
		return -1
	}
	d.lookup.once.Do(func() {
		d.lookup.indexes = make(map[scene.ID]int32, len(d.Nodes))
		for i := range d.Nodes {
			d.lookup.indexes[d.Nodes[i].ID] = int32(i)
		}
	})
	if index, ok := d.lookup.indexes[id]; ok {
		return int(index)
	}
	return -1
}

// indexNear is indexOf for a node that is likely to be at an index.
func (d *SceneData) indexNear(id scene.ID, likely int) int {
	if likely < len(d.Nodes) && d.Nodes[likely].ID == id {
		return likely
	}
	return d.indexOf(id)
}
