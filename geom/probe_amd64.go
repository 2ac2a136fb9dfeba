package geom

import "unsafe"

// meetNode is meetNodePortable in SSE2, which every amd64 has. Rays spend half their time here.
//
//go:noescape
func meetNode(p *probe, n *node, limit float64, near *[4]float64) uint

// prefetch starts to bring memory into the cache, and does not wait. No address can make it fault.
//
//go:noescape
func prefetch(from unsafe.Pointer, size uintptr)
