package native

import (
	"runtime/metrics"
	"syscall"
)

// limitMemory makes allocations fail once the process has grown by more than about the given number of bytes.
func limitMemory(bytes int64) (restore func()) {
	// The slack is for the stacks of threads, and the program's own data.
	const slack = 512 << 20
	var before syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_DATA, &before) != nil {
		return func() {}
	}
	mapped := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(mapped)
	limit := before
	limit.Cur = min(before.Cur, mapped[0].Value.Uint64()+uint64(bytes)+slack)
	// Lowering the soft limit and raising it again need no rights, so neither fails.
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &limit)
	return func() { _ = syscall.Setrlimit(syscall.RLIMIT_DATA, &before) }
}
