//go:build !windows

package picker

func prepareThread() {}
