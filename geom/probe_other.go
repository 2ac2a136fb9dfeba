//go:build !amd64

package geom

import "unsafe"

func meetNode(p *probe, n *node, limit float64, near *[4]float64) uint {
	return meetNodePortable(p, n, limit, near)
}

func prefetch(unsafe.Pointer, uintptr) {}
