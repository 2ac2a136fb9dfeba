package draw

import (
	"cmp"
	"math"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Builder makes draw lists, and reuses its memory from one to the next. The zero value is ready.
type Builder struct {
	list    List
	layers  []layer
	visible []int32
	subset  []int32
	marks   []uint8
	buckets []bucket
	used    []int
	keys    []int32
	matrix  mgl64.Mat4
	blended []blendedSolid
	sprites scene.Sprites
	lamps   []lamp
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

// bucket gathers the solids of one look, mirrored or not.
type bucket struct {
	look        *engine.Look
	count, next int
}

type blendedSolid struct {
	look     *engine.Look
	instance Instance
	mirrored bool
	depth    float64
}

// Build returns the list for a view of a world. It is good until the next Build.
func (b *Builder) Build(w *engine.World, view geom.View, o *Options) *List {
	l := &b.list
	l.View, l.Mode, l.Grid, l.Marks, l.Stats = view, o.Mode, o.Grid, o.Marks[:min(len(o.Marks), MaxMarks)], Stats{}
	l.Seconds = (float64(o.Moment.Step) + o.Moment.Fraction) * o.Moment.Seconds
	l.Instances, l.Opaque, l.Blended, l.Sprites, b.blended = l.Instances[:0], l.Opaque[:0], l.Blended[:0], l.Sprites[:0], b.blended[:0]
	b.layers = append(b.layers[:0], layer{world: w})
	if o.Around != nil {
		b.layers = append(b.layers, layer{o.Around.World, &o.Around.Matrix, o.Around.Instance})
	}
	frustum := view.Frustum()
	for i := range b.layers {
		b.cull(&b.layers[i], &frustum)
		l.Stats.Drawn += len(b.visible)
		l.Stats.Culled += b.layers[i].world.Solids().Len() - len(b.visible)
		l.Opaque = b.batch(l.Opaque, &b.layers[i], b.visible, o.Mode <= Unlit)
		if i == 0 {
			b.mark(o)
		}
		b.emit(&b.layers[i], o, &frustum)
	}
	b.sortBlended()
	b.light(o, &frustum)
	for _, batches := range [2][]Batch{l.Opaque, l.Blended} {
		for _, batch := range batches {
			l.Stats.Triangles += batch.Count * batch.Look.Mesh.Triangles()
		}
	}
	l.Stats.Calls = len(l.Opaque) + len(l.Blended) + len(l.Sprites)
	return l
}

func (b *Builder) cull(l *layer, f *geom.Frustum) {
	if l.matrix == nil {
		b.visible = l.world.Solids().Near(f, b.visible[:0])
		return
	}
	own := f.InSpaceOf(l.matrix)
	b.visible = slices.DeleteFunc(l.world.Solids().Near(&own, b.visible[:0]), func(id int32) bool { return !l.shows(l.world.ObjectAt(id)) })
}

// matrixOf returns a solid's matrix in the list's space. spare holds it if it is not the solid's own.
func (b *Builder) matrixOf(l *layer, s *picking.Solid, spare *mgl64.Mat4) *mgl64.Mat4 {
	if l.matrix == nil && s.Billboard == scene.Fixed {
		return &s.Matrix
	}
	placed := l.place(s.Matrix)
	*spare = s.Billboard.Turned(&placed, &b.list.View.Pose)
	return spare
}

func (b *Builder) instance(m *mgl64.Mat4) (in Instance) {
	for row := range in {
		in[row] = mgl32.Vec4{float32(m[row]), float32(m[4+row]), float32(m[8+row]), float32(m[12+row] - b.list.View.Pose[12+row])}
	}
	return in
}

// batch appends a batch for each look among solids, by a counting sort. If apart, blended solids are set aside instead.
func (b *Builder) batch(batches []Batch, l *layer, solids []int32, apart bool) []Batch {
	var spare mgl64.Mat4
	index := l.world.Solids()
	b.used, b.keys = b.used[:0], b.keys[:0]
	for _, id := range solids {
		look, matrix := l.world.LookOf(id), b.matrixOf(l, index.Solid(id), &spare)
		key := 2 * look.Index
		if geom.Mirrors(matrix) {
			key++
		}
		for key >= len(b.buckets) {
			b.buckets = append(b.buckets, bucket{})
		}
		if b.buckets[key].count++; b.buckets[key].count == 1 {
			b.buckets[key].look, b.used = look, append(b.used, key)
		}
		b.keys = append(b.keys, int32(key))
	}
	slices.Sort(b.used)
	end := len(b.list.Instances)
	for _, key := range b.used {
		if bucket := &b.buckets[key]; apart && bucket.look.Surface.Alpha() == asset.AlphaBlend {
			bucket.next = -1
		} else {
			batches = append(batches, Batch{bucket.look, key&1 != 0, end, bucket.count})
			bucket.next, end = end, end+bucket.count
		}
	}
	b.list.Instances = slices.Grow(b.list.Instances, end-len(b.list.Instances))[:end]
	for i, id := range solids {
		bucket, matrix := &b.buckets[b.keys[i]], b.matrixOf(l, index.Solid(id), &spare)
		if bucket.next < 0 {
			depth := b.list.View.Depth(geom.Point(matrix, bucket.look.Mesh.Bounds().Centre()))
			b.blended = append(b.blended, blendedSolid{bucket.look, b.instance(matrix), b.keys[i]&1 != 0, depth})
		} else {
			b.list.Instances[bucket.next] = b.instance(matrix)
			bucket.next++
		}
	}
	for _, key := range b.used {
		b.buckets[key] = bucket{}
	}
	return batches
}

// sortBlended batches the blended solids from back to front, with the emitters in their places between.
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
		if n := len(l.Blended); n == closed || l.Blended[n-1].Look != s.look || l.Blended[n-1].Mirrored != s.mirrored {
			l.Blended = append(l.Blended, Batch{s.look, s.mirrored, len(l.Instances), 0})
		}
		l.Blended[len(l.Blended)-1].Count++
		l.Instances = append(l.Instances, s.instance)
	}
	drawBehind(math.Inf(-1))
}

func (b *Builder) mark(o *Options) {
	l, own := &b.list, &b.layers[0]
	l.Marked, b.marks = slices.Grow(l.Marked[:0], len(l.Marks))[:len(l.Marks)], b.marks[:0]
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
		l.Marked[m] = b.batch(l.Marked[m][:0], own, b.subset, false)
	}
}
