// Package asset is the neutral form of what files hold: models, meshes,
// materials and images, and the problems met while reading them. Readers
// produce it and everything else consumes it, so no other package knows a file
// format. Values are shared between goroutines and never change once returned.
package asset
