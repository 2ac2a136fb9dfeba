package engine

import (
	"hash/maphash"
	"math"
	"slices"
	"sync"

	"diorama/geom"
	"diorama/geom/convex"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// maxMovingTriangles is the most that a moving body collides by. Beyond it, the hull stands in.
	maxMovingTriangles = 2000
	// thinnest is the least half thickness of a fitted shape, so that a flat model still has an inside.
	thinnest = 0.005
)

// collider is a body's shape, fitted to a figure.
type collider struct {
	Shape
	// pose is at the centre of mass, and node leads from the node's space to the pose's.
	pose, node mgl64.Mat4
	inertia    mgl64.Mat3
	hull       *convex.Hull
	// radius is that of a sphere about the pose which holds the shape.
	radius float64
}

// byTriangles reports whether a body collides as the meshes that it shows.
func byTriangles(b scene.Body) bool { return b.Mass == 0 && (b.Shape == "auto" || b.Shape == "mesh") }

// splitRigid returns a matrix as a rotation with translation, and the scale and shear that come before it.
func splitRigid(m *mgl64.Mat4) (pose mgl64.Mat4, stretch mgl64.Mat3) {
	pose = geom.Rigid(m)
	return pose, pose.Mat3().Transpose().Mul3(m.Mat3())
}

func (f *figure) triangles() (n int) {
	for _, p := range f.parts {
		n += p.piece.Mesh.Triangles()
	}
	return n
}

var figureSeed = maphash.MakeSeed()

// identity is the same for figures with the same content.
func (f *figure) identity() uint64 {
	var h maphash.Hash
	h.SetSeed(figureSeed)
	for _, p := range f.parts {
		h.WriteString(p.piece.MeshName)
		maphash.WriteComparable(&h, p.matrix)
	}
	return h.Sum64()
}

// hulls remembers recent hulls by their figure's identity, since many bodies share one and outlines want it every frame.
var hulls struct {
	sync.Mutex
	known map[uint64]*convex.Hull
}

const maxKnownHulls = 2048

func (f *figure) hull() *convex.Hull {
	hulls.Lock()
	defer hulls.Unlock()
	identity := f.identity()
	if h := hulls.known[identity]; h != nil {
		return h
	}
	var points []mgl64.Vec3
	for _, p := range f.parts {
		for _, corner := range p.piece.Mesh.Positions {
			points = append(points, geom.Point(&p.matrix, geom.Wide(corner)))
		}
	}
	if hulls.known == nil || len(hulls.known) >= maxKnownHulls {
		hulls.known = map[uint64]*convex.Hull{}
	}
	hulls.known[identity] = convex.Wrap(points)
	return hulls.known[identity]
}

// brush returns the hull and mass properties of a figure that is one brush and no more.
func (w *World) brush(f *figure) *convex.Hull {
	for _, o := range f.objects {
		model, _ := scene.First[scene.Model](o.Entries())
		data, ok := resources.DataOf[*resources.ModelData](w.library.Find(model.Key()))
		if !ok || data.Solid == nil || data.Solid.Volume <= 0 || len(data.Whole) != len(f.parts) || len(f.parts) == 0 || f.parts[0].piece != &data.Whole[0] {
			continue
		}
		fromPiece, _ := geom.Invert(&data.Whole[0].Matrix)
		at := f.parts[0].matrix.Mul4(fromPiece)
		solid, linear := data.Solid, at.Mat3()
		h := *f.hull()
		h.Centre, h.Volume = geom.Point(&at, solid.Centre), solid.Volume*math.Abs(linear.Det())
		h.Spread = stretched(mgl64.Ident3().Mul(solid.Inertia.Trace()/2).Sub(solid.Inertia), linear)
		if len(solid.Hull) >= 4 && len(solid.Hull) <= 2*convex.MaxCorners {
			h.Points = nil
			for _, p := range solid.Hull {
				h.Points = append(h.Points, geom.Point(&at, p))
			}
		}
		return &h
	}
	return nil
}

func stretched(spread, by mgl64.Mat3) mgl64.Mat3 { return by.Mul3(spread).Mul3(by.Transpose()) }

