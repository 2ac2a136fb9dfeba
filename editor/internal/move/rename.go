package move

import (
	"io/fs"
	"os"
	"path"
	"strings"

	"diorama/editor/internal/assets"
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/scene/project"
	"diorama/xmlio"
)

// Rename is a file or a folder and its new name. In a [Request], To may also be a folder to move it into:
// one that exists, or whose name ends in a slash.
type Rename struct{ From, To string }

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// addRename takes a rename into the plan, unless it would lose or break something.
func (p *Plan) addRename(r Rename) error {
	r.From = slash.Clean(r.From)
	info, err := os.Lstat(r.From)
	if err != nil {
		return asset.ProblemOf(r.From, err)
	}
	if info.Mode()&fs.ModeSymlink != 0 {
		return asset.Errorf(r.From, 0, "is a link; move the file or folder that it leads to")
	}
	r.From = asset.Resolve(asset.Disk{}, r.From)
	onlyCase := strings.EqualFold(r.From, r.To)
	if strings.HasSuffix(r.To, "/") || isFolder(r.To) && !onlyCase {
		r.To = slash.Join(r.To, path.Base(r.From))
	}
	r.To = realName(slash.Clean(r.To))
	if err := p.checkSource(r, info.IsDir()); err != nil {
		return err
	}
	if err := p.checkTarget(r); err != nil {
		return err
	}
	p.Renames = append(p.Renames, r)
	return nil
}

// realName resolves the folders of a name that does not exist yet, as far as they do.
func realName(name string) string {
	folder := slash.Dir(name)
	if folder == name {
		return name
	}
	if stored, exists := asset.Locate(asset.Disk{}, folder); exists {
		// DiskPath follows the links among the folders of a name, so it is given a name inside this one.
		return slash.Join(slash.Dir(asset.DiskPath(slash.Join(stored, "any"))), path.Base(name))
	}
	return slash.Join(realName(folder), path.Base(name))
}

func (p *Plan) checkSource(r Rename, folder bool) error {
	switch {
	case r.From == r.To:
		return asset.Errorf(r.From, 0, "is already there")
	case !assets.Within(p.root, r.From):
		return asset.Errorf(r.From, 0, "is not in %s, so the scenes that use it are not known", p.root)
	case r.From == p.root || path.Base(r.From) == project.FileName || folder && holdsProject(r.From):
		return asset.Errorf(r.From, 0, "is or holds a whole project, which any file manager can move")
	case assets.Within(r.From, r.To):
		return asset.Errorf(r.From, 0, "cannot be moved into itself")
	case !folder && assets.Is(r.From) && !keepsFormat(r):
		return asset.Errorf(r.To, 0, "must keep the extension of %s, which says how to read it; "+
			"to move it into a new folder, end that with a slash", path.Base(r.From))
	case scene.Storable(r.To) != r.To || strings.ContainsAny(asset.Relative(p.root, r.To), `\;`):
		return asset.Errorf(r.To, 0, "has a backslash, a semicolon or a control character, which a scene cannot hold")
	}
	return nil
}

func keepsFormat(r Rename) bool {
	return strings.EqualFold(path.Ext(r.From), path.Ext(r.To)) && engine.IsModel(r.From) == engine.IsModel(r.To)
}

func holdsProject(folder string) (found bool) {
	// A folder that cannot be read is reported when its scenes are listed.
	_ = slash.WalkDir(asset.Disk{}, folder, func(name string, _ fs.DirEntry, _ error) error {
		found = found || path.Base(name) == project.FileName
		return nil
	})
	return found
}

func (p *Plan) checkTarget(r Rename) error {
	for _, other := range p.Renames {
		if assets.Within(other.From, r.From) || assets.Within(r.From, other.From) || assets.Within(other.From, r.To) {
			return asset.Errorf(r.From, 0, "cannot be moved together with %s", path.Base(other.From))
		}
		if strings.EqualFold(other.To, r.To) {
			return asset.Errorf(r.To, 0, "would be the name of two files")
		}
	}
	return r.checkFree()
}

// checkFree returns an error if the new name is taken. So is one that differs only in letter case from another
// file's, since scenes and some file systems take them for the same.
func (r Rename) checkFree() error {
	taken, _ := asset.Locate(asset.Disk{}, r.To)
	there, err := os.Lstat(taken)
	if err != nil {
		return nil
	}
	moving, err := os.Lstat(r.From)
	if err == nil && os.SameFile(moving, there) && strings.EqualFold(r.From, r.To) {
		return nil
	}
	return asset.Errorf(taken, 0, "already exists, and will not be overwritten")
}

// addCompanions adds the files that are named after one that moves, and so go with it.
func (p *Plan) addCompanions() error {
	for _, r := range p.Renames {
		for _, companion := range companionsOf(r) {
			if _, err := os.Lstat(companion.From); err != nil || p.renamed(companion.From) != companion.From {
				continue
			}
			if err := p.checkTarget(companion); err != nil {
				return err
			}
			p.Renames = append(p.Renames, companion)
		}
	}
	return nil
}

// companionsOf returns the renames of what a model was converted to, or of a scene's own side files.
func companionsOf(r Rename) (companions []Rename) {
	if from, isConverted := formats.Converted(r.From); isConverted {
		to, _ := formats.Converted(r.To)
		return []Rename{{from, to}}
	}
	f := readScene(r.From)
	if f == nil {
		return nil
	}
	stem := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) + "." }
	for _, c := range f.Nodes.Bulky() {
		side := string(c.SideFile().Name)
		if rest, isOwn := strings.CutPrefix(side, stem(r.From)); isOwn && !strings.Contains(rest, "/") {
			companions = append(companions, Rename{side, stem(r.To) + rest})
		}
	}
	return companions
}

// readScene returns nil for a file that is not a Diorama scene, or is broken.
func readScene(name string) *scene.File {
	if !engine.IsScene(name) || xmlio.IsDotScene(name) {
		return nil
	}
	f, _ := xmlio.Read(asset.Disk{}, name)
	return f
}
