package polygons

// Compactor cuts meshes out of shared vertices. It keeps its table from one to the next. The zero value is ready.
type Compactor struct {
	// renumbered has, for each vertex, one more than its index in the mesh that is being cut.
	renumbered []uint32
}

// Compact renumbers indices, which must be under count, to leave out unused vertices,
// which would swell the bounds. It returns the old number of each vertex that is left.
func (c *Compactor) Compact(indices []uint32, count int) []uint32 {
	if len(c.renumbered) < count {
		c.renumbered = make([]uint32, count)
	}
	used := make([]uint32, 0, min(count, len(indices)))
	for k, i := range indices {
		if c.renumbered[i] == 0 {
			used = append(used, i)
			c.renumbered[i] = uint32(len(used))
		}
		indices[k] = c.renumbered[i] - 1
	}
	for _, i := range used {
		c.renumbered[i] = 0
	}
	return used
}
