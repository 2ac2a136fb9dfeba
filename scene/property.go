package scene

import (
	"diorama/icons"

	"github.com/go-gl/mathgl/mgl64"
)

// Property is one of a game's own values on a node. Type says which member holds it.
type Property struct {
	Name   string     `field:"name"`
	Type   string     `field:"type" options:"text,number,bool,vector,colour,node,file"`
	Text   string     `field:"text" label:"Value" when:"type=text"`
	Number float64    `field:"number" label:"Value" when:"type=number"`
	Bool   bool       `field:"bool" label:"Value" when:"type=bool"`
	Vector mgl64.Vec3 `field:"vector" label:"Value" when:"type=vector"`
	Colour Colour     `field:"colour,color" label:"Value" when:"type=colour"`
	Node   ID         `field:"node" label:"Value" when:"type=node" address:"Address"`
	File   Asset      `field:"file" label:"Value" when:"type=file"`
	// Address takes the place of Node when the node is in another file, such as inside a prefab.
	Address Address
}

func init() {
	Register(Property{Type: "text"}, Info{
		Icon: icons.Property, Repeats: true,
		Help: "A named value for the game to read.",
	})
}

// Element implements [Component].
func (Property) Element() string { return "property" }

// Target returns what a property of type node refers to, in its own file or another.
func (p Property) Target() Address { return Value{Node: p.Node, Address: p.Address}.Target() }

// PropertyNamed returns the first property with a name among a node's entries.
func PropertyNamed(entries []Entry, name string) (Property, bool) {
	for _, e := range entries {
		if p, ok := e.Component.(Property); ok && p.Name == name {
			return p, true
		}
	}
	return Property{}, false
}
