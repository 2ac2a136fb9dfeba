package gltf

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"diorama/resources/asset"
	"diorama/resources/internal/pose"
	"diorama/resources/internal/source"

	"github.com/qmuntal/gltf"
)

// instancing is the instancing extension's object on a node.
type instancing struct {
	Attributes map[string]int `json:"attributes"`
}

// addInstances gives the object of an instanced node a child for each instance, which shows the node's shape.
func (r *reader) addInstances(at item, n *node, s *shape, parent int, use instancing) error {
	count, err := r.instanceCount(at, use)
	if err != nil {
		return err
	}
	if count > source.MaxObjects-len(r.Nodes)-r.instances {
		return r.errorf(at, "%s", source.TooMany("objects", source.MaxObjects))
	}
	r.instances += count
	data := vertexData{r: r, at: at}
	read := func(name string, kind gltf.AccessorType) attribute {
		index, ok := use.Attributes[name]
		if !ok {
			return attribute{}
		}
		return data.read(index, name, kind)
	}
	attributes := map[pose.Property]attribute{
		pose.Translation: read("TRANSLATION", gltf.AccessorVec3),
		pose.Rotation:    read("ROTATION", gltf.AccessorVec4),
		pose.Scale:       read("SCALE", gltf.AccessorVec3),
	}
	if data.err != nil {
		return data.err
	}
	// The first instance takes the node's name, since a scene that has that name as a part means the mesh.
	ownName := r.src.Model.Objects[parent].Name
	stem := cmp.Or(ownName, "node")
	r.src.Model.Objects[parent].Name = stem + " instances"
	for i := range count {
		transform := pose.Identity
		for property, a := range attributes {
			if a.values != nil {
				transform.Set(property, a.at(uint32(i)))
			}
		}
		name := fmt.Sprintf("%s instance %d", stem, i+1)
		if i == 0 {
			name = ownName
		}
		object := push(&r.src.Model.Objects, asset.Object{Name: name, Parent: parent, Local: transform.Matrix()})
		if err := r.show(at, n, s, object); err != nil {
			return err
		}
	}
	return nil
}

// instanceCount returns the number of elements that all of the attributes have.
func (r *reader) instanceCount(at item, use instancing) (count int, err error) {
	for i, name := range slices.Sorted(maps.Keys(use.Attributes)) {
		a, _, err := follow(r, at, "accessors", r.Accessors, use.Attributes[name])
		if err != nil {
			return 0, err
		}
		if i > 0 && a.Count != count || a.Count < 0 {
			return 0, r.errorf(at, "the attributes of its instances do not agree on their count")
		}
		count = a.Count
	}
	return count, nil
}
