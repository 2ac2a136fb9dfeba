//go:build !linux

package native

// limitMemory does nothing: only Linux has a limit that counts just the memory in use.
func limitMemory(int64) (restore func()) { return func() {} }
