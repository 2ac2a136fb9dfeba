//go:build !linux

package geom

func useHugePages[T any]([]T) {}
