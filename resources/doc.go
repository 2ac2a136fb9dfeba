// Package resources decides what is in memory.
//
// Whatever enters or leaves a world hands the [Manager] one shopping [List],
// an order. Use counts change at once; loading follows on workers, level by
// level, each loader returning the list for what lies beneath it. A resource
// that nothing holds leaves the GPU and waits in system memory, so that undo
// and walking back cost no disk read, until a budget evicts it.
//
// One goroutine owns a Manager. Workers see only names and return immutable
// results, which that goroutine takes in during [Manager.Pump].
package resources
