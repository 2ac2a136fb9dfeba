package draw

import (
	"cmp"
	"image"
	"iter"
	"math"
	"math/bits"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Builder makes draw lists, and reuses its memory from one to the next. The zero value is ready.
type Builder struct {
	// Pixels is the size of the pictures, if each pixel is sampled only at its centre. Otherwise it is zero.
	Pixels image.Point

	list    List
	layers  []layer
	visible []int32
	// present has a bit for each id in visible, while they are sorted.
	present []uint64
	subset  []int32
	marks   []uint8
	// tolerance is that of the list's view.
	tolerance  tolerance
	fullDetail bool
	sorter     sorter
	matrix     mgl64.Mat4
	blended    []blendedSolid
	sprites    scene.Sprites
	lamps      []lamp
	// shadowed points into lamps.
	shadowed []*lamp
	slots    lampSlots
	patches  []patch
}

// layer is a world to draw. Only the surroundings have a matrix.
type layer struct {
	world  *engine.World
	matrix *mgl64.Mat4
	except scene.Node
}

func (l *layer) shows(o engine.Object) bool { return o.Shown() && o.Node() != l.except }

func (l *layer) place(m mgl64.Mat4) mgl64.Mat4 {
	if l.matrix == nil {
		return m
	}
	return l.matrix.Mul4(m)
}

type blendedSolid struct {
	// batch has no instances yet.
	batch    Batch
	instance Instance
	depth    float64
}

// Build returns the list for a view of a world. It is good until the next Build.
// It leaves out the lamps' shadow maps that an earlier list drew, if they are still right.
func (b *Builder) Build(w *engine.World, view geom.View, o *Options) *List {
	l := &b.list
	l.View = view
	b.tolerance = toleranceOf(&view, o)
	b.fullDetail = o.FullDetail
	if Fills(o.Mode) && !o.FullDetail {
		b.tolerance.raster = rasterOf(&view, b.Pixels)
	}
	l.Mode, l.Draft = o.Mode, o.Draft
	l.Grid = o.Grid
	l.Marks = o.Marks[:min(len(o.Marks), MaxMarks)]
	l.Stats = Stats{}
	l.Seconds = (float64(o.Moment.Step) + o.Moment.Fraction) * o.Moment.Seconds
	l.Instances = l.Instances[:0]
	l.Opaque = l.Opaque[:0]
	l.Blended = l.Blended[:0]
	l.Sprites = l.Sprites[:0]
	b.blended = b.blended[:0]
	b.layers = append(b.layers[:0], layer{world: w})
	if o.Around != nil {
		b.layers = append(b.layers, layer{o.Around.World, &o.Around.Matrix, o.Around.Instance})
	}
	if o.Extra != nil {
		b.layers = append(b.layers, layer{world: o.Extra})
	}
	frustum, solids := view.Frustum(), 0
	for i := range b.layers {
		b.cull(&b.layers[i], &frustum)
		b.sortVisible()
		solids += b.layers[i].world.Solids().Len()
		l.Opaque = b.batch(l.Opaque, &b.layers[i], b.visible, Fills(o.Mode), &b.tolerance)
		if i == 0 {
			b.mark(o)
		}
		b.emit(&b.layers[i], o, &frustum)
	}
	b.sortBlended()
	b.fitNear()
	b.light(o, &frustum)
	for _, batches := range [2][]Batch{l.Opaque, l.Blended} {
		for _, batch := range batches {
			l.Stats.Drawn += batch.Count
			l.Stats.Triangles += batch.Count * len(batch.Indices()) / 3
		}
	}
	l.Stats.Culled = solids - l.Stats.Drawn
	l.Stats.Calls = len(l.Opaque) + len(l.Blended) + len(l.Sprites)
	return l
}

// BuildMarks returns a list with only the marks, for a picture in which nothing else has changed.
// solids must yield every solid that has a mark, and no others are looked at.
func (b *Builder) BuildMarks(w *engine.World, view geom.View, o *Options, solids iter.Seq[int32]) *List {
	l := &b.list
	l.View, l.Near = view, view.Near
	b.tolerance = toleranceOf(&view, o)
	l.Marks = o.Marks[:min(len(o.Marks), MaxMarks)]
	l.Instances = l.Instances[:0]
	b.layers = append(b.layers[:0], layer{world: w})
	b.visible = slices.AppendSeq(b.visible[:0], solids)
	b.mark(o)
	return l
}

func (b *Builder) cull(l *layer, f *geom.Frustum) {
	if l.matrix == nil {
		b.visible = l.world.Solids().Near(f, b.visible[:0])
		return
	}
	own := f.InSpaceOf(l.matrix)
	near := l.world.Solids().Near(&own, b.visible[:0])
	b.visible = slices.DeleteFunc(near, func(id int32) bool { return !l.shows(l.world.ObjectAt(id)) })
}

// sortVisible sorts the ids of a crowd, so that its solids are read in the order in which they lie in memory.
func (b *Builder) sortVisible() {
	const crowd = 1000
	if len(b.visible) < crowd {
		slices.Sort(b.visible)
		return
	}
	words := int(slices.Max(b.visible))/64 + 1
	b.present = slices.Grow(b.present[:0], words)[:words]
	clear(b.present)
	for _, id := range b.visible {
		b.present[id/64] |= 1 << (id % 64)
	}
	b.visible = b.visible[:0]
	for i, word := range b.present {
		for ; word != 0; word &= word - 1 {
			b.visible = append(b.visible, int32(64*i+bits.TrailingZeros64(word)))
		}
	}
}

// matrixOf returns a solid's matrix in the list's space. If that has to be computed, it is stored in spare.
func (b *Builder) matrixOf(l *layer, s *picking.Solid, spare *mgl64.Mat4) *mgl64.Mat4 {
	if l.matrix == nil && s.Billboard == scene.Fixed {
		return &s.Matrix
	}
	placed := l.place(s.Matrix)
	*spare = s.Billboard.Turned(&placed, &b.list.View.Pose)
	return spare
}

// sortBlended batches the blended solids from back to front, and notes between which batches each emitter is drawn.
func (b *Builder) sortBlended() {
	l := &b.list
	slices.SortStableFunc(b.blended, func(x, y blendedSolid) int { return cmp.Compare(y.depth, x.depth) })
	slices.SortStableFunc(l.Sprites, func(x, y Sprites) int { return cmp.Compare(y.depth, x.depth) })
	waiting, closed := l.Sprites, 0
	drawBehind := func(depth float64) {
		for ; len(waiting) > 0 && waiting[0].depth >= depth; waiting = waiting[1:] {
			waiting[0].After, closed = len(l.Blended), len(l.Blended)
		}
	}
	for _, s := range b.blended {
		drawBehind(s.depth)
		if n := len(l.Blended); n == closed || !l.Blended[n-1].like(&s.batch) {
			s.batch.First = len(l.Instances)
			l.Blended = append(l.Blended, s.batch)
		}
		l.Blended[len(l.Blended)-1].Count++
		l.Instances = append(l.Instances, s.instance)
	}
	drawBehind(math.Inf(-1))
}

func (b *Builder) mark(o *Options) {
	l, own := &b.list, &b.layers[0]
	l.Marked = slices.Grow(l.Marked[:0], len(l.Marks))[:len(l.Marks)]
	b.marks = b.marks[:0]
	for i := 0; o.MarkOf != nil && i < len(b.visible); i++ {
		b.marks = append(b.marks, uint8(o.MarkOf(own.world.ObjectAt(b.visible[i]))))
	}
	for m := range l.Marked {
		b.subset = b.subset[:0]
		for i, mark := range b.marks {
			if int(mark) == m+1 {
				b.subset = append(b.subset, b.visible[i])
			}
		}
		l.Marked[m] = b.batch(l.Marked[m][:0], own, b.subset, false, &b.tolerance)
	}
}
