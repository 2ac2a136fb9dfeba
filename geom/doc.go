// Package geom holds the geometry that picking and culling share: boxes, rays,
// convex volumes, polygon triangulation and two bounding volume hierarchies.
//
// A [MeshBVH] is built once over the triangles of a mesh. A [Tree] holds boxes
// that come, go and move. A pick walks the tree to find instances, then each
// instance's MeshBVH in that mesh's own space, so one BVH serves every
// instance and moving an object never touches its triangles.
package geom
