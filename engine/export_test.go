package engine

// Work counts what updates and queries have touched, for tests of how they scale.
func (w *World) Work() int { return w.objects.work + w.items.solids.Work() }

// Derived counts the times that an object's components have been derived.
func (w *World) Derived() int { return w.derivers.derived }
