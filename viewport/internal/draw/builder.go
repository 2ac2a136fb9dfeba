package draw

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/resources"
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
	// firsts has, for each look's Index, 1 + the index of its first bucket, or 0 if it has none.
	firsts  []int32
	looks   []int
	keys    []int32
	matrix  mgl64.Mat4
	blended []blendedSolid
	sprites scene.Sprites
	lamps   []lamp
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

// bucket gathers the solids of one look, at one level of detail, mirrored or not.
type bucket struct {
	Batch
	next int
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
	l.Mode = o.Mode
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
	frustum := view.Frustum()
	for i := range b.layers {
		b.cull(&b.layers[i], &frustum)
		l.Stats.Drawn += len(b.visible)
		l.Stats.Culled += b.layers[i].world.Solids().Len() - len(b.visible)
		l.Opaque = b.batch(l.Opaque, &b.layers[i], b.visible, Fills(o.Mode), 0)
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
			l.Stats.Triangles += batch.Count * len(batch.Look.Mesh.IndicesAt(batch.Level)) / 3
		}
	}
	l.Stats.Calls = len(l.Opaque) + len(l.Blended) + len(l.Sprites)
	return l
}

// BuildMarks returns a list with only the marks, for a picture in which nothing else has changed.
// solids must yield every solid that has a mark, and no others are looked at.
func (b *Builder) BuildMarks(w *engine.World, view geom.View, o *Options, solids iter.Seq[int32]) *List {
	l := &b.list
	l.View, l.Near = view, view.Near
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

// matrixOf returns a solid's matrix in the list's space. If that has to be computed, it is stored in spare.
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
		fromEye := m[12+row] - b.list.View.Pose[12+row]
		in[row] = mgl32.Vec4{float32(m[row]), float32(m[4+row]), float32(m[8+row]), float32(fromEye)}
	}
	return in
}

// bucketOf returns the index of a solid's bucket. Each level of a look has two: plain and mirrored.
func (b *Builder) bucketOf(look *engine.Look, matrix *mgl64.Mat4, slack float64) int32 {
	for look.Index >= len(b.firsts) {
		b.firsts = append(b.firsts, 0)
	}
	if b.firsts[look.Index] == 0 {
		b.firsts[look.Index] = int32(len(b.buckets) + 1)
		b.looks = append(b.looks, look.Index)
		for level := range len(look.Mesh.Levels) + 1 {
			b.buckets = append(b.buckets,
				bucket{Batch: Batch{Look: look, Level: level}},
				bucket{Batch: Batch{Look: look, Level: level, Mirrored: true}})
		}
	}
	key := b.firsts[look.Index] - 1 + 2*int32(levelOf(look.Mesh, matrix, &b.list.View, slack))
	if geom.Mirrors(matrix) {
		key++
	}
	return key
}

// batch appends a batch for each look among solids, by a counting sort. If apart is set, blended solids go
// to b.blended instead. slack is the error, in metres, that a level of detail may have however near it is,
// or fullDetail.
func (b *Builder) batch(batches []Batch, l *layer, solids []int32, apart bool, slack float64) []Batch {
	var spare mgl64.Mat4
	index := l.world.Solids()
	b.looks, b.buckets, b.keys = b.looks[:0], b.buckets[:0], b.keys[:0]
	for _, id := range solids {
		key := b.bucketOf(l.world.LookOf(id), b.matrixOf(l, index.Solid(id), &spare), slack)
		b.buckets[key].Count++
		b.keys = append(b.keys, key)
	}
	// Sort by look, since an order that changed with the camera would make coinciding surfaces flicker.
	slices.Sort(b.looks)
	end := len(b.list.Instances)
	for _, look := range b.looks {
		own := b.buckets[b.firsts[look]-1:]
		b.firsts[look] = 0
		surface := own[0].Look.Surface
		layers := layersOf(surface, l.world.Library())
		for i := range 2 * (len(own[0].Look.Mesh.Levels) + 1) {
			bucket := &own[i]
			bucket.Layers = layers
			if apart && surface.Alpha() == asset.AlphaBlend {
				bucket.next, bucket.Count = -1, 0
			} else if bucket.Count > 0 {
				bucket.First, bucket.next = end, end
				end += bucket.Count
				batches = append(batches, bucket.Batch)
			}
		}
	}
	b.list.Instances = slices.Grow(b.list.Instances, end-len(b.list.Instances))[:end]
	for i, id := range solids {
		bucket, matrix := &b.buckets[b.keys[i]], b.matrixOf(l, index.Solid(id), &spare)
		if mesh := bucket.Look.Mesh; bucket.Level > 0 && mesh.Levels[bucket.Level-1].Growth > 0 {
			spare = grown(matrix, mesh.Bounds().Centre(), mesh.Levels[bucket.Level-1].Growth)
			matrix = &spare
		}
		if bucket.next < 0 {
			depth := b.list.View.Depth(geom.Point(matrix, bucket.Look.Mesh.Bounds().Centre()))
			b.blended = append(b.blended, blendedSolid{bucket.Batch, b.instance(matrix), depth})
		} else {
			b.list.Instances[bucket.next] = b.instance(matrix)
			bucket.next++
		}
	}
	clear(b.buckets)
	return batches
}

func layersOf(s *engine.Surface, library *engine.Library) (layers [4]*resources.Resource) {
	for i, name := range &s.Shading.Layers.Textures {
		if name != "" {
			layers[i] = library.Find(resources.Key{Type: resources.Texture, Name: name})
		}
	}
	return layers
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
		l.Marked[m] = b.batch(l.Marked[m][:0], own, b.subset, false, 0)
	}
}
