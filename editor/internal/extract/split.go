package extract

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"diorama/editor/internal/job"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// Writing carries out the plan: it writes the sections on a worker, in a new folder beside the scene's file,
// and then puts them in the scenery's place as one undo step. It overwrites no file. If it fails, is cancelled,
// or finds that the scene has been edited or closed since the plan was begun, it leaves none behind.
func (p *SplitPlan) Writing() job.Task {
	return func(ctx context.Context, progress func(done, total int)) (func() error, error) {
		folder, err := newFolder(strings.TrimSuffix(p.source.file, path.Ext(p.source.file)) + "-sections")
		if err != nil {
			return nil, err
		}
		undoIf := func(err error) error {
			if err == nil {
				return nil
			}
			return errors.Join(err, os.RemoveAll(folder))
		}
		files := make([]xmlio.Named, len(p.cells))
		for i, c := range p.cells {
			files[i] = xmlio.Named{File: &scene.File{Nodes: c.content}, Name: c.file(folder)}
		}
		if _, err := xmlio.SaveAll(ctx, files, progress); err != nil {
			return nil, undoIf(err)
		}
		return func() error { return undoIf(p.finish(ctx, folder)) }, nil
	}
}

// newFolder makes a folder with a name or, if that is taken, with a number after it.
func newFolder(name string) (string, error) {
	folder := name
	for number := 2; ; number++ {
		err := os.Mkdir(folder, 0o777)
		if err == nil {
			return folder, nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", asset.ProblemOf(folder, err)
		}
		folder = fmt.Sprint(name, "-", number)
	}
}

func (at square) name() string { return fmt.Sprintf("x%d z%d", at.x, at.z) }

func (at square) file(folder string) string {
	return slash.Join(folder, fmt.Sprintf("x%d_z%d.xml", at.x, at.z))
}

func (p *SplitPlan) finish(ctx context.Context, folder string) error {
	d, size := p.source.doc, p.source.size
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case !p.source.workspace.Has(d):
		return errors.New("the scene was closed while it was being split")
	case d.Scene.Serial() != p.source.serial || d.Scene.Editing():
		return errors.New("the scene was edited while it was being split; split it again")
	}
	return d.Edit("Split into sections", func(tx *scene.Transaction) {
		group := tx.Add(scene.Node{}, d.Scene.FreeName("Sections"), scene.Identity())
		var files []string
		for _, c := range p.cells {
			section := scene.Section{Src: scene.Asset(c.file(folder)), Load: 2 * size, Unload: 2.5 * size}
			record := scene.NewRecord(c.name(), scene.At(c.centre), section)
			record.ID = c.id
			tx.Insert(scene.Tree{record}, group, scene.Node{})
			files = append(files, c.file(folder))
		}
		for _, id := range p.removed {
			n, _ := d.Scene.ByID(id)
			tx.Remove(n)
		}
		p.moves.follow(tx, d.Scene, p.overrides)
		d.Selection.Set(group)
		// The library may remember earlier files of those names.
		d.World.Library().Reload(files...)
	})
}
