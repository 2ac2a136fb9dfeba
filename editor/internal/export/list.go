package export

import (
	"encoding/json"
	"slices"

	"diorama/geom"
	"diorama/internal/gameplay"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// The list of objects is for engines that read no hierarchy. docs/level.schema.json describes it.

// listed is one object of the list, in the world's space.
type listed struct {
	ID     string `json:"id"`
	Parent string `json:"parent"`
	Name   string `json:"name"`
	listedPose
	Scale mgl64.Vec3 `json:"scale"`
	// Matrix is set only where the three above cannot give it.
	Matrix   *mgl64.Mat4  `json:"matrix,omitempty"`
	Collider *listedShape `json:"collider,omitempty"`
	Trigger  *listedShape `json:"trigger,omitempty"`
	// All that a move changes comes before this, where [Amend] looks for it.
	Components json.RawMessage `json:"components"`
	Properties json.RawMessage `json:"properties,omitempty"`
	Meshes     []int           `json:"meshes,omitempty"`
}

type listedPose struct {
	Position mgl64.Vec3 `json:"position"`
	Rotation mgl64.Vec4 `json:"rotation"`
}

type listedShape struct {
	Type gameplay.ShapeKind `json:"type"`
	*listedPose
	Size   mgl64.Vec3   `json:"size,omitzero"`
	Radius float64      `json:"radius,omitempty"`
	Points []mgl32.Vec3 `json:"points,omitempty"`
}

// encodeList writes one object a line, so that two exports can be compared.
func (j *job) encodeList() ([]xmlio.Output, error) {
	e := newExporter(j)
	// The model is made only to number its meshes, which has no meaning where one draws many copies.
	e.traits.instances = false
	model := e.model()
	if err := j.ctx.Err(); err != nil {
		return nil, err
	}
	meshes, matrices := e.meshesOfNodes(model), e.nodes.Matrices()
	// What the model lost is either no loss to the list, or is found again.
	e.losses = nil
	e.loseHidden()
	physics := e.findPhysics()
	text := []byte(`{"version": 1, "objects": [`)
	for node := 0; node < len(e.nodes) && j.ctx.Err() == nil; node++ {
		object := e.listed(node, &matrices[node], physics)
		object.Meshes = meshes[node]
		line, err := json.Marshal(&object)
		if err != nil {
			return nil, asset.Errorf(j.name, 0, "cannot be written: %q: %v", object.Name, err)
		}
		if node > 0 {
			text = append(text, ',')
		}
		text = append(append(text, "\n  "...), line...)
	}
	e.reportLosses()
	return []xmlio.Output{{Name: j.name, Data: append(text, "\n]}\n"...)}}, nil
}

func (e *exporter) listed(node int, matrix *mgl64.Mat4, p *physics) listed {
	r := &e.nodes[node]
	world := scene.Decompose(*matrix, r.Transform)
	turn := scene.Transform{Position: world.Position, Rotation: world.Rotation, Scale: mgl64.Vec3{1, 1, 1}}
	object := listed{ID: e.addresses[node], Name: r.Name, listedPose: poseOf(turn.Matrix()), Scale: world.Scale}
	if r.Parent >= 0 {
		object.Parent = e.addresses[r.Parent]
	}
	if shears(matrix) {
		object.Matrix = matrix
	}
	e.loseUnknown(node)
	var components members
	for name, text := range e.componentsOf(node) {
		components.add(name, text)
	}
	object.Components, object.Properties = json.RawMessage(components.String()), e.listedProperties(node)
	if body := p.bodies[node]; body != nil && body.Shapes[0].Kind != gameplay.TrianglesShape {
		object.Collider = listShape(&body.Shapes[0], &p.poses[node])
	} else if p.solid[node] {
		object.Collider = &listedShape{Type: gameplay.TrianglesShape}
	}
	if p.triggers[node] != nil {
		object.Trigger = listShape(p.triggers[node], &p.poses[node])
	}
	return object
}

// poseOf splits a matrix that has no scale.
func poseOf(m mgl64.Mat4) listedPose {
	q := mgl64.Mat4ToQuat(m)
	if q.W < 0 {
		q = q.Scale(-1)
	}
	rotation := q.V.Vec4(q.W)
	for i, x := range rotation {
		rotation[i] = roundTo(x, 1e12)
	}
	return listedPose{tidied(geom.Origin(&m)), rotation}
}

// listShape returns a shape of a node that has some pose in the world.
func listShape(s *gameplay.Shape, node *mgl64.Mat4) *listedShape {
	pose := poseOf(node.Mul4(mgl64.Translate3D(s.Position.Elem())).Mul4(s.Rotation.Mat4()))
	out := &listedShape{Type: s.Kind, listedPose: &pose}
	switch s.Kind {
	case gameplay.BoxShape:
		out.Size = s.Size
	case gameplay.SphereShape:
		out.Radius = s.Size[0] / 2
	case gameplay.ConvexShape:
		out.Points = s.Mesh.Positions
	}
	return out
}

// listedProperties returns a node's properties as a JSON object, or nil if it has none.
func (e *exporter) listedProperties(node int) json.RawMessage {
	var properties members
	var names []string
	for _, entry := range e.nodes[node].Entries {
		p, isProperty := entry.Component.(scene.Property)
		switch {
		case !isProperty:
		case slices.Contains(names, p.Name):
			e.lose("properties whose name is taken are left out", e.nodes[node].Name)
		default:
			// A property's value is in the field that is named as its type.
			field := scene.TypeOf(p).Field(p.Type)
			properties.add(p.Name, e.value(node, field, field.Get(p)))
			names = append(names, p.Name)
		}
	}
	if names == nil {
		return nil
	}
	return json.RawMessage(properties.String())
}

// meshesOfNodes returns the numbers of each node's surfaces, counted through the nodes of the model's glTF in their
// order, as raylib counts its meshes. There, meshes far from their origin have extra nodes, which follow all others.
func (e *exporter) meshesOfNodes(model *asset.Model) [][]int {
	meshes, next := make([][]int, len(e.nodes)), 0
	for _, far := range []bool{false, true} {
		for node, first := range e.objects {
			for _, o := range model.Objects[first:e.endOf(node)] {
				for i := range o.Surfaces {
					mesh := o.Surfaces[i].Mesh
					if mesh.Triangles() > 0 && (mesh.Origin != mgl64.Vec3{}) == far {
						meshes[node] = append(meshes[node], next)
						next++
					}
				}
			}
		}
	}
	return meshes
}

// endOf returns the index after the last object that was added for a node.
func (e *exporter) endOf(node int) int {
	if node+1 < len(e.objects) {
		return e.objects[node+1]
	}
	return len(e.out.Objects)
}
