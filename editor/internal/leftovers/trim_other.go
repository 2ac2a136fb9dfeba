//go:build !linux || !cgo

package leftovers

// trimC does nothing: only glibc has to be asked to return what has been freed.
func trimC() {}
