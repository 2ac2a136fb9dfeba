package main

import (
	"fmt"
	"strings"

	"diorama/editor/internal/demo/generate/kit"
	"diorama/internal/slash"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

type vec = mgl64.Vec3

// node describes a scene's node. Its methods return changed copies, so that a tree is one expression.
type node struct {
	name       string
	transform  scene.Transform
	components []scene.Component
	children   []node
	locked     bool
}

func item(name string, components ...scene.Component) node {
	return node{name: name, transform: scene.Identity(), components: components}
}

func group(name string, children ...node) node { return item(name).holding(children...) }

// model is a node that shows the file models/FILE.ac.
func model(name, file string) node { return item(name, scene.Model{Src: modelPath(file)}) }

// part is a node that shows the object of its own name in models/FILE.ac.
func part(name, file string) node { return item(name, scene.Model{Src: modelPath(file), Part: name}) }

func modelPath(file string) scene.Asset { return scene.Asset("models/" + file + ".ac") }

func (n node) at(x, y, z float64) node {
	n.transform.Position = rounded(vec{x, y, z})
	return n
}

func (n node) turned(yaw float64) node { return n.rotated(0, yaw, 0) }

func (n node) rotated(x, y, z float64) node {
	n.transform.Rotation = rounded(vec{x, y, z})
	return n
}

func (n node) scaled(by float64) node {
	n.transform.Scale = rounded(vec{by, by, by})
	return n
}

func (n node) named(name string) node {
	n.name = name
	return n
}

func (n node) with(components ...scene.Component) node {
	n.components = append(n.components[:len(n.components):len(n.components)], components...)
	return n
}

func (n node) holding(children ...node) node {
	n.children = children
	return n
}

// fixed gives the node a body that does not move, which stops the player and what is thrown.
func (n node) fixed() node { return n.with(scene.NewBody(0)) }

func rounded(v vec) vec { return vec{kit.Round(v[0]), kit.Round(v[1]), kit.Round(v[2])} }

func colour(hex uint32) scene.Colour {
	return scene.Colour(rounded(vec{float64(hex >> 16), float64(hex >> 8 & 255), float64(hex & 255)}.Mul(1.0 / 255)))
}

// idOf returns the id of a node from its path, which starts with its file's name. It stays the same as the level grows.
func idOf(nodePath string) scene.ID { return scene.IDFrom(nodePath) }

// addScene adds a scene in the saved form. Siblings of one name are numbered.
func (f files) addScene(name string, nodes ...node) {
	var file scene.File
	var add func(nodes []node, parent int32, parentPath string)
	add = func(nodes []node, parent int32, parentPath string) {
		total, seen := map[string]int{}, map[string]int{}
		for _, n := range nodes {
			total[n.name]++
		}
		for _, n := range nodes {
			seen[n.name]++
			if total[n.name] > 1 {
				n.name = fmt.Sprint(n.name, " ", seen[n.name])
			}
			own := parentPath + "/" + n.name
			r := scene.NewRecord(n.name, n.transform, n.components...)
			r.ID, r.Parent, r.Locked = idOf(own), parent, n.locked
			if _, ok := scene.First[scene.Camera](r.Entries); ok && file.Camera == 0 {
				file.Camera = r.ID
			}
			file.Nodes = append(file.Nodes, r)
			add(n.children, int32(len(file.Nodes)-1), own)
		}
	}
	add(nodes, -1, name)
	f.add(name, xmlio.Encode(&file, slash.Dir(name)))
}

// addModel adds models/FILE.ac, with an object for each shape.
func (f files) addModel(file string, shapes ...shape) {
	var m kit.Model
	for _, s := range shapes {
		s.draw(m.Object(s.name))
	}
	f.add(string(modelPath(file)), m.AC3D())
}

// addEach adds a model for each shape, named after it: "Water tower" is models/water-tower.ac.
func (f files) addEach(shapes ...shape) {
	for _, s := range shapes {
		f.addModel(strings.ToLower(strings.ReplaceAll(s.name, " ", "-")), s)
	}
}

// shape is one object of a model.
type shape struct {
	name string
	draw func(kit.Pen)
}
