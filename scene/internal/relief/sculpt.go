package relief

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

const (
	// Layers is the number of kinds of ground that can be painted.
	Layers = 4
	// tileCells is the number of cells along a tile.
	tileCells = 64
	// tileSide counts the samples of those cells and one more all round, which normals
	// need. Neighbours hold copies of what they share, so a mesh depends on one tile only.
	tileSide  = tileCells + 3
	fullPaint = 0xffff
)

// sample is what the user has done at one point.
type sample struct {
	// Lift is in metres above the source.
	Lift float32
	// Paint sums to at most fullPaint. The rest is left to the slope.
	Paint [Layers]uint16
}

type tile struct {
	sum     uint64
	samples [tileSide * tileSide]sample
}

// Sculpt is the user's changes to a ground. It never changes.
type Sculpt struct {
	// sum stands for the content. It comes first, so that reflect.DeepEqual sees a difference at once.
	sum        uint64
	resolution int
	// tiles are in rows, and nil where nothing was done.
	tiles []*tile
}

// Sum identifies the content, the same way in every process. It is 0 if s is nil.
func (s *Sculpt) Sum() uint64 {
	if s == nil {
		return 0
	}
	return s.sum
}

func tilesAcross(resolution int) int { return (resolution + tileCells - 2) / tileCells }

func (s *Sculpt) at(i, j int) sample {
	across := tilesAcross(s.resolution)
	x, z := min(i/tileCells, across-1), min(j/tileCells, across-1)
	if t := s.tiles[z*across+x]; t != nil {
		return t.samples[inTile(i, j, x, z)]
	}
	return sample{}
}

// inTile returns the index of sample i, j among the samples of tile x, z.
func inTile(i, j, x, z int) int { return (j-z*tileCells+1)*tileSide + i - x*tileCells + 1 }

// between interpolates at fractions of the way across.
func (s *Sculpt) between(u, v float64) (out sample) {
	last := s.resolution - 1
	i, x := cellOf(u*float64(last), last)
	j, z := cellOf(v*float64(last), last)
	a, b, c, d := s.at(i, j), s.at(i+1, j), s.at(i, j+1), s.at(i+1, j+1)
	blend := func(a, b, c, d float64) float64 { return mix(mix(a, b, x), mix(c, d, x), z) }
	out.Lift = float32(blend(float64(a.Lift), float64(b.Lift), float64(c.Lift), float64(d.Lift)))
	for l := range out.Paint {
		out.Paint[l] = uint16(blend(float64(a.Paint[l]), float64(b.Paint[l]), float64(c.Paint[l]), float64(d.Paint[l])))
	}
	return out
}

// draft is a sculpt in the making. It copies a tile when it first changes it.
type draft struct {
	Sculpt
	// owned says which tiles are the draft's own copies.
	owned []bool
}

func newDraft(resolution int) *draft {
	count := tilesAcross(resolution) * tilesAcross(resolution)
	return &draft{Sculpt{resolution: resolution, tiles: make([]*tile, count)}, make([]bool, count)}
}

// draftAt starts a draft from the sculpt, which may be nil, interpolating it if it has another resolution.
func (s *Sculpt) draftAt(resolution int) *draft {
	d := newDraft(resolution)
	if s == nil {
		return d
	}
	if s.resolution == resolution {
		copy(d.tiles, s.tiles)
		return d
	}
	grid := Recipe{Resolution: resolution}
	for j := range resolution {
		for i := range resolution {
			d.set(i, j, s.between(grid.fraction(i), grid.fraction(j)))
		}
	}
	return d
}

// set changes a sample in its own tile, and in each neighbour that holds a copy of it.
func (d *draft) set(i, j int, to sample) {
	if d.at(i, j) == to {
		return
	}
	across := tilesAcross(d.resolution)
	for z := max(j-2, 0) / tileCells; z <= min((j+1)/tileCells, across-1); z++ {
		for x := max(i-2, 0) / tileCells; x <= min((i+1)/tileCells, across-1); x++ {
			n := z*across + x
			if !d.owned[n] {
				copied := new(tile)
				if d.tiles[n] != nil {
					*copied = *d.tiles[n]
				}
				d.tiles[n], d.owned[n] = copied, true
			}
			d.tiles[n].samples[inTile(i, j, x, z)] = to
		}
	}
}

func (d *draft) changed() bool { return slices.Contains(d.owned, true) }

func (d *draft) finish() *Sculpt {
	sums := make([]uint64, len(d.tiles), len(d.tiles)+1)
	for n, t := range d.tiles {
		switch {
		case t == nil:
			continue
		case d.owned[n] && t.samples == [len(t.samples)]sample{}:
			d.tiles[n] = nil
			continue
		case d.owned[n]:
			t.sum = t.checksum()
		}
		sums[n] = t.sum
	}
	sums = append(sums, uint64(d.resolution))
	all, _ := binary.Append(nil, binary.LittleEndian, sums) // Plain numbers always encode.
	return &Sculpt{checksum(all), d.resolution, d.tiles}
}

func (t *tile) checksum() uint64 {
	var data [len(t.samples) * sampleBytes]byte
	for n, s := range &t.samples {
		if s.Lift == 0 {
			s.Lift = 0 // A file does not keep the sign of zero.
		}
		s.put(data[n*sampleBytes:])
	}
	return checksum(data[:])
}

func checksum(data []byte) uint64 {
	digest := sha256.Sum256(data)
	return binary.BigEndian.Uint64(digest[:])
}
