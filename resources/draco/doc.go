// Package draco lets a program read glTF meshes that are compressed with Draco. Import it for that effect alone.
// It needs cgo and the Draco library (Debian: libdraco-dev). With the build tag nodraco it does nothing.
//
// The library runs in a second copy of the program, so a damaged file cannot crash the first. That copy
// initialises packages only as far as this one, and never runs main.
package draco
