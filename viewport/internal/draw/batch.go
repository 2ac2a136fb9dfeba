package draw

import (
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// sorter is the memory of the counting sort that turns solids into batches.
type sorter struct {
	groups []group
	// groupOf has, for each look's Index, 1 + the index of its group, or 0 if it has none.
	groupOf []int32
	// looks has the Index of each group's look.
	looks   []int
	buckets []bucket
	// keys has the index of each solid's bucket, or noBucket.
	keys []int32
}

// group is the solids of one look. Each of its levels has two buckets, plain and mirrored, from firstBucket on.
type group struct {
	look *engine.Look
	ladder
	firstBucket int32
}

// bucket gathers the solids of one look, at one level of detail, mirrored or not.
type bucket struct {
	group, count int32
	// next is the place of the next solid among the list's instances, or sortedApart.
	next int32
}

const sortedApart = -1

// noBucket is the key of a solid that is not drawn.
const noBucket = -1

func (s *sorter) groupFor(look *engine.Look) *group {
	for look.Index >= len(s.groupOf) {
		s.groupOf = append(s.groupOf, 0)
	}
	if s.groupOf[look.Index] == 0 {
		added := group{look, ladderOf(look.Mesh), int32(len(s.buckets))}
		for range 2 * (len(added.levels) + 1) {
			s.buckets = append(s.buckets, bucket{group: int32(len(s.groups))})
		}
		s.groups, s.looks = append(s.groups, added), append(s.looks, look.Index)
		s.groupOf[look.Index] = int32(len(s.groups))
	}
	return &s.groups[s.groupOf[look.Index]-1]
}

func (s *sorter) reset() {
	for _, look := range s.looks {
		s.groupOf[look] = 0
	}
	clear(s.groups) // They would keep a closed world in memory.
	s.groups, s.looks, s.buckets, s.keys = s.groups[:0], s.looks[:0], s.buckets[:0], s.keys[:0]
}

func (g *group) keyOf(level int, mirrored bool) int32 {
	key := g.firstBucket + 2*int32(level)
	if mirrored {
		key++
	}
	return key
}

func (g *group) levelAt(key int32) int { return int(key-g.firstBucket) / 2 }

// batchAt returns a batch, with no instances, for one of the group's buckets.
func (g *group) batchAt(key int32, library *engine.Library) Batch {
	level := g.levelAt(key)
	return Batch{
		Look: g.look, Level: level, Simplified: g.simplified && level > 0, Mirrored: key == g.keyOf(level, true),
		Layers: layersOf(g.look.Surface, library),
	}
}

// batch appends a batch for each look and level among solids. If apart is set, blended solids go to b.blended instead.
func (b *Builder) batch(batches []Batch, l *layer, solids []int32, apart bool, allowed *tolerance) []Batch {
	defer b.sorter.reset()
	b.count(l, solids, allowed)
	batches = b.reserve(batches, l.world.Library(), apart)
	b.fill(l, solids)
	return batches
}

// count finds the bucket of each solid.
func (b *Builder) count(l *layer, solids []int32, allowed *tolerance) {
	var spare mgl64.Mat4
	s, index := &b.sorter, l.world.Solids()
	s.keys = slices.Grow(s.keys, len(solids))
	for _, id := range solids {
		g, matrix := s.groupFor(l.world.LookOf(id)), b.matrixOf(l, index.Solid(id), &spare)
		level := g.choose(matrix, allowed)
		if level == unseen {
			s.keys = append(s.keys, noBucket)
			continue
		}
		key := g.keyOf(level, geom.Mirrors(matrix))
		s.buckets[key].count++
		s.keys = append(s.keys, key)
	}
}

// reserve gives each bucket a run of the list's instances, and appends the batch that draws it.
func (b *Builder) reserve(batches []Batch, library *engine.Library, apart bool) []Batch {
	s, end := &b.sorter, len(b.list.Instances)
	// Sort by look, since an order that changed with the camera would make coinciding surfaces flicker.
	slices.Sort(s.looks)
	for _, look := range s.looks {
		g := &s.groups[s.groupOf[look]-1]
		isApart := apart && g.look.Surface.Alpha() == asset.AlphaBlend
		for key := g.firstBucket; key <= g.keyOf(len(g.levels), true); key++ {
			bucket := &s.buckets[key]
			if isApart {
				bucket.next = sortedApart
			} else if bucket.count > 0 {
				batch := g.batchAt(key, library)
				batch.First, batch.Count = end, int(bucket.count)
				batches = append(batches, batch)
				bucket.next = int32(end)
				end += batch.Count
			}
		}
	}
	b.list.Instances = slices.Grow(b.list.Instances, end-len(b.list.Instances))[:end]
	return batches
}

// fill makes the instance of each solid.
func (b *Builder) fill(l *layer, solids []int32) {
	var spare mgl64.Mat4
	s, index := &b.sorter, l.world.Solids()
	for i, key := range s.keys {
		if key == noBucket {
			continue
		}
		bucket, matrix := &s.buckets[key], b.matrixOf(l, index.Solid(solids[i]), &spare)
		g := &s.groups[bucket.group]
		growth := g.growth(g.levelAt(key))
		if bucket.next != sortedApart {
			b.place(&b.list.Instances[bucket.next], matrix, &g.centre, growth)
			bucket.next++
			continue
		}
		solid := blendedSolid{batch: g.batchAt(key, l.world.Library())}
		solid.depth = b.list.View.Depth(geom.Point(matrix, g.centre))
		b.place(&solid.instance, matrix, &g.centre, growth)
		b.blended = append(b.blended, solid)
	}
}

// place sets an instance to a matrix that first enlarges the mesh about a point, by a share of its size.
func (b *Builder) place(in *Instance, m *mgl64.Mat4, about *mgl64.Vec3, growth float64) {
	scale := 1 + growth
	for row := range in {
		x, y, z := m[row], m[4+row], m[8+row]
		fromEye := m[12+row] - b.list.View.Pose[12+row] - growth*(x*about[0]+y*about[1]+z*about[2])
		in[row] = mgl32.Vec4{float32(x * scale), float32(y * scale), float32(z * scale), float32(fromEye)}
	}
}

func layersOf(s *engine.Surface, library *engine.Library) (layers [4]*resources.Resource) {
	for i, name := range &s.Shading.Layers.Textures {
		if name != "" {
			layers[i] = library.Find(resources.Key{Type: resources.Texture, Name: name})
		}
	}
	return layers
}
