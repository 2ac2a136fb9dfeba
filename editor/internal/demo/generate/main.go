// Generate writes the demo's files into the folder "level". Run it with go generate.
//
// Every model, texture and scene is made here, from numbers and fixed seeds, so
// the level can follow a change of format by being generated again.
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"testing/fstest"

	"diorama/resources/compiled"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run() error {
	if _, err := os.Stat("level/demo.xml"); err != nil {
		return fmt.Errorf("run go generate in the demo package: %w", err)
	}
	made, err := generate()
	if err != nil {
		return err
	}
	if err := os.RemoveAll("level"); err != nil {
		return err
	}
	return os.CopyFS("level", fstest.MapFS(made))
}

// files is the level, by path. It is a file system, so that the compiler can read its sources from it.
type files fstest.MapFS

func (f files) add(name string, data []byte) { f[name] = &fstest.MapFile{Data: data} }

//go:embed water.glsl
var waterShader []byte

func generate() (files, error) {
	f := files{}
	if err := errors.Join(f.addTextures(), f.addSigns()); err != nil {
		return nil, err
	}
	f.add("shaders/water.glsl", waterShader)
	f.addVehicles()
	f.addEach(depotBuildings...)
	f.addProps()
	f.addEach(countryBuildings...)
	f.addNature()
	f.addModel("backdrop", shape{"Mountains", mountains}, shape{"Cloud", cloud})
	g := sculptGround()
	f.add(string(g.File), g.EncodeSculpting())
	f.addScene("sources/scenery.xml", scenery(g)...)
	f.addScene("demo.xml", level(g, f.addSections(g))...)
	return f, errors.Join(
		f.compile("sources/scenery.xml", forestFile, compiled.WriteForest),
		f.compile("models/crate.ac", crateFile, compiled.WriteBrush))
}
