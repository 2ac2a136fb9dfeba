package geom

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// useHugePages asks the system to keep a large slice in pages of 2 MiB. A ray reads all over a large mesh,
// and with small pages it waits for the address of nearly every read.
func useHugePages[T any](s []T) {
	const hugePage = 2 << 20
	start := unsafe.Pointer(unsafe.SliceData(s))
	all := unsafe.Slice((*byte)(start), len(s)*int(unsafe.Sizeof(s[0])))
	beforeFirstPage := int(-uintptr(start) % hugePage)
	pages := (len(all) - beforeFirstPage) / hugePage
	if pages > 0 {
		// A system that refuses is only slower.
		_ = unix.Madvise(all[beforeFirstPage:][:pages*hugePage], unix.MADV_COLLAPSE)
	}
}
