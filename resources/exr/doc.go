// Package exr lets a program read OpenEXR images. Import it for that effect alone.
// It needs cgo and TinyEXR (Debian: libtinyexr-dev). With the build tag noexr it does nothing.
//
// The library runs in a second copy of the program, so a damaged file cannot crash the first. That copy
// initialises packages only as far as this one, and never runs main.
package exr
