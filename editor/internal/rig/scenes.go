package rig

import (
	"fmt"
	"strings"

	"diorama/scene"
)

// CubeModel is the component of a one-metre cube.
const CubeModel = `<model src="builtin:cube"/>`

// PairOBJ has two objects: a square on the ground, and a triangle above it.
const PairOBJ = "o Low\nv 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nf 1 2 3 4\no High\nv 0 2 0\nv 0 2 1\nv 1 2 1\nf 5 6 7\n"

// Element returns a node of a scene file. Its attributes are written with single quotes.
func Element(name, attributes string, content ...string) string {
	return fmt.Sprintf("<node name=%q %s>%s</node>\n", name, attributes, strings.Join(content, ""))
}

// Cube returns a node that shows a one-metre cube.
func Cube(name, position string, attributes ...string) string {
	return Element(name, "position='"+position+"' "+strings.Join(attributes, " "), CubeModel)
}

// Floor is locked, 40 m square, and has its top at a height of 0.1 m.
var Floor = Cube("Floor", "0 -0.4 0", "scale='40 1 40' locked='true'")

// BusTriangles is how many the prefab bus.xml has.
const BusTriangles = 15

// Bus returns an instance of bus.xml, which every rig has.
func Bus(name, attributes string) string { return Element(name, attributes, `<prefab src="bus.xml"/>`) }

// SmallTerrain is the component of a flat terrain, 32 m square.
const SmallTerrain = `<terrain size="32" resolution="33"/>`

// ThreeCubes are A, B and C, three metres apart along X.
var ThreeCubes = Cube("A", "-3 0 0") + Cube("B", "0 0 0") + Cube("C", "3 0 0")

// TwoCameras are First and Second, with the three cubes.
var TwoCameras = ThreeCubes +
	Element("First", "position='0 2 10' rotation='-10 170 0'", `<camera fov="40"/>`) +
	Element("Second", "position='5 5 5' scale='2 2 2'", "<camera/>")

// Crowd returns a scene of cubes on a grid, two metres apart, all at the top level.
func Crowd(size int) *scene.Scene {
	f := &scene.File{Nodes: make(scene.Tree, size)}
	for i := range f.Nodes {
		place := scene.At(Vec{float64(i%300) * 2, 0, float64(i/300) * 2})
		f.Nodes[i] = scene.NewRecord(fmt.Sprint("Crate ", i), place, scene.Model{Src: scene.Cube})
	}
	return scene.New(f)
}

// Family is a turned, stretched and mirrored tree, G(A B(C)), beside D and E.
var Family = Element("G", "position='1.1 2 3' rotation='10 20 30' scale='1 2 3'",
	Cube("A", "1 0 0", "rotation='0 45 0'"),
	Element("B", "position='0 1 0' scale='-1 1 1'", CubeModel, Cube("C", "0 0 2"))) +
	Cube("D", "0.3 0.5 0.7") + Cube("E", "2.3 0.5 0.7")
