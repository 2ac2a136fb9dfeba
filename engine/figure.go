package engine

import (
	"hash/maphash"
	"iter"
	"math"
	"slices"
	"sync"

	"diorama/geom"
	"diorama/geom/convex"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// figure is the geometry that a body is fitted to, in the space of the body's node.
type figure struct {
	parts   []figurePart
	objects []Object
	// moving makes the bodies in the figure's prefabs part of it.
	moving bool
}

type figurePart struct {
	piece  *resources.Piece
	matrix mgl64.Mat4
}

// figureOf returns what a member shows, with its prefab. If that is nothing, its descendants count too,
// short of those that have bodies. If whole is set, they all count in any case.
func figureOf(m member, moving, whole bool) *figure {
	f := &figure{moving: moving}
	f.add(m, mgl64.Ident4())
	if whole || len(f.parts) == 0 {
		f.addTrees(m.children(), mgl64.Ident4(), whole)
	}
	return f
}

// add takes in what a member shows, with its prefab but without its children.
func (f *figure) add(m member, at mgl64.Mat4) {
	o, ok := m.object()
	if !ok {
		return
	}
	f.objects = append(f.objects, o)
	for _, solid := range o.data().items {
		if piece := m.world.items.all[solid].Piece; piece != placeholder() {
			f.parts = append(f.parts, figurePart{piece, at.Mul4(piece.Matrix)})
		}
	}
	for _, l := range o.data().links {
		if !l.streamed {
			f.addTrees(membersUnder(m.world, l, -1), at, f.moving)
		}
	}
}

// addTrees takes in members with their descendants. It stops at those that have bodies, unless withBodies is set.
func (f *figure) addTrees(members iter.Seq2[member, mgl64.Mat4], at mgl64.Mat4, withBodies bool) {
	for m, local := range members {
		if _, hasBody := m.bodyComponent(); withBodies || !hasBody {
			f.add(m, at.Mul4(local))
			f.addTrees(m.children(), at.Mul4(local), withBodies)
		}
	}
}

// namesFiles reports whether any of the figure's objects asks for a file, loaded or not.
func (f *figure) namesFiles() bool {
	return slices.ContainsFunc(f.objects, func(o Object) bool { return len(o.data().needs)+len(o.data().links) > 0 })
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

// hulls remembers recent hulls by their figure's identity.
// Many bodies share one, and outlines want it every frame.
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

// brushHull returns the compiled hull and mass properties of a figure that is one brush and no more, or nil.
func (f *figure) brushHull() *convex.Hull {
	for _, o := range f.objects {
		model, _ := scene.First[scene.Model](o.Entries())
		data, ok := resources.DataOf[*resources.ModelData](o.world.library.Find(model.Key()))
		if !ok || data.Solid == nil || data.Solid.Volume <= 0 || !f.isAllOf(data) {
			continue
		}
		fromPiece, _ := geom.Invert(&data.Whole[0].Matrix)
		at := f.parts[0].matrix.Mul4(fromPiece)
		compiled, linear := data.Solid, at.Mat3()
		h := *f.hull()
		h.Centre, h.Volume = geom.Point(&at, compiled.Centre), compiled.Volume*math.Abs(linear.Det())
		h.Spread = stretched(mgl64.Ident3().Mul(compiled.Inertia.Trace()/2).Sub(compiled.Inertia), linear)
		if len(compiled.Hull) >= 4 && len(compiled.Hull) <= 2*convex.MaxCorners {
			h.Points = nil
			for _, p := range compiled.Hull {
				h.Points = append(h.Points, geom.Point(&at, p))
			}
		}
		return &h
	}
	return nil
}

// isAllOf reports whether the figure's parts are the pieces of one model.
func (f *figure) isAllOf(model *resources.ModelData) bool {
	return len(f.parts) > 0 && len(f.parts) == len(model.Whole) && f.parts[0].piece == &model.Whole[0]
}
