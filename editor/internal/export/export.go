// Package export writes a world in another form: as a model, a list of objects, an Ogre scene, a forest or a brush.
//
// It sees a world only as a game would, so the engine carries none of it. Each writer starts from
// one tree with every instance expanded, makes all its files in memory, and then replaces them
// together: a job that fails or is cancelled leaves the disk as it was.
package export

import (
	"cmp"
	"context"
	"path"
	"strings"

	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/xmlio"
)

// Progress is told how much of a job is done, on the job's goroutine.
type Progress func(done, total int)

// CanWrite reports whether [Write] has a format for a name's extension.
func CanWrite(name string) bool {
	return isList(name) || xmlio.IsDotScene(name) || formats.CanWrite(name)
}

func isList(name string) bool { return strings.EqualFold(path.Ext(name), ".json") }

func isGLTF(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".glb" || extension == ".gltf"
}

// Write writes a world to the file with that name on [asset.Disk], by its extension: .glb, .gltf, .json,
// .ac or .scene. The world must be fully loaded, with every section. Write never overwrites one of its own
// inputs. The problems are the world's, and whatever the format could not carry.
func Write(ctx context.Context, w *engine.World, name string, o Options, progress Progress) ([]asset.Problem, error) {
	if !CanWrite(name) {
		return nil, asset.Errorf(name, 0, "cannot be written: the extension must be .glb, .gltf, .json, .ac or .scene")
	}
	if err := o.check(); err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	j := &job{ctx: ctx, progress: progress, world: w, name: name, options: o, inputs: InputsOf(w)}
	if err := cmp.Or(j.inputs.Refuse(name), checkLayers(w)); err != nil {
		return nil, err
	}
	for _, p := range w.Problems() {
		j.problems = append(j.problems, p.Problem)
	}
	files, err := j.encode()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, err
	}
	if o.Marked {
		last := &files[len(files)-1] // Those before it are its side files.
		last.Data = withMark(name, last.Data)
	}
	if err := xmlio.WriteFiles(files); err != nil {
		return nil, err
	}
	return j.problems, nil
}

// job is one call of [Write].
type job struct {
	ctx      context.Context
	progress Progress
	world    *engine.World
	// name is the output's.
	name     string
	options  Options
	inputs   Inputs
	problems []asset.Problem
}

// reach reports the progress, and whether to go on.
func (j *job) reach(node int, t *tree) bool {
	j.progress(node, len(t.nodes))
	return j.ctx.Err() == nil
}

// encode returns the files of the job's format.
func (j *job) encode() ([]xmlio.Output, error) {
	switch {
	case isList(j.name):
		return j.encodeList()
	case xmlio.IsDotScene(j.name):
		return j.encodeDotScene()
	}
	return j.encodeModel()
}

func (j *job) encodeModel() ([]xmlio.Output, error) {
	e := newExporter(j)
	model := e.model()
	if err := j.ctx.Err(); err != nil {
		return nil, err
	}
	e.warnOfNames()
	e.reportLosses()
	sides := sideFiles{
		dir:    slash.Dir(j.name),
		inputs: j.inputs,
		taken:  map[string]bool{strings.ToLower(path.Base(j.name)): true},
	}
	data, lost, err := formats.EncodeModel(model, j.name, sides.add)
	j.problems = append(j.problems, lost...)
	// The model comes last, so that it never names a file that is not there yet.
	return append(sides.files, xmlio.Output{Name: j.name, Data: data}), err
}
