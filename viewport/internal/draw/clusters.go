package draw

import (
	"math"
	"slices"
)

// maxClusterEntries bounds the table of clusters. Where many large lamps overlap, the clusters are made larger to fit.
const maxClusterEntries = 1 << 20

// Clusters cut the view into tiles across the picture and slices in depth, and list the lamps that reach each.
type Clusters struct {
	// Across and Up count the tiles, from the bottom left, and Deep counts the slices.
	Across, Up, Deep int
	// A depth lies in the slice log2(1 + (depth-Start)*Stretch) * Scale, so that far slices are thicker.
	Start, Stretch, Scale float64
	// Table is empty if the list has no lamps. Otherwise the cluster c, which is (slice*Up + y)*Across + x,
	// is reached by the list's lamps whose indices are Table[Table[c]:Table[c+1]].
	Table []uint32
}

// patch is a rectangle of tiles in one slice that a lamp reaches. It includes its right and top.
type patch struct {
	lamp, slice              int
	left, right, bottom, top int
}

// SliceAt returns the slice in which a depth lies, or else the nearest one.
func (c *Clusters) SliceAt(depth float64) int {
	return min(int(math.Log2(1+max(0, depth-c.Start)*c.Stretch)*c.Scale), c.Deep-1)
}

// sliceStart returns the depth at which a slice starts.
func (c *Clusters) sliceStart(slice int) float64 {
	return c.Start + (math.Exp2(float64(slice)/c.Scale)-1)/c.Stretch
}

// cluster sorts the builder's lamps into the list's clusters.
func (b *Builder) cluster() {
	c := &b.list.Clusters
	*c = Clusters{Across: 48, Up: 32, Deep: 24, Table: c.Table[:0]}
	if len(b.lamps) == 0 {
		return
	}
	for b.findPatches() > maxClusterEntries {
		c.Across, c.Up, c.Deep = c.Across/2, c.Up/2, c.Deep/2
	}
	c.fill(b.patches)
}

// fitSlices spreads the slices over the depths that lamps reach.
func (b *Builder) fitSlices() {
	c, view := &b.list.Clusters, &b.list.View
	start, end := math.Inf(1), math.Inf(-1)
	for i := range b.lamps {
		lit := b.lamps[i].lit
		depth := view.Depth(lit.centre)
		start, end = min(start, depth-lit.radius), max(end, depth+lit.radius)
	}
	c.Start = max(start, view.Near)
	length := max(min(end, view.Far)-c.Start, 1e-6)
	c.Stretch = 1 / length
	if view.FOV > 0 {
		c.Stretch = 1 / max(c.Start, length/64)
	}
	c.Scale = float64(c.Deep) / math.Log2(1+length*c.Stretch)
}

// findPatches finds where each lamp reaches, and returns the number of clusters in all the patches.
func (b *Builder) findPatches() (entries int) {
	b.fitSlices()
	b.patches = b.patches[:0]
	c, view := &b.list.Clusters, &b.list.View
	for i := range b.lamps {
		lit := b.lamps[i].lit
		fromEye := lit.centre.Sub(view.Eye())
		x, y, depth := fromEye.Dot(view.Right()), fromEye.Dot(view.Up()), fromEye.Dot(view.Forward())
		last := c.SliceAt(depth + lit.radius)
		for slice := c.SliceAt(depth - lit.radius); slice <= last; slice++ {
			near := max(c.sliceStart(slice), depth-lit.radius)
			far := max(near, min(c.sliceStart(slice+1), depth+lit.radius))
			// Within the slice, the sphere is widest at the depth nearest to its centre.
			gap := max(0, near-depth, depth-far)
			radius := math.Sqrt(max(0, lit.radius*lit.radius-gap*gap))

			nearPixel, farPixel := view.PixelSize(near), view.PixelSize(far)
			p := patch{lamp: i, slice: slice}
			p.left, p.right = tilesOf(x, radius, nearPixel*view.Width, farPixel*view.Width, c.Across)
			p.bottom, p.top = tilesOf(y, radius, nearPixel*view.Height, farPixel*view.Height, c.Up)
			if p.left <= p.right && p.bottom <= p.top {
				b.patches = append(b.patches, p)
				entries += (p.right - p.left + 1) * (p.top - p.bottom + 1)
			}
		}
	}
	return entries
}

// tilesOf returns the first and last of count tiles that a stretch covers, along one axis of the picture.
// The picture is nearSize metres long on the slice's near side, and farSize on its far side.
// If the stretch is outside the picture, first is greater than last.
func tilesOf(centre, radius, nearSize, farSize float64, count int) (first, last int) {
	low := min((centre-radius)/nearSize, (centre-radius)/farSize) + 0.5
	high := max((centre+radius)/nearSize, (centre+radius)/farSize) + 0.5
	if high < 0 || low > 1 {
		return 1, 0
	}
	return int(max(low, 0) * float64(count)), min(int(min(high, 1)*float64(count)), count-1)
}

// fill makes the table, by a counting sort.
func (c *Clusters) fill(patches []patch) {
	count := c.Across * c.Up * c.Deep
	c.Table = slices.Grow(c.Table, count+1)[:count+1]
	clear(c.Table)
	for _, p := range patches {
		for y := p.bottom; y <= p.top; y++ {
			row := c.row(p, y)
			for x := range row {
				row[x]++
			}
		}
	}
	// Each cluster first points to its end, and moves back to its start as its lamps are put in.
	end := uint32(count + 1)
	for i, lamps := range c.Table {
		end += lamps
		c.Table[i] = end
	}
	c.Table = slices.Grow(c.Table, int(end)-len(c.Table))[:end]
	for _, p := range slices.Backward(patches) {
		for y := p.bottom; y <= p.top; y++ {
			row := c.row(p, y)
			for x := range row {
				row[x]--
				c.Table[row[x]] = uint32(p.lamp)
			}
		}
	}
}

// row returns the part of the table for one row of a patch's clusters.
func (c *Clusters) row(p patch, y int) []uint32 {
	return c.Table[(p.slice*c.Up+y)*c.Across:][p.left : p.right+1]
}
