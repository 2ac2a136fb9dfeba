package asset

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl64"
)

// Model is the content of one model file: metres, Y up, counter-clockwise fronts.
type Model struct {
	// Objects are in file order, each after its parent.
	Objects []Object
	// Images are the still encoded images inside the file, by the name that textures use.
	// In a model that is to be written, it also holds the content of the texture files.
	Images map[string]Embedded
	// Files are the other files that were read, or looked for, such as an OBJ's MTL.
	// Of its textures, only the missing ones are among them.
	Files []string
	// Problems did not stop the file from being read.
	Problems []Problem
	// Clips are the file's animations. Poser is nil if there are none.
	Clips []Clip
	Poser Poser
}

// Clip is one animation of a model.
type Clip struct {
	// Name is unique within the model, and never empty.
	Name string
	// Duration is in seconds.
	Duration float64
}

// Poser works out how a model stands at a moment of one of its clips.
type Poser interface {
	// Pose returns the model's objects, in their order, with the transforms and the meshes that they have then.
	// clip is an index into Clips. Before the clip's start and after its end, the model stands still.
	Pose(clip int, seconds float64) []Object
	// Bytes returns the size of the keys, joints and morph targets that it holds.
	Bytes() int64
}

// Object is one node of a model's own hierarchy.
type Object struct {
	// Name is as the file has it: it may be empty or repeated.
	Name string
	// Parent is an index into Objects, or -1.
	Parent   int
	Local    mgl64.Mat4
	Hidden   bool
	Surfaces []Surface
	// Fittings is nil unless the object has a camera, a light or properties.
	Fittings *Fittings
}

// Surface is the geometry of an object that has one material.
type Surface struct {
	// Mesh may be shared by many objects.
	Mesh         *Mesh
	Material     Material
	MaterialName string
}

// Embedded is an image stored inside a model file.
type Embedded struct {
	// Label is what the file calls it.
	Label   string
	Encoded []byte
}

// Parts returns the name by which a scene refers to each object: its own, with
// ~2, ~3 and so on added where that is repeated. An object with no name is "~1".
func (m *Model) Parts() []string {
	taken := make(map[string]bool, len(m.Objects))
	for _, o := range m.Objects {
		taken[o.Name] = true
	}
	seen := make(map[string]int, len(m.Objects))
	parts := make([]string, len(m.Objects))
	for i, o := range m.Objects {
		seen[o.Name]++
		part := o.Name
		if seen[o.Name] > 1 || part == "" {
			for part = o.Name + "~" + strconv.Itoa(seen[o.Name]); taken[part]; {
				seen[o.Name]++
				part = o.Name + "~" + strconv.Itoa(seen[o.Name])
			}
			taken[part] = true
		}
		parts[i] = part
	}
	return parts
}

// Placement says where an object lies in its model, and whether it or an ancestor is hidden.
type Placement struct {
	Matrix mgl64.Mat4
	Hidden bool
}

// Placements returns the placement of each object.
func (m *Model) Placements() []Placement {
	out := make([]Placement, len(m.Objects))
	for i, o := range m.Objects {
		out[i] = Placement{o.Local, o.Hidden}
		if o.Parent >= 0 {
			out[i] = Placement{out[o.Parent].Matrix.Mul4(o.Local), o.Hidden || out[o.Parent].Hidden}
		}
	}
	return out
}