// fit returns the collider of a body that does not collide [byTriangles], or false if it has nothing to fit.
func (w *World) fit(m member, b scene.Body, f *figure) (c collider, ok bool) {
	matrix := w.matrixOfMember(m)
	pose, stretch := splitRigid(&matrix)
	c.node = stretch.Mat4()
	if c.hull = w.brush(f); c.hull == nil {
		c.hull = f.hull()
	}
	bounds := c.hull.Bounds(&c.node)
	primitive := b.Shape == "box" || b.Shape == "sphere" || b.Shape == "capsule"
	if len(f.parts) == 0 {
		// A node that shows nothing by design is an invisible wall, as large as its scale.
		if !primitive || slices.ContainsFunc(f.objects, func(o Object) bool { return len(o.data().needs)+len(o.data().links) > 0 }) {
			return c, false
		}
		bounds = geom.Box{Min: mgl64.Vec3{-0.5, -0.5, -0.5}, Max: mgl64.Vec3{0.5, 0.5, 0.5}}.Transform(&c.node)
	}
	for i, size := range bounds.Size() {
		c.Half[i] = max(size/2, thinnest)
	}
	c.radius = c.Half.Len()
	frame := mgl64.Translate3D(bounds.Centre().Elem())
	volume, boxVolume := c.hull.Volume*math.Abs(stretch.Det()), 8*c.Half[0]*c.Half[1]*c.Half[2]
	centre := stretch.Mul3x1(c.hull.Centre)
	switch {
	case b.Shape == "sphere":
		radius := slices.Max(c.Half[:])
		c.Kind, c.Half, c.radius = CapsuleShape, mgl64.Vec3{radius, radius, radius}, radius
	case b.Shape == "capsule":
		frame = frame.Mul4(c.makeCapsule())
	case b.Shape == "box" || slices.Min(c.Half[:]) == thinnest || volume == 0:
	case b.Shape == "mesh" && f.triangles() <= maxMovingTriangles:
		c.Kind, frame = TrianglesShape, mgl64.Translate3D(centre.Elem())
	case volume < boxVolume*0.999 || volume > boxVolume*1.001:
		// A hull that fills its bounds stays a box, which is faster and stacks better.
		c.Kind, frame = HullShape, mgl64.Translate3D(centre.Elem())
	}
	inverse, _ := geom.Invert(&frame)
	c.pose, c.node = pose.Mul4(frame), inverse.Mul4(c.node)
	if c.Kind == HullShape || c.Kind == TrianglesShape {
		spread := stretched(c.hull.Spread, stretch)
		c.inertia, c.radius = mgl64.Ident3().Mul(spread.Trace()).Sub(spread), c.radius+centre.Sub(bounds.Centre()).Len()
	}
	return c, true
}

// makeCapsule lays a capsule along the longest side of the box, and returns the turn that makes that side Y.
func (c *collider) makeCapsule() mgl64.Mat4 {
	long := 1
	for _, axis := range [2]int{0, 2} {
		if c.Half[axis] > c.Half[long]*1.001 {
			long = axis
		}
	}
	before, after := (long+2)%3, (long+1)%3
	radius := max(c.Half[before], c.Half[after])
	c.Kind, c.Half = CapsuleShape, mgl64.Vec3{radius, max(radius, c.Half[long]), radius}
	axes := mgl64.Ident3()
	return mgl64.Mat3FromCols(axes.Col(before), axes.Col(long), axes.Col(after)).Mat4()
}

// fill gives a hull or triangles their points, which an outline can do without.
func (c *collider) fill(f *figure) {
	switch c.Kind {
	case HullShape:
		for _, p := range c.hull.Points {
			c.Points = append(c.Points, geom.Point(&c.node, p))
		}
	case TrianglesShape:
		f.eachTriangle(&c.node, func(t [3]mgl64.Vec3) { c.Points = append(c.Points, t[:]...) })
	}
}

func (f *figure) eachTriangle(m *mgl64.Mat4, visit func([3]mgl64.Vec3)) {
	for _, p := range f.parts {
		at := m.Mul4(p.matrix)
		for i := range p.piece.Mesh.Triangles() {
			a, b, c := p.piece.Mesh.Triangle(i)
			visit([3]mgl64.Vec3{geom.Point(&at, a), geom.Point(&at, b), geom.Point(&at, c)})
		}
	}
}
