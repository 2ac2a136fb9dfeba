//go:build !amd64

package geom

import "unsafe"

func meetNode(p *probe, n *node, limit float64, entry *[4]float64) uint {
	return meetNodePortable(p, n, limit, entry)
}

func prefetch(unsafe.Pointer, uintptr) {}
