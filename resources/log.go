package resources

// Order is a shopping list that was handed in, as the log keeps it.
type Order struct {
	// Number counts from 1.
	Number int
	Reason string
	// Asked is the list itself, and Beneath what filling it has added so far.
	Asked, Beneath List
}

const logLength = 100

// Log returns the most recent orders, oldest first. Do not change the slice.
func (m *Manager) Log() []*Order { return m.log }

// dropSources keeps the labels of a logged list, and lets go of the data behind them.
func (l *List) dropSources() {
	for i, e := range l.entries {
		if e.Source != nil {
			l.entries[i].Source = &Source{Label: e.Source.Label}
		}
	}
}
