package document

import "diorama/scene"

// PathOf returns the node with a path that n is, or is a point of.
func PathOf(s *scene.Scene, n scene.Node) (scene.Node, bool) {
	for range 2 {
		if !s.Has(n) {
			break
		}
		if _, ok := scene.Get[scene.Path](s, n); ok {
			return n, true
		}
		n = s.Parent(n)
	}
	return scene.Node{}, false
}

// CurveOf returns the curve of a node's path as the world last saw it, in the node's space, or nil.
func (d *Document) CurveOf(n scene.Node) *scene.Curve {
	object, ok := d.World.ObjectOf(n)
	if !ok {
		return nil
	}
	path, _ := scene.First[scene.Path](object.Entries())
	return path.Curve()
}
