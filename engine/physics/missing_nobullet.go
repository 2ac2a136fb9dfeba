//go:build cgo && nobullet

package physics

const missing = "the tag nobullet; install Bullet (libbullet-dev) and build it without that tag"
