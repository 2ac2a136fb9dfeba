package dotscene

import (
	"math"
	"strconv"

	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// pose is a transform as Ogre keeps it, in a parent or in the world.
type pose struct {
	position, scale mgl64.Vec3
	rotation        mgl64.Quat
}

var unmoved = pose{scale: mgl64.Vec3{1, 1, 1}, rotation: mgl64.QuatIdent()}

func times(a, b mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{a[0] * b[0], a[1] * b[1], a[2] * b[2]} }

// then returns where Ogre puts a child of p. Scales multiply axis by axis, however the child is turned.
func (p pose) then(child pose) pose {
	return pose{
		position: p.position.Add(p.rotation.Rotate(times(p.scale, child.position))),
		scale:    times(p.scale, child.scale),
		rotation: p.rotation.Mul(child.rotation),
	}
}

// under returns the Diorama transform that has the effect that p has in Ogre, under a parent with the given scale.
func (p pose) under(scale mgl64.Vec3) scene.Transform {
	m, isSkewed := p.rotation.Mat4(), false
	for column := range 3 {
		for row := range 3 {
			if at := 4*column + row; scale[row] != scale[column] && scale[row] != 0 && m[at] != 0 {
				m[at] = m[at] * scale[column] / scale[row]
				isSkewed = true
			}
		}
	}
	t := scene.Decompose(m, scene.Identity())
	if isSkewed {
		t = scene.Decompose(m.Mul4(mgl64.Scale3D(p.scale.Elem())), scene.Transform{Scale: p.scale})
	} else {
		t.Scale = p.scale
	}
	t.Position = p.position
	return t
}

// turning returns the shortest rotation from one direction to another. Half a turn keeps Y up if it can.
func turning(from, to mgl64.Vec3) mgl64.Quat {
	if from.Len() < 1e-100 || to.Len() < 1e-100 {
		return mgl64.QuatIdent()
	}
	from, to = from.Normalize(), to.Normalize()
	q := mgl64.Quat{W: 1 + from.Dot(to), V: from.Cross(to)}
	if q.W < 1e-14 {
		q = (mgl64.Quat{V: mgl64.Vec3{0, 1, 0}.Sub(from.Mul(from[1]))})
		if q.V.Len() < 1e-6 {
			q.V = mgl64.Vec3{1, 0, 0}
		}
	}
	return q.Scale(1 / q.Len())
}

// frame is the space of a node in Ogre, whose nodes can turn and scale but never shear.
type frame struct {
	// scale is the one that Ogre derives for the node.
	scale mgl64.Vec3
	// rest leads from the node's space in Diorama to its space in Ogre. It is applied to the vertices.
	rest   mgl64.Mat4
	depth  int
	hidden bool
}

// place returns the pose and the frame of a child with a transform.
func (f frame) place(t scene.Transform) (pose, frame) {
	local := t.Matrix()
	position := f.rest.Mul4x1(t.Position.Vec4(1)).Vec3()
	local.SetCol(3, mgl64.Vec4{3: 1})
	// This is the child's matrix in the world, but for the rotation that Ogre derives for its parent.
	wanted := mgl64.Scale3D(f.scale.Elem()).Mul4(f.rest).Mul4(local)
	split := scene.Decompose(wanted, scene.Transform{Rotation: t.Rotation, Scale: times(f.scale, t.Scale)})
	turn := (&scene.Transform{Rotation: split.Rotation, Scale: unmoved.scale}).Matrix()
	p := pose{position: position, rotation: mgl64.Mat4ToQuat(turn).Normalize()}
	child := frame{scale: split.Scale, rest: turn.Transpose().Mul4(wanted), depth: f.depth + 1, hidden: f.hidden}
	largest := max(math.Abs(split.Scale[0]), math.Abs(split.Scale[1]), math.Abs(split.Scale[2]))
	for i := range 3 {
		// No child could undo a scale of 0, so the vertices are flattened instead.
		if math.Abs(child.scale[i]) <= 1e-12*largest {
			child.scale[i] = 1
		}
		p.scale[i] = child.scale[i] / f.scale[i]
		child.rest.SetRow(i, child.rest.Row(i).Mul(1/child.scale[i]))
	}
	for i, n := range child.rest {
		child.rest[i] = math.Round(n*1e8) / 1e8
		if child.rest[i] == 0 {
			child.rest[i] = 0 // not -0, which would print as another mesh's key
		}
	}
	return p, child
}

func writePose(e *etree.Element, p pose) {
	// Fourteen digits hide the noise of the arithmetic.
	write := func(tag, keys string, numbers ...float64) {
		for i, n := range numbers {
			numbers[i], _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 14, 64), 64)
			if math.Abs(n) < 1e-15 && tag != "scale" {
				numbers[i] = 0
			}
		}
		child := etree.NewElement(tag)
		setNumbers(child, keys, numbers...)
		e.InsertChildAt(0, child)
	}
	write("scale", "x y z", p.scale[:]...)
	write("rotation", "qw qx qy qz", p.rotation.W, p.rotation.X(), p.rotation.Y(), p.rotation.Z())
	write("position", "x y z", p.position[:]...)
}
