package cli

import (
	"context"
	"fmt"
	"path"
	"strings"

	"diorama/editor/internal/export"
	"diorama/editor/internal/pack"
	"diorama/resources/asset"
	"diorama/xmlio"
)

type convertCommand struct {
	input
	Output string `arg:"" help:"The file to write: a scene (.xml), an Ogre scene (.scene), glTF (.glb, .gltf), a list of objects (.json) or AC3D (.ac)."`

	Colliders   bool    `help:"Add to a glTF the triggers, and a collider for all that collides in play."`
	Engine      string  `enum:"any,godot,threejs,bevy,unity,raylib" default:"any" help:"Suit lights, indices and instancing to an engine: ${enum}."`
	LightFactor float64 `placeholder:"N" help:"Multiply the intensity of a glTF's lights by this, and not by the engine's factor."`
}

func (c *convertCommand) Run(s *session) error {
	name := asset.DiskPath(c.Output)
	switch extension := strings.ToLower(path.Ext(name)); {
	case extension == ".xml":
		return c.save(s, name)
	case !export.CanWrite(name):
		return asset.Errorf(name, 0,
			"cannot be written: the output's extension must be .xml, .scene, .glb, .gltf, .json or .ac")
	}
	w, err := c.load(geometryOnly)
	if err != nil {
		return err
	}
	bar := newProgress(s, "Converting")
	options := export.Options{Colliders: c.Colliders, Engine: c.Engine, LightFactor: c.LightFactor}
	problems, err := export.Write(context.Background(), w, name, options, bar.set)
	bar.clear()
	s.list(problems)
	return err
}

func (c *convertCommand) save(s *session, name string) error {
	w, err := s.open(&c.input, geometryOnly)
	if err != nil {
		return err
	}
	if err := mayReplace(w, name); err != nil {
		return err
	}
	return xmlio.Save(w.Scene().File(), name)
}

type packCommand struct {
	input
	Dir string `arg:"" help:"The folder to copy to. It is made if need be."`
}

func (c *packCommand) Run(s *session) error {
	w, err := c.load(geometryOnly)
	if err != nil {
		return err
	}
	bar := newProgress(s, "Packing")
	name, problems, err := pack.Copy(context.Background(), w, nil, c.Dir, bar.set)
	bar.clear()
	s.list(problems)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(s.out, localName(name))
	return err
}
