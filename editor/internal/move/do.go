package move

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"diorama/internal/patient"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/xmlio"
)

// Do makes the move. If it fails, it takes back what it has done.
func (p *Plan) Do() error {
	var j journal
	err := p.do(&j)
	if err == nil {
		return nil
	}
	if stuck := j.takeBack(); stuck != nil {
		return fmt.Errorf("%v; and not all could be put back: %v", err, stuck)
	}
	return err
}

func (p *Plan) do(j *journal) error {
	for _, r := range slices.Concat(p.models, p.scenes) {
		if now, err := asset.ReadFile(asset.Disk{}, r.name); err != nil || !bytes.Equal(now, r.before) {
			return asset.Errorf(r.name, 0, "changed while the move was being prepared; try again")
		}
	}
	for _, r := range p.Renames {
		if err := j.makeFolder(slash.Dir(r.To)); err != nil {
			return err
		}
		if err := j.rename(r); err != nil {
			return err
		}
	}
	if err := j.write(p.models, p.renamed); err != nil {
		return err
	}
	if err := p.checkModels(); err != nil {
		return err
	}
	return j.write(p.scenes, p.renamed)
}

// journal changes the disk, and remembers how to take each step back.
type journal struct{ undo []func() error }

func (j *journal) takeBack() error {
	var errs []error
	for _, undo := range slices.Backward(j.undo) {
		errs = append(errs, undo())
	}
	return errors.Join(errs...)
}

// makeFolder makes a folder and those above it, where they do not exist.
func (j *journal) makeFolder(name string) error {
	if isFolder(name) || name == slash.Dir(name) {
		return nil
	}
	if err := j.makeFolder(slash.Dir(name)); err != nil {
		return err
	}
	if err := os.Mkdir(name, 0o777); err != nil {
		return asset.Errorf(name, 0, "cannot be made as a folder: %v", errors.Unwrap(err))
	}
	j.undo = append(j.undo, func() error { return os.Remove(name) })
	return nil
}

func (j *journal) rename(r Rename) error {
	// Some file systems take a change of letter case alone for no change, and report success.
	if strings.EqualFold(r.From, r.To) {
		aside := r.From + ".moving"
		if err := j.rename(Rename{r.From, aside}); err != nil {
			return err
		}
		r.From = aside
	}
	if err := r.checkFree(); err != nil {
		return err
	}
	if err := patient.Rename(r.From, r.To); err != nil {
		return asset.Errorf(r.From, 0, "cannot be moved: %v", errors.Unwrap(err))
	}
	j.undo = append(j.undo, func() error { return patient.Rename(r.To, r.From) })
	return nil
}

// write replaces files, all or none, under the names that they have now.
func (j *journal) write(rewrites []rewrite, nameNow func(string) string) error {
	var before, after []xmlio.Output
	for _, r := range rewrites {
		before = append(before, xmlio.Output{Name: nameNow(r.name), Data: r.before})
		after = append(after, xmlio.Output{Name: nameNow(r.name), Data: r.after})
	}
	if err := xmlio.WriteFiles(after); err != nil {
		return err
	}
	j.undo = append(j.undo, func() error { return xmlio.WriteFiles(before) })
	return nil
}
