//go:build !cgo

package physics

const missing = "CGO_ENABLED=0; build it with ./dev build"
