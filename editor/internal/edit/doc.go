// Package edit has the operations that select, add, arrange and place a document's nodes.
//
// Each takes the document. One that changes the scene is one undo step, or else fails and changes
// nothing. Those that take a transaction are parts of a step, for gestures and for other operations.
package edit
