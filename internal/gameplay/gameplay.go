// Package gameplay is what an export tells a game besides its picture. The exporter, the writer of glTF and the
// code that reads an export back agree on it here, so that it need not be part of the public model.
package gameplay

// The names of the extras with which an exported object tells of its node.
const (
	// ExtraPrefix starts them all. It also goes before the name of a component, where a property has that name.
	ExtraPrefix = "diorama_"
	// AddressExtra holds the node's address.
	AddressExtra = ExtraPrefix + "id"
	// ScaleExtra holds the node's scale in the world, where that has been handed down to the object's children.
	ScaleExtra = ExtraPrefix + "scale"
)
