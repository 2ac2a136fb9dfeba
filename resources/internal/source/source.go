// Package source is what every model reader starts from: the file's place among
// other files, the model that is being filled in, and the limits on it. Keeping
// these in one place makes all formats find textures, name problems and refuse
// oversized input in the same way.
package source

import (
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"diorama/resources/asset"
)

// The limits on one model file.
const (
	MaxVertices  = 20_000_000
	MaxTriangles = 20_000_000
	// MaxCorners is for one polygon.
	MaxCorners = 100_000
	MaxObjects = 1_000_000
	// MaxSurfaces counts a shared surface once for each object that shows it.
	MaxSurfaces  = 1_000_000
	MaxDepth     = 1000
	MaxMaterials = 100_000
	// MaxReferences is the number of other files that may be named.
	MaxReferences = 20_000
)

// SkippedPoints is the warning about geometry that has no area.
const SkippedPoints = "lines and points are skipped"

// Source is one model file that is being read.
type Source struct {
	// Name is the file's name in its file system.
	Name string
	// Model is what has been read so far.
	Model asset.Model

	fsys        fs.FS
	listed      *listedFS
	searchPaths []string
	folders     []string
	textures    map[string]string
	files       map[string]bool
	warned      map[string]bool

	combinedTexels int
}

// New prepares to read the model called name. Textures are also looked for in searchPaths.
func New(fsys fs.FS, name string, searchPaths []string) *Source {
	return &Source{
		Name: name, fsys: fsys, listed: &listedFS{fsys, map[string][]fs.DirEntry{}}, searchPaths: searchPaths,
		textures: map[string]string{}, files: map[string]bool{}, warned: map[string]bool{},
	}
}

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

// At returns a place in the model file itself.
func (s *Source) At(line int) Place { return Place{s.Name, line} }

// Warnf records a warning, unless one of that format has been recorded already.
func (s *Source) Warnf(at Place, format string, args ...any) {
	if !s.warned[format] {
		s.warned[format] = true
		s.Report(asset.Warnf(at.File, at.Line, format, args...))
	}
}

// Report records a problem that does not stop the file from being read.
func (s *Source) Report(p asset.Problem) { s.Model.Problems = append(s.Model.Problems, p) }

// ReportOnce is Report for a problem that may be met many times.
func (s *Source) ReportOnce(p asset.Problem) {
	if !s.warned[p.Error()] {
		s.warned[p.Error()] = true
		s.Report(p)
	}
}

// TooMany returns the message for a limit that was passed.
func TooMany(what string, limit int) string {
	return fmt.Sprintf("too many %s; the limit is %d", what, limit)
}

// Finish checks what concerns all formats alike, and returns the model.
func (s *Source) Finish() (*asset.Model, error) {
	model := s.Model // A copy, so that the model does not keep the listings alive.
	if len(s.textures) > MaxReferences {
		return nil, asset.Errorf(s.Name, 0, "%s", TooMany("textures", MaxReferences))
	}
	for i, p := range model.Placements() {
		for _, x := range p.Matrix {
			if !(math.Abs(x) <= math.MaxFloat32) {
				return nil, asset.Errorf(s.Name, 0,
					"the transforms down to object %.80q multiply to more than a number can hold",
					model.Objects[i].Name)
			}
		}
	}
	if len(model.Objects) == 1 && model.Objects[0].Name == "" {
		model.Objects[0].Name = strings.TrimSuffix(path.Base(s.Name), path.Ext(s.Name))
	}
	if !slices.ContainsFunc(model.Objects, func(o asset.Object) bool { return len(o.Surfaces) > 0 }) {
		for i, p := range model.Problems {
			if p.Message == SkippedPoints {
				model.Problems[i].Message += ", so nothing can be shown; make a mesh of them first"
			}
		}
	}
	return &model, nil
}
