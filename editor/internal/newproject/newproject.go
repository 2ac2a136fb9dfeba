// Package newproject starts a project: its file with an example of a type, an export and a run,
// a first level, a small kit to build with, and git's attributes.
package newproject

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"

	"diorama/editor/internal/gitsetup"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene/project"
	"diorama/xmlio"
)

var (
	//go:embed files/diorama.project
	projectText []byte
	//go:embed files/levels/first.xml
	levelText []byte
	//go:embed files/kit
	kitFiles embed.FS
)

// Result says what was made.
type Result struct {
	// Project and Level are names on [asset.Disk].
	Project, Level string
	// KeptLevel says that the level's file was there already.
	KeptLevel bool
	// Kit is the kit's folder, or empty if something else had that name.
	Kit string
	Git []gitsetup.Step
	// InRepository is false if git got only its attributes, since there is no repository to configure.
	InRepository bool
}

// Write starts a project in a folder, which it makes if need be. It replaces no file.
func Write(folder string) (Result, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return Result{}, asset.ProblemOf(folder, err)
	}
	r := Result{Project: asset.DiskPath(filepath.Join(folder, project.FileName))}
	if exists(r.Project) {
		return r, asset.Errorf(r.Project, 0, "exists already, so this folder is a project")
	}
	r.Level = slash.Join(slash.Dir(r.Project), "levels/first.xml")
	r.KeptLevel = exists(r.Level)
	var err error
	r.Git, r.InRepository, err = gitsetup.RunIfPossible(folder)
	if err != nil {
		return r, err
	}
	if !r.KeptLevel {
		if err := os.MkdirAll(slash.Dir(r.Level), 0o777); err != nil {
			return r, asset.ProblemOf(slash.Dir(r.Level), err)
		}
		if err := xmlio.WriteFile(r.Level, levelText); err != nil {
			return r, err
		}
	}
	if kit := slash.Join(slash.Dir(r.Project), "kit"); !exists(kit) {
		if err := writeKit(kit); err != nil {
			return r, asset.ProblemOf(kit, err)
		}
		r.Kit = kit
	}
	// The project's file comes last, so that after a failure the command can be run again.
	return r, xmlio.WriteFile(r.Project, projectText)
}

func writeKit(folder string) error {
	pieces, err := fs.Sub(kitFiles, "files/kit")
	if err != nil {
		return err
	}
	return os.CopyFS(folder, pieces)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}
