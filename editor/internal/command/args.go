package command

import (
	"diorama/editor/internal/edit"
	"diorama/editor/internal/override"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// This file has the arguments that panels pass to commands. Others are private to their command's file.

// File is a file to read or use.
type File struct {
	Arguments
	Name scene.Asset `field:"file"`
}

// Folder is a folder on the disk.
type Folder struct {
	Arguments
	Name scene.Asset `field:"folder" asset:"folder"`
}

// Files is some files to use, and where in the scene they go.
type Files struct {
	Arguments
	Names []string   `field:"files" asset:"file"`
	At    mgl64.Vec3 `field:"at" unit:"m"`
}

// Move is some files or a folder to rename or move, and the folder that is proposed for them, if any.
type Move struct {
	Arguments
	Names []string    `field:"files"`
	Into  scene.Asset `field:"into" asset:"folder"`
}

// Missing is a file that does not exist, and the scene or model that names it.
type Missing struct {
	Arguments
	Name    scene.Asset `field:"file"`
	NamedIn scene.Asset `field:"named-in"`
}

// Parts is some parts of a model, and where they go. Without At, they go where the user is looking.
type Parts struct {
	Arguments
	Parts []edit.Part
	At    *mgl64.Vec3
}

// Tab is an open document, by its [document.Document.Number].
type Tab struct {
	Arguments
	Number int `field:"number" min:"0"`
}

// Step is a place in the history: the number of steps that are in effect.
type Step struct {
	Arguments
	Done int `field:"done" min:"0"`
}

// Name is a name that the user has typed or chosen.
type Name struct {
	Arguments
	Name string `field:"name"`
}

// Query is a text that finds nodes, as the outliner's filter does.
type Query struct {
	Arguments
	Text string `field:"text"`
}

// Node is a node of the active document.
type Node struct {
	Arguments
	ID scene.ID `field:"node"`
}

// NodeName is a node, and a new name for it.
type NodeName struct {
	Arguments
	ID   scene.ID `field:"node"`
	Name string   `field:"name"`
}

// Place is a place in the tree: in a parent, before a sibling. An id of 0 is the top level, or the end.
type Place struct {
	Arguments
	Parent scene.ID `field:"parent"`
	Next   scene.ID `field:"next"`
}

// Instance is a node that shows a prefab or section, and a node of that file or 0.
type Instance struct {
	Arguments
	ID    scene.ID `field:"node"`
	Inner scene.ID `field:"inner"`
}

// Overrides is some overrides of the active document.
type Overrides struct {
	Arguments
	Refs []override.Ref
}

// Component is one of the components that the selected nodes share, by its place in the inspector.
type Component struct {
	Arguments
	Index int `field:"index" min:"0"`
}

// BlockTexture is a node's block, one of its sides or "" for all, and a texture for that.
type BlockTexture struct {
	Arguments
	ID      scene.ID    `field:"node"`
	Side    string      `field:"side"`
	Texture scene.Asset `field:"texture" asset:"texture"`
}
