package relief

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"runtime"
	"sync"
	"weak"

	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/sync/errgroup"
)

// MaterialName is what material components call the ground.
const MaterialName = "terrain"

// Chunk is the mesh of one tile.
type Chunk struct {
	Entry resources.Entry
	Piece resources.Piece
}

// chunkKey is all that a chunk depends on.
type chunkKey struct {
	recipe  Recipe
	picture [sha256.Size]byte
	index   int
	sculpt  uint64
	grading uint64
}

// chunks remembers the chunks that something still holds, and keeps none alive.
var chunks = struct {
	sync.Mutex
	known   map[chunkKey]weak.Pointer[Chunk]
	sweepAt int
}{known: map[chunkKey]weak.Pointer[Chunk]{}}

func (g *Ground) key(index int) chunkKey {
	k := chunkKey{recipe: g.Recipe, index: index}
	if g.Picture != nil {
		k.picture = g.Picture.sum
	}
	if g.Grading != nil {
		k.grading = g.Grading.tiles[index].sum
	}
	switch s := g.Sculpt; {
	case s == nil:
	case s.resolution != g.Resolution:
		k.sculpt = s.sum
	case s.tiles[index] != nil:
		k.sculpt = s.tiles[index].sum
	}
	return k
}

// Chunks returns the ground's meshes, in rows. It builds only those that are not in memory.
func (g *Ground) Chunks() []*Chunk {
	across := tilesAcross(g.Resolution)
	all := make([]*Chunk, across*across)
	chunks.Lock()
	for n := range all {
		all[n] = chunks.known[g.key(n)].Value()
	}
	chunks.Unlock()
	var builders errgroup.Group
	builders.SetLimit(runtime.GOMAXPROCS(0))
	for n := range all {
		if all[n] == nil {
			builders.Go(func() error {
				all[n] = remember(g.key(n), g.chunk(n%across, n/across))
				return nil
			})
		}
	}
	_ = builders.Wait() // None fails.
	return all
}

func remember(k chunkKey, c *Chunk) *Chunk {
	chunks.Lock()
	defer chunks.Unlock()
	if len(chunks.known) >= chunks.sweepAt {
		maps.DeleteFunc(chunks.known, func(_ chunkKey, p weak.Pointer[Chunk]) bool { return p.Value() == nil })
		chunks.sweepAt = 2*len(chunks.known) + 64
	}
	chunks.known[k] = weak.Make(c)
	return c
}

func (g *Ground) chunk(x, z int) *Chunk {
	material := asset.DefaultMaterial()
	material.Diffuse, material.Specular, material.Roughness = mgl32.Vec3{1, 1, 1}, mgl32.Vec3{0.1, 0.1, 0.1}, 1
	c := new(Chunk)
	c.Entry, c.Piece = resources.GeneratedMesh("builtin:terrain", g.mesh(x, z), material)
	c.Piece.MaterialName = MaterialName
	source := c.Entry.Source
	load := source.Load
	source.Label = fmt.Sprintf("builtin:terrain#chunk %d, %d", x, z)
	// Whoever holds the entry must keep the whole chunk in the cache.
	source.Load = func() (resources.Loaded, error) {
		defer runtime.KeepAlive(c)
		return load()
	}
	return c
}
