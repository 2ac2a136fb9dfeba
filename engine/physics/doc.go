// Package physics binds Bullet as an [diorama/engine.Physics].
//
// It is apart from the engine so that a program which moves no bodies needs no
// cgo. It knows shapes and poses, and nothing of scenes. On Linux it links
// Bullet's double-precision build, in which bodies 300 km apart both rest still.
// Elsewhere, or with the tag bulletfloat32, it links the single-precision one,
// and precision holds within a few kilometres of the first body.
package physics
