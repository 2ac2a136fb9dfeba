package blockout

import (
	"hash/maphash"
	"math"
	"slices"
	"sync"
)

// recent remembers what was built lately. Most blocks of a level are like others,
// and most that are derived again, as when they move by whole metres, come out as they were.
var recent struct {
	sync.Mutex
	built map[buildKey]*Meshes
}

// maxRecent is the number of builds at which recent starts afresh.
const maxRecent = 1024

type buildKey struct {
	recipe Recipe
	// cuts is a hash.
	cuts uint64
}

var cutSeed = maphash.MakeSeed()

// Build returns the meshes of a block. It may be called on any goroutine.
func Build(r Recipe, cuts []Cut) *Meshes {
	r.simplifyAnchor()
	var hash maphash.Hash
	hash.SetSeed(cutSeed)
	for _, cut := range cuts {
		maphash.WriteComparable(&hash, cut)
	}
	key := buildKey{r, hash.Sum64()}
	recent.Lock()
	meshes := recent.built[key]
	recent.Unlock()
	if meshes != nil {
		return meshes
	}
	meshes = r.build(cuts)
	recent.Lock()
	defer recent.Unlock()
	if recent.built == nil || len(recent.built) >= maxRecent {
		recent.built = map[buildKey]*Meshes{}
	}
	recent.built[key] = meshes
	return meshes
}

// simplifyAnchor takes from the anchor what makes no difference: noise, and whole metres if all sides show the grid.
func (r *Recipe) simplifyAnchor() {
	for i, n := range r.Anchor {
		if isOffset := i >= 12 && i < 15; isOffset && !slices.Contains(r.Finishes[:], Bare) {
			n = steady(n) - math.Floor(steady(n))
		}
		r.Anchor[i] = steady(n)
	}
}
