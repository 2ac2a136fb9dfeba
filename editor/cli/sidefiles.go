package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"diorama/editor/internal/sidefile"
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// readSideFiles gives versions of a scene, of which some may be nil, the content of the side files that lie where
// they say. osPaths has each version's file. A side file that they name at different revisions is left unread,
// since it can hold only one of them. That is how git presents a scene: side by side with our side files.
func readSideFiles(versions []*scene.File, osPaths []string) {
	nameIn := func(version int, c scene.Bulky) string {
		return asset.Join(folderOf(osPaths[version]), string(c.SideFile().Name))
	}
	revisions, disputed := map[string]string{}, map[string]bool{}
	for i, f := range versions {
		for _, c := range nodesOf(f).Bulky() {
			name := nameIn(i, c)
			if other, seen := revisions[name]; seen && other != c.SideFile().Revision {
				disputed[name] = true
			}
			revisions[name] = c.SideFile().Revision
		}
	}
	for i, f := range versions {
		nodesOf(f).ReplaceBulky(func(_ *scene.Record, c scene.Bulky) scene.Bulky {
			side, name := c.SideFile(), nameIn(i, c)
			if !disputed[name] {
				// Without its content, a side file is compared by name and revision.
				side.Content, _ = sidefile.Read(asset.Disk{}, name, c)
			}
			return c.WithSideFile(side)
		})
	}
}

func nodesOf(f *scene.File) scene.Tree {
	if f == nil {
		return nil
	}
	return f.Nodes
}

// sideFileKind returns a component that reads any of some files as its side file.
// It goes by content, since git's temporary files have no extension.
func sideFileKind(osPaths ...string) (scene.Bulky, bool) {
	for _, t := range scene.Types() {
		kind, ok := t.Default.(scene.Bulky)
		if !ok {
			continue
		}
		for _, osPath := range osPaths {
			if _, err := sidefile.Read(asset.Disk{}, asset.DiskPath(osPath), kind); err == nil {
				return kind, true
			}
		}
	}
	return nil, false
}

// mergeSideFiles is the merge command for three versions of a side file.
func (c *mergeCommand) mergeSideFiles(s *session, kind scene.Bulky) error {
	var contents [3]scene.SideContent
	for i, osPath := range []string{c.Base, c.Ours, c.Theirs} {
		if i == 0 && isEmptyFile(osPath) {
			continue // Both sides added the file.
		}
		content, err := sidefile.Read(asset.Disk{}, asset.DiskPath(osPath), kind)
		if err != nil {
			return c.blame(err, [...]string{"base", "ours", "theirs"}[i])
		}
		contents[i] = content
	}
	base, ours, theirs := contents[0], contents[1], contents[2]
	merged, conflict := ours.Merge(base, theirs)
	if err := xmlio.WriteFile(asset.DiskPath(c.Output), merged.Encode()); err != nil {
		return err
	}
	if conflict == "" {
		return nil
	}
	fmt.Fprintf(s.messages, "%s: conflict: both sides changed it %s; ours is kept there\n",
		cmp.Or(c.Label, c.Output), conflict)
	return errFinding
}

func isEmptyFile(osPath string) bool {
	info, err := os.Stat(osPath)
	return err == nil && info.Mode().IsRegular() && info.Size() == 0
}

// straySideFiles warns of the side files that nothing names, beside a scene and beside its prefabs and sections.
func straySideFiles(w *engine.World) (problems []asset.Problem) {
	used := slices.Concat([]string{w.Name}, w.Library().Files(), w.Files())
	var folders []string
	isUsed := map[string]bool{}
	for _, name := range used {
		name = asset.Resolve(asset.Disk{}, name)
		isUsed[name] = true
		if engine.IsScene(name) {
			folders = append(folders, slash.Dir(name))
		}
	}
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		for _, name := range xmlio.StraySideFiles(folder) {
			if !isUsed[name] {
				problems = append(problems, local(asset.Warnf(name, 0, "no scene in its folder names this side file")))
			}
		}
	}
	return problems
}
