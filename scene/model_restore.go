package scene

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"diorama/internal/gameplay"

	"github.com/go-gl/mathgl/mgl64"
)

// An export keeps each node's address and components in its glTF extras, and Blender keeps those as custom
// properties. Unpacking makes them into properties. restore turns such a tree back into the scene, with
// the help of model_restore_components.go.

// restorer turns the unpacked nodes of one model back into those that were exported.
type restorer struct {
	nodes  Tree
	schema *Schema
	// folder is the model's.
	folder string
	// wasExported says of each node whether it had an address, and so is no helper or part of a model.
	wasExported []bool
	// byAddress and byName have the first node's id.
	byAddress map[Address]ID
	byName    map[string]ID
}

// restore returns the unpacked nodes of a model in some folder with their ids, components and scale. It changes them.
func restore(nodes Tree, folder string, schema *Schema) Tree {
	hasProperties := func(r Record) bool {
		_, has := First[Property](r.Entries)
		return has
	}
	if !slices.ContainsFunc(nodes, hasProperties) {
		return nodes
	}
	r := restorer{
		nodes: nodes, schema: schema, folder: folder,
		wasExported: make([]bool, len(nodes)), byAddress: map[Address]ID{}, byName: map[string]ID{},
	}
	r.restoreIDs()
	r.restoreScales()
	for i := range nodes {
		r.restoreComponents(i)
	}
	return r.withoutHelpers()
}

// take removes a node's first property with a name if it is of some type, and returns it.
func (r *restorer) take(node int, name, propertyType string) (Property, bool) {
	entries := r.nodes[node].Entries
	for i, e := range entries {
		if p, ok := e.Component.(Property); ok && p.Name == name && p.Type == propertyType {
			r.nodes[node].Entries = slices.Delete(entries, i, i+1)
			return p, true
		}
	}
	return Property{}, false
}

// restoreIDs gives each exported node the id that it had, or if it was in a prefab, one that its address gives.
func (r *restorer) restoreIDs() {
	taken := make(map[ID]bool, len(r.nodes))
	for i := range r.nodes {
		taken[r.nodes[i].ID] = true
	}
	renamed := map[ID]ID{}
	for i := range r.nodes {
		node := &r.nodes[i]
		p, found := r.take(i, gameplay.AddressExtra, "text")
		address, err := ParseAddress(p.Text)
		r.wasExported[i] = found
		// Blender copies an object's address with it.
		if err == nil && !address.IsZero() && r.byAddress[address] == 0 {
			id := address.ID(0)
			if address.Len() > 1 {
				id = IDFrom(address.String())
			}
			if !taken[id] {
				renamed[node.ID], taken[id] = id, true
				node.ID = id
			}
			r.byAddress[address] = node.ID
		}
		if r.byName[node.Name] == 0 {
			r.byName[node.Name] = node.ID
		}
	}
	for i := range r.nodes {
		r.nodes[i].Entries = followIDs(r.nodes[i].Entries, func(id ID) ID { return cmp.Or(renamed[id], id) })
	}
}

// restoreScales gives back to each node the scale that an export with colliders handed down to its children.
func (r *restorer) restoreScales() {
	one := mgl64.Vec3{1, 1, 1}
	scales := make([]mgl64.Vec3, len(r.nodes))
	for i := range r.nodes {
		node := &r.nodes[i]
		p, _ := r.take(i, gameplay.ScaleExtra, "vector")
		scales[i] = p.Vector
		// A scale that is next to nothing cannot be taken out of the children again.
		if min(math.Abs(p.Vector[0]), math.Abs(p.Vector[1]), math.Abs(p.Vector[2])) < 1e-6 {
			scales[i] = one
		}
		above := one
		if node.Parent >= 0 {
			above = scales[node.Parent]
		}
		if scales[i] != one || above != one {
			shrink := mgl64.Scale3D(1/above[0], 1/above[1], 1/above[2])
			matrix := shrink.Mul4(node.Transform.Matrix()).Mul4(mgl64.Scale3D(scales[i].Elem()))
			node.Transform = Decompose(matrix, Identity())
		}
	}
}

// helperName matches the children that an export adds to a node. Blender numbers the names that repeat.
var helperName = regexp.MustCompile(` (mesh|shape|light|camera)(\.\d+)?$`)

// withoutHelpers returns the nodes without the children that an export added. Their parents take their meshes.
func (r *restorer) withoutHelpers() Tree {
	kept, indices := r.nodes[:0:0], make([]int32, len(r.nodes))
	for i, node := range r.nodes {
		parent := node.Parent
		if parent >= 0 {
			node.Parent = indices[parent]
		}
		isLeaf := i+1 == len(r.nodes) || int(r.nodes[i+1].Parent) != i
		isHelper := parent >= 0 && r.wasExported[parent] && !r.wasExported[i] && helperName.MatchString(node.Name)
		if isLeaf && isHelper && absorb(&kept[node.Parent], &node) {
			continue
		}
		indices[i] = int32(len(kept))
		kept = append(kept, node)
	}
	return kept
}

// absorb reports whether a node can do without one of its helpers, and if so takes that one's model.
func absorb(node, helper *Record) bool {
	if len(helper.Entries) != 1 || helper.Hidden {
		return len(helper.Entries) == 0
	}
	entry := helper.Entries[0]
	hasSame := slices.ContainsFunc(node.Entries, func(e Entry) bool {
		return TypeOf(e.Component) == TypeOf(entry.Component)
	})
	switch entry.Component.(type) {
	case Light, Camera:
		return hasSame
	case Model:
		if hasSame || !isAtRest(helper.Transform.Matrix()) {
			return false
		}
		node.Entries = slices.Insert(node.Entries, 0, entry)
		return true
	}
	return false
}

// isAtRest reports whether a matrix changes nothing, but for the rounding of 32 bits.
func isAtRest(m mgl64.Mat4) bool {
	change := m.Sub(mgl64.Ident4())
	return !slices.ContainsFunc(change[:], func(x float64) bool { return math.Abs(x) > 1e-6 })
}
