package gltf

import (
	"diorama/internal/gameplay"
	"diorama/resources/asset"
	"diorama/resources/internal/pose"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

// Bodies and triggers are written as the Open Metaverse Interoperability group's extensions, which Godot reads.
// Each shape is a direct child of its body's node, since Godot ignores one that lies deeper.

// The objects of the two extensions, on the document.
type (
	shapeList struct {
		Shapes []writtenShape `json:"shapes"`
	}
	writtenShape struct {
		Type    gameplay.ShapeKind `json:"type"`
		Box     *boxShape          `json:"box,omitempty"`
		Sphere  *sphereShape       `json:"sphere,omitempty"`
		Convex  *meshShape         `json:"convex,omitempty"`
		Trimesh *meshShape         `json:"trimesh,omitempty"`
	}
	boxShape struct {
		Size mgl64.Vec3 `json:"size"`
	}
	sphereShape struct {
		Radius float64 `json:"radius"`
	}
	meshShape struct {
		Mesh int `json:"mesh"`
	}
	physicsMaterialList struct {
		Materials []physicsMaterial `json:"physicsMaterials"`
	}
	physicsMaterial struct {
		StaticFriction  float64 `json:"staticFriction"`
		DynamicFriction float64 `json:"dynamicFriction"`
		Restitution     float64 `json:"restitution"`
	}
)

// The object of the body extension, on a node.
type (
	bodyUse struct {
		Motion   *motion      `json:"motion,omitempty"`
		Collider *colliderUse `json:"collider,omitempty"`
		Trigger  *triggerUse  `json:"trigger,omitempty"`
	}
	motion struct {
		Type   string     `json:"type"`
		Mass   float64    `json:"mass,omitempty"`
		Centre mgl64.Vec3 `json:"centerOfMass,omitzero"`
	}
	colliderUse struct {
		Shape    int `json:"shape"`
		Material int `json:"physicsMaterial"`
	}
	triggerUse struct {
		Shape *int  `json:"shape,omitempty"`
		Nodes []int `json:"nodes,omitempty"`
	}
)

// physics is what the writer has of the two extensions.
type physics struct {
	shapeList
	physicsMaterialList

	shapeIndices    map[shapeKey]int
	materialIndices map[physicsMaterial]int
	// drawn has the accessors of the meshes that are drawn, for shapes to share.
	drawn map[triangleArrays]gltf.Primitive
	// colliders has the extension of each collider's node, as JSON.
	colliders map[colliderUse]string
}

// shapeKey is a shape without its place.
type shapeKey struct {
	kind gameplay.ShapeKind
	size mgl64.Vec3
	mesh *gameplay.Mesh
}

// triangleArrays is the same for meshes that differ only in their other attributes.
type triangleArrays struct {
	positions *mgl32.Vec3
	indices   *uint32
}

func arraysOf(m *asset.Mesh) triangleArrays { return triangleArrays{&m.Positions[0], &m.Indices[0]} }

// countShapes returns the number of nodes that a model's shapes need.
func countShapes(m *asset.Model) (count int) {
	for i := range m.Objects {
		f := m.Objects[i].Fittings
		if f != nil && f.Body != nil {
			count += len(f.Body.Shapes)
		}
		if f != nil && f.Trigger != nil {
			count++
		}
	}
	return count
}

// addPhysics adds every body and trigger. Call it after the meshes have been added.
func (w *writer) addPhysics() {
	w.physics = physics{
		shapeIndices:    map[shapeKey]int{},
		materialIndices: map[physicsMaterial]int{},
		drawn:           map[triangleArrays]gltf.Primitive{},
		colliders:       map[colliderUse]string{},
	}
	for i := range w.Model.Objects {
		for _, s := range w.Model.Objects[i].Surfaces {
			if p, isWritten := w.geometries[s.Mesh]; isWritten {
				w.drawn[arraysOf(s.Mesh)] = p
			}
		}
	}
	for i := range w.Model.Objects {
		f := w.Model.Objects[i].Fittings
		if f != nil && f.Body != nil {
			w.addBody(i, f.Body)
		}
		if f != nil && f.Trigger != nil {
			w.addTrigger(i, f)
		}
	}
	if w.Shapes != nil {
		w.use(extBody)
		w.doc.Extensions = w.extend(w.doc.Extensions, extShape, w.shapeList)
	}
	if w.Materials != nil {
		w.doc.Extensions = w.extend(w.doc.Extensions, extBody, w.physicsMaterialList)
	}
}

var staticBody = member(extBody, bodyUse{Motion: &motion{Type: "static"}})

func (w *writer) addBody(object int, b *gameplay.Body) {
	w.nodes[object].extensions = staticBody
	if b.Mass > 0 {
		w.nodes[object].extensions = member(extBody, bodyUse{Motion: &motion{"dynamic", b.Mass, b.Centre}})
	}
	material := physicsMaterial{b.Friction, b.Friction, b.Bounce}
	if _, known := w.materialIndices[material]; !known {
		w.materialIndices[material] = push(&w.Materials, material)
	}
	for i := range b.Shapes {
		use := colliderUse{w.shape(object, &b.Shapes[i]), w.materialIndices[material]}
		if w.colliders[use] == "" {
			w.colliders[use] = member(extBody, bodyUse{Collider: new(use)})
		}
		w.addShapeNode(object, &b.Shapes[i], w.colliders[use])
	}
}

// addTrigger makes an object a trigger, or if it is a body, gives it one as a child.
func (w *writer) addTrigger(object int, f *asset.Fittings) {
	use := bodyUse{Trigger: &triggerUse{Shape: new(w.shape(object, f.Trigger))}}
	child := w.addShapeNode(object, f.Trigger, member(extBody, use))
	if f.Body == nil {
		// Naming the child keeps Godot from adding the shapes of triggers further down to this one.
		w.nodes[object].extensions = member(extBody, bodyUse{Trigger: &triggerUse{Nodes: []int{child}}})
	}
}

func (w *writer) addShapeNode(object int, s *gameplay.Shape, extension string) int {
	place := pose.Transform{
		Translation: s.Position,
		Rotation:    s.Rotation.V.Vec4(s.Rotation.W),
		Scale:       mgl64.Vec3{s.Scale, s.Scale, s.Scale},
	}
	return w.addChild(object, writtenNode{suffix: " shape", transform: place, extensions: extension})
}

// shape returns the index of a shape in the document. The first object to have it names its mesh.
func (w *writer) shape(object int, s *gameplay.Shape) int {
	key := shapeKey{s.Kind, s.Size, s.Mesh}
	if index, known := w.shapeIndices[key]; known {
		return index
	}
	out := writtenShape{Type: s.Kind}
	switch s.Kind {
	case gameplay.BoxShape:
		out.Box = &boxShape{s.Size}
	case gameplay.SphereShape:
		out.Sphere = &sphereShape{s.Size[0] / 2}
	case gameplay.ConvexShape:
		out.Convex = w.meshShape(object, s.Mesh)
	case gameplay.TrianglesShape:
		out.Trimesh = w.meshShape(object, s.Mesh)
	}
	w.shapeIndices[key] = push(&w.Shapes, out)
	return w.shapeIndices[key]
}

// meshShape adds a mesh of one primitive, which has only positions.
func (w *writer) meshShape(object int, triangles *gameplay.Mesh) *meshShape {
	m := &asset.Mesh{Positions: triangles.Positions, Indices: triangles.Indices}
	p := &gltf.Primitive{Attributes: gltf.PrimitiveAttributes{}}
	if drawn, ok := w.drawn[arraysOf(m)]; ok {
		p.Attributes[gltf.POSITION], p.Indices = drawn.Attributes[gltf.POSITION], drawn.Indices
	} else {
		p.Attributes[gltf.POSITION], p.Indices = w.positions(m), new(w.indices(m))
	}
	name := w.Model.Objects[object].Name + " shape"
	return &meshShape{push(&w.doc.Meshes, &gltf.Mesh{Name: name, Primitives: []*gltf.Primitive{p}})}
}
