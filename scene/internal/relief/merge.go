package relief

import (
	"fmt"
	"strings"
)

// maxNamedTiles is how many tiles a conflict lists.
const maxNamedTiles = 8

// Merge returns base, which may be nil, with the tiles that ours changed and those that theirs did.
// A tile that they changed in two ways stays as in ours, and conflict names it by column and row.
func Merge(base, ours, theirs *Sculpt) (merged *Sculpt, conflict string) {
	resolution, agreed := mergedResolution(base, ours, theirs)
	if !agreed {
		return ours, fmt.Sprintf("everywhere, at resolutions %d and %d", ours.resolution, theirs.resolution)
	}
	base, ours, theirs = base.resampled(resolution), ours.resampled(resolution), theirs.resampled(resolution)
	d := ours.draftAt(resolution)
	var conflicts []string
	for z := range tilesAcross(resolution) {
		for x := range tilesAcross(resolution) {
			switch a := ours.ownSamples(x, z); {
			case theirs.equalIn(a, base) || theirs.equalIn(a, ours):
			case ours.equalIn(a, base):
				d.copyFrom(theirs, a)
			default:
				conflicts = append(conflicts, fmt.Sprintf("(%d, %d)", x, z))
			}
		}
	}
	return d.finish(), describeTiles(conflicts)
}

// mergedResolution returns the resolution of the side that changed it, or false if both did, differently.
func mergedResolution(base, ours, theirs *Sculpt) (resolution int, agreed bool) {
	switch {
	case ours.resolution == theirs.resolution:
		return ours.resolution, true
	case base != nil && base.resolution == ours.resolution:
		return theirs.resolution, true
	case base != nil && base.resolution == theirs.resolution:
		return ours.resolution, true
	}
	return 0, false
}

// resampled returns the sculpt at a resolution, exactly as the next dab there would leave it. s may be nil.
func (s *Sculpt) resampled(resolution int) *Sculpt { return s.draftAt(resolution).finish() }

// ownSamples returns the samples of tile x, z, without those that it only copies from its neighbours.
func (s *Sculpt) ownSamples(x, z int) area {
	last := func(tile int) int {
		if tile == tilesAcross(s.resolution)-1 {
			return s.resolution - 1
		}
		return (tile+1)*tileCells - 1
	}
	return area{x * tileCells, z * tileCells, last(x), last(z)}
}

func (s *Sculpt) equalIn(a area, other *Sculpt) bool {
	for j := a.j0; j <= a.j1; j++ {
		for i := a.i0; i <= a.i1; i++ {
			if s.at(i, j) != other.at(i, j) {
				return false
			}
		}
	}
	return true
}

// copyFrom goes sample by sample, so that the neighbouring tiles get their copies too.
func (d *draft) copyFrom(source *Sculpt, a area) {
	for j := a.j0; j <= a.j1; j++ {
		for i := a.i0; i <= a.i1; i++ {
			d.set(i, j, source.at(i, j))
		}
	}
}

func describeTiles(tiles []string) string {
	switch {
	case len(tiles) == 0:
		return ""
	case len(tiles) == 1:
		return "in tile " + tiles[0]
	case len(tiles) > maxNamedTiles:
		return fmt.Sprintf("%s and %d more", describeTiles(tiles[:maxNamedTiles]), len(tiles)-maxNamedTiles)
	}
	return "in tiles " + strings.Join(tiles, ", ")
}
