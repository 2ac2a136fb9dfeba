package engine

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/xmlio"
)

// Export writes the world to the file with that name on [asset.Disk], by its extension: .glb, .gltf,
// .ac or .scene. The world should be settled. Export never overwrites one of its own inputs, and
// writes under temporary names first. The problems list whatever it could not carry.
func (w *World) Export(name string) ([]asset.Problem, error) {
	isDotScene := xmlio.IsDotScene(name)
	if !isDotScene && !formats.CanWrite(name) {
		return nil, asset.Errorf(name, 0, "cannot be written: the extension must be .glb, .gltf, .ac or .scene")
	}
	inputs := inputsOf(w.inputNames())
	if err := inputs.refuse(name); err != nil {
		return nil, err
	}
	var problems []asset.Problem
	for _, p := range w.Problems() {
		problems = append(problems, p.Problem)
	}
	if isDotScene {
		lost, err := w.WriteDotScene(name)
		if err != nil {
			return nil, err
		}
		return append(problems, lost...), nil
	}
	model, problems := w.exported(name, problems)
	sides := sideFiles{dir: path.Dir(name), inputs: inputs, taken: map[string]bool{strings.ToLower(path.Base(name)): true}}
	data, lost, err := formats.EncodeModel(model, name, sides.add)
	if err == nil {
		// The model comes last, so that it never names a file that is not there yet.
		err = writeFiles(append(sides.files, outputFile{name, data}))
	}
	if err != nil {
		return nil, err
	}
	return append(problems, lost...), nil
}

func (w *World) inputNames() []string {
	return slices.Concat(w.library.Files(), w.Files(), []string{w.Name})
}

// inputs are the files that must not be overwritten, by size. Links give a file many names, so names will not do.
type inputs map[int64][]os.FileInfo

func inputsOf(names []string) inputs {
	in := inputs{}
	for _, name := range names {
		if info, err := os.Stat(name); err == nil {
			in[info.Size()] = append(in[info.Size()], info)
		}
	}
	return in
}

func (in inputs) refuse(name string) error {
	info, err := os.Stat(name)
	if err == nil && slices.ContainsFunc(in[info.Size()], func(input os.FileInfo) bool { return os.SameFile(info, input) }) {
		return asset.Errorf(name, 0, "is one of the inputs, and will not be overwritten")
	}
	return nil
}

type outputFile struct {
	name string
	data []byte
}

func writeFiles(files []outputFile) error {
	// What is most often wrong is the name that the user gave, and then nothing should be left behind.
	last := files[len(files)-1].name
	if info, err := os.Stat(path.Dir(last)); err != nil || !info.IsDir() {
		files = files[len(files)-1:]
	} else if info, err := os.Stat(last); err == nil && (!info.Mode().IsRegular() || info.Mode().Perm()&0o222 == 0) {
		files = files[len(files)-1:]
	}
	for _, f := range files {
		if err := xmlio.WriteFile(f.name, f.data); err != nil {
			return err
		}
	}
	return nil
}

// sideFiles names the files that go beside an exported model.
type sideFiles struct {
	dir    string
	inputs inputs
	// taken has the names in lower case, for file systems that ignore case.
	taken map[string]bool
	files []outputFile
}

// add returns the name that a file gets. The user chose none of these names, so a
// texture replaces nothing. A buffer is named after the model, and replaces the last export's.
func (s *sideFiles) add(base string, data []byte) string {
	extension := path.Ext(base)
	for n, try := 2, base; ; n, try = n+1, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(base, extension), n, extension) {
		name := path.Join(s.dir, try)
		if old, err := asset.ReadFile(asset.Disk{}, name); err == nil && bytes.Equal(old, data) {
			return try
		}
		_, err := os.Lstat(name)
		if !s.taken[strings.ToLower(try)] && (err != nil || extension == ".bin" && s.inputs.refuse(name) == nil) {
			s.taken[strings.ToLower(try)], s.files = true, append(s.files, outputFile{name, data})
			return try
		}
	}
}
