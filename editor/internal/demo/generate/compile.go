package main

import (
	"bytes"
	"context"
	"io"
	"testing/fstest"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/compiled"
)

// The compiled files. Their sources are in the level too, for users to edit and compile again.
const (
	forestFile = "compiled/scenery.forest"
	crateFile  = "compiled/crate.brush"
)

// compiler is compiled.WriteForest or compiled.WriteBrush.
type compiler func(context.Context, io.Writer, *asset.Model, compiled.Options) error

// compile does what the compile command does.
func (f files) compile(source, target string, write compiler) error {
	w, err := engine.Load(fstest.MapFS(f), source)
	if err != nil {
		return err
	}
	defer w.Close()
	if problems := w.Problems(); len(problems) > 0 {
		return problems[0].Problem
	}
	var file bytes.Buffer
	err = write(context.Background(), &file, export.Flatten(w), compiled.Options{Dir: slash.Dir(target), CellSize: 96})
	f.add(target, file.Bytes())
	return err
}
