package engine

import (
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// This file reads the scene's own nodes as run-time changes have left them.

// ownChanges returns the run-time changes to the scene's own nodes. Most worlds have none.
func (s *objectStore) ownChanges() runtimeChanges { return s.changes[scene.Address{}] }

// changedAbove reports whether a node or an ancestor has a run-time change that passes a test.
func (s *objectStore) changedAbove(n scene.Node, test func(runtimeChange) bool) bool {
	changes := s.ownChanges()
	for ; len(changes) > 0 && s.scene.Has(n); n = s.scene.Parent(n) {
		if test(changes[s.scene.ID(n)]) {
			return true
		}
	}
	return false
}

func (s *objectStore) nodeRemoved(n scene.Node) bool {
	return s.changedAbove(n, func(c runtimeChange) bool { return c.removed })
}

// nodeMoved reports whether a node is no longer where the scene has it.
func (s *objectStore) nodeMoved(n scene.Node) bool {
	return s.changedAbove(n, func(c runtimeChange) bool { return c.transform != nil })
}

func (s *objectStore) nodeTransform(n scene.Node) scene.Transform {
	if t := s.ownChanges()[s.scene.ID(n)].transform; t != nil {
		return *t
	}
	return s.scene.Transform(n)
}

func (s *objectStore) nodeMatrix(n scene.Node) mgl64.Mat4 {
	if !s.nodeMoved(n) {
		return s.scene.World(n)
	}
	matrix := mgl64.Ident4()
	for ; s.scene.Has(n); n = s.scene.Parent(n) {
		local := s.nodeTransform(n)
		matrix = local.Matrix().Mul4(matrix)
	}
	return matrix
}

// nodeHidden reports whether the node itself is hidden.
func (s *objectStore) nodeHidden(n scene.Node) bool {
	if hidden := s.ownChanges()[s.scene.ID(n)].hidden; hidden != nil {
		return *hidden
	}
	return s.scene.Hidden(n)
}

func (s *objectStore) nodeShown(n scene.Node) bool {
	if len(s.ownChanges()) == 0 {
		return s.scene.Shown(n)
	}
	for ; s.scene.Has(n); n = s.scene.Parent(n) {
		if s.nodeHidden(n) {
			return false
		}
	}
	return true
}

func (s *objectStore) nodeEntries(n scene.Node) []scene.Entry {
	entries := s.scene.Entries(n)
	for _, c := range s.ownChanges()[s.scene.ID(n)].components {
		entries = withComponent(entries, c)
	}
	return entries
}

func (s *objectStore) nodeRecord(n scene.Node) scene.Record {
	return scene.Record{
		ID: s.scene.ID(n), Parent: -1, Line: int32(s.scene.Line(n)), Name: s.scene.Name(n),
		Transform: s.nodeTransform(n), Hidden: s.nodeHidden(n), Locked: s.scene.Locked(n),
		Entries: s.nodeEntries(n), Foreign: s.scene.Foreign(n),
	}
}
