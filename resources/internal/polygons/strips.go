package polygons

// Strip returns three indices for each triangle of a strip, all wound as the
// first is. Those that repeat a vertex only join strips, and are left out.
func Strip(corners []uint32) []uint32 {
	return unroll(corners, func(i int) (a, b int) { return i - 2 + i%2, i - 1 - i%2 })
}

// Fan is [Strip] for triangles that all share the first corner.
func Fan(corners []uint32) []uint32 {
	return unroll(corners, func(i int) (a, b int) { return 0, i - 1 })
}

// unroll makes a triangle from each corner i, from the third on, and the two corners that before(i) returns.
func unroll(corners []uint32, before func(i int) (a, b int)) []uint32 {
	list := make([]uint32, 0, 3*max(0, len(corners)-2))
	for i := 2; i < len(corners); i++ {
		j, k := before(i)
		if a, b, c := corners[j], corners[k], corners[i]; a != b && b != c && c != a {
			list = append(list, a, b, c)
		}
	}
	return list
}
