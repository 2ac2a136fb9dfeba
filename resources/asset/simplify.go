package asset

var simplifier func(*Mesh) []Level

// RegisterSimplifier sets what [Mesh.Simplify] calls. Call it from an init function, as the package
// diorama/resources/meshoptimizer does.
func RegisterSimplifier(simplify func(*Mesh) []Level) { simplifier = simplify }

// CanSimplify reports whether [Mesh.Simplify] has work to do: the program has a simplifier,
// the mesh has been through [Mesh.AddLevels] and brought no levels of its own, and it is not simplified yet.
func (m *Mesh) CanSimplify() bool {
	return simplifier != nil && m.simplifiable && m.simplified.Load() == nil
}

// Simplify makes the levels that [Mesh.Simplified] returns. It is slow,
// and safe on any goroutine while the mesh is in use.
func (m *Mesh) Simplify() {
	if m.CanSimplify() {
		m.simplifyOnce.Do(func() { m.simplified.Store(new(simplifier(m))) })
	}
}

// Simplified returns levels that are more faithful than Levels, and take their place in drawing.
// It returns nil until [Mesh.Simplify] has finished, and if that found none.
func (m *Mesh) Simplified() []Level {
	if levels := m.simplified.Load(); levels != nil {
		return *levels
	}
	return nil
}
