package export

import (
	"math"

	"diorama/engine"
	"diorama/geom"
	"diorama/internal/gameplay"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Physics engines want bodies and shapes without scale, also from above. So a node that has a body or a trigger,
// or is above one, keeps only its position and rotation. What is left, its stretch, is handed down: into its
// shapes, and to the children that draw for it. Everything stays where it was in the world.

// physics is what collides in a tree, and its triggers. Each slice has an element for each node.
type physics struct {
	bodies   []*gameplay.Body
	triggers []*gameplay.Shape
	// solid says that the node's own meshes collide by their triangles.
	solid  []bool
	places []physicsPlace
	// poses are the nodes' matrices in the world, without their stretch.
	poses []mgl64.Mat4
}

// physicsPlace is a node's transform once scale has been handed down. local and then stretch lead from the
// node's space to that of its parent's object.
type physicsPlace struct {
	local   mgl64.Mat4
	stretch mgl64.Mat3
}

// needsChildren reports whether what a node draws cannot be on its own object. Godot would drop it from a body.
func (p *physics) needsChildren(node int) bool {
	return p.bodies[node] != nil || p.triggers[node] != nil || p.places[node].stretch != mgl64.Ident3()
}

// stretchOf returns what a node hands down to its children. p may be nil, and node -1.
func (p *physics) stretchOf(node int32) mgl64.Mat4 {
	if p == nil || node < 0 {
		return mgl64.Ident4()
	}
	return p.places[node].stretch.Mat4()
}

func (e *exporter) findPhysics() *physics {
	count := len(e.nodes)
	p := &physics{
		bodies:   make([]*gameplay.Body, count),
		triggers: make([]*gameplay.Shape, count),
		solid:    make([]bool, count),
		places:   make([]physicsPlace, count),
		poses:    make([]mgl64.Mat4, count),
	}
	p.handDownScale(e.nodes)
	shapes := newShapeMaker()
	e.addBodies(p, shapes)
	for node := range e.nodes {
		if trigger, ok := scene.First[scene.Trigger](e.nodes[node].Entries); ok {
			p.triggers[node] = shapes.trigger(trigger, p.places[node].stretch)
		}
	}
	shapes.bakeScales(p.bodies)
	p.keepScaleOfOthers(e.nodes)
	return p
}

// handDownScale takes the stretch out of every node.
func (p *physics) handDownScale(nodes scene.Tree) {
	for node := range nodes {
		r := &nodes[node]
		whole := r.Transform.Matrix()
		if r.Parent >= 0 && p.places[r.Parent].stretch != mgl64.Ident3() {
			whole = p.stretchOf(r.Parent).Mul4(whole)
		}
		local := geom.Rigid(&whole)
		p.places[node] = physicsPlace{local, withoutNoise(local.Mat3().Transpose().Mul3(whole.Mat3()))}
		p.poses[node] = local
		if r.Parent >= 0 {
			p.poses[node] = p.poses[r.Parent].Mul4(local)
		}
	}
}

// keepScaleOfOthers gives back their scale to the nodes that have no body or trigger on or beneath them.
func (p *physics) keepScaleOfOthers(nodes scene.Tree) {
	unscaled := make([]bool, len(nodes))
	for node := len(nodes) - 1; node >= 0; node-- {
		unscaled[node] = unscaled[node] || p.bodies[node] != nil || p.triggers[node] != nil
		if parent := nodes[node].Parent; parent >= 0 && unscaled[node] {
			unscaled[parent] = true
		}
	}
	for node := range nodes {
		if r := &nodes[node]; !unscaled[node] {
			p.places[node] = physicsPlace{p.stretchOf(r.Parent).Mul4(r.Transform.Matrix()), mgl64.Ident3()}
		}
	}
}

func (e *exporter) addBodies(p *physics, shapes *shapeMaker) {
	nodeOf := make(map[engine.Object]int, len(e.nodes))
	for node, at := range e.places {
		nodeOf[at.object] = node
	}
	for c := range engine.Colliders(e.world) {
		// A layer may keep either out of the export.
		owner, hasOwner := nodeOf[c.Owner]
		drawer, hasDrawer := nodeOf[c.Drawer]
		if !hasOwner || !hasDrawer {
			continue
		}
		shape, ok := shapes.collider(&c.Shape)
		if !ok {
			continue
		}
		if c.Shape.Kind == engine.TrianglesShape {
			e.lose("moving bodies collide by their hulls, and not their meshes", e.nodes[owner].Name)
		}
		placeShape(&shape, &p.poses[owner], &c.Pose)
		if p.bodies[owner] == nil {
			p.bodies[owner] = &gameplay.Body{Mass: c.Mass, Friction: c.Friction, Bounce: c.Bounce, Centre: shape.Position}
		}
		p.bodies[owner].Shapes = append(p.bodies[owner].Shapes, shape)
		if c.Shape.Kind == engine.MeshShape {
			p.solid[drawer] = true
			shapes.stretchLater(p.bodies[owner], c.Shape.Stretch)
		}
	}
}

// placeShape puts a shape that has a pose in the world into the space of its body, which has another.
func placeShape(s *gameplay.Shape, body, pose *mgl64.Mat4) {
	toBody := body.Mat3().Transpose()
	s.Position = tidied(toBody.Mul3x1(geom.Origin(pose).Sub(geom.Origin(body))))
	if turn := withoutNoise(toBody.Mul3(pose.Mat3())); turn != mgl64.Ident3() {
		s.Rotation = mgl64.Mat4ToQuat(turn.Mat4())
	}
}

// tidied rounds away the noise of arithmetic, so that files hold 2 and not 1.9999999999999998.
func tidied(v mgl64.Vec3) mgl64.Vec3 {
	for i := range v {
		v[i] = roundTo(v[i], 1e9)
	}
	return v
}

// withoutNoise rounds a stretch or a turn to twelve digits of its largest number.
func withoutNoise(m mgl64.Mat3) mgl64.Mat3 {
	largest := 0.0
	for _, x := range m {
		largest = max(largest, math.Abs(x))
	}
	_, exponent := math.Frexp(largest)
	const digitsInBit = 0.30103
	parts := math.Pow10(min(22, 12-int(float64(exponent)*digitsInBit)))
	for i := range m {
		m[i] = roundTo(m[i], parts)
	}
	return m
}

// roundTo rounds x to a whole number of the parts of 1. It never returns -0.
func roundTo(x, parts float64) float64 {
	if whole := math.Round(x * parts); whole != 0 {
		return whole / parts
	}
	return 0
}
