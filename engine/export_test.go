package engine

// Work counts what updates and queries have touched, for tests of how they scale.
func (w *World) Work() int { return w.work + w.solids.Work() }
