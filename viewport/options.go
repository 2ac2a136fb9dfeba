package viewport

import "diorama/viewport/internal/draw"

// Options are what a picture shows besides the world. The zero value is a plain, shaded picture.
//
// Its fields are a Mode; Top and Bottom, the background's colours; a Grid; Marks, with MarkOf to say
// which an object has; the Moment, with Running to say which emitters follow it; what lies Around;
// whether it has FullDetail or is a Draft; and whether it is drawn only Once.
type Options = draw.Options

// Mode is how surfaces are drawn.
type Mode = draw.Mode

// The modes.
const (
	Shaded    = draw.Shaded
	Unlit     = draw.Unlit
	Wireframe = draw.Wireframe
	Bounds    = draw.Bounds
	// DefaultLight leaves out the scene's lights and environment, and shades with the viewport's own.
	DefaultLight = draw.DefaultLight
)

// Draft is how much of a picture's quality is given up for speed, from 0, which is none, to 5.
// Each takes roughly half the time of the one before, with coarser meshes and fewer pixels.
type Draft = draw.Draft

// Grid is the ground grid, through the origin.
type Grid = draw.Grid

// Mark is an outline around objects. It has a Colour, and Fill says how strongly that tints their inside.
type Mark = draw.Mark

// Surroundings are another World, in which the drawn one is the node Instance.
// Matrix leads from that world's space to the drawn one's.
type Surroundings = draw.Surroundings

// Stats count a picture's draw Calls and Triangles, and the objects Drawn and Culled.
type Stats = draw.Stats
