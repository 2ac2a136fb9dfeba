// Package meshoptimizer gives models detail levels made by collapsing edges. Import it for that effect alone.
// It needs cgo and the meshoptimizer library (Debian: libmeshoptimizer-dev). With the build tag nomeshoptimizer
// it does nothing, and models keep the levels of [diorama/resources/asset.Mesh.AddLevels].
//
// The library chooses edges by shape alone, and its own estimate of the error is a mean. So each level is measured
// here against the whole mesh: its shape, normals, colours and texture coordinates. A level that smears any of them
// is drawn only from far enough away.
//
// Unlike a decoder, the library never sees a file, only checked numbers. So it runs in the program's own process.
package meshoptimizer
