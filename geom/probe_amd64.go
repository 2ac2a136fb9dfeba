package geom

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

var hasAVX = cpu.X86.HasAVX

// meetNode is meetNodePortable in AVX, where the processor has that. Rays spend much of their time here.
//
//go:noescape
func meetNode(p *probe, n *node, limit float64, near *[4]float64) uint

// prefetch starts to bring memory into the cache, and does not wait. No address can make it fault.
//
//go:noescape
func prefetch(from unsafe.Pointer, size uintptr)
