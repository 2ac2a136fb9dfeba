package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// versionCommands work on versions of one scene.
type versionCommands struct {
	Diff  diffCommand  `cmd:"" help:"List what differs between two scenes, by node and field."`
	Merge mergeCommand `cmd:"" help:"Merge two versions of a scene, by node and field. It works as a git merge driver."`
}

type diffCommand struct {
	A string `arg:"" help:"The earlier scene."`
	B string `arg:"" help:"The later scene."`
}

func (c *diffCommand) Run(s *session) error {
	a, err := readSculpted(c.A)
	if err != nil {
		return err
	}
	b, err := readSculpted(c.B)
	if err != nil {
		return err
	}
	differences := scene.Diff(a, b)
	if len(differences) == 0 {
		return nil
	}
	var text bytes.Buffer
	for _, d := range differences {
		fmt.Fprintln(&text, d)
	}
	if _, err := text.WriteTo(s.out); err != nil {
		return err
	}
	return errFinding
}

type mergeCommand struct {
	Base   string `arg:"" help:"The version that both sides started from. It may be an empty file."`
	Ours   string `arg:"" help:"Our version, which wins a conflict."`
	Theirs string `arg:"" help:"Their version."`
	Output string `short:"o" required:"" placeholder:"OUT" help:"The scene to write, even if there are conflicts. It may be ours."`
	Label  string `placeholder:"NAME" help:"What messages call the scene, if not OUT. For git, that is %P."`
}

func (c *mergeCommand) Run(s *session) error {
	var versions [3]*scene.File
	for i, name := range []string{c.Base, c.Ours, c.Theirs} {
		// git hands over an empty base when both sides added the file.
		if info, err := os.Stat(name); i == 0 && err == nil && info.Mode().IsRegular() && info.Size() == 0 {
			continue
		}
		var err error
		if versions[i], err = readVersion(name); err != nil {
			return c.blame(err, [...]string{"base", "ours", "theirs"}[i])
		}
	}
	merged, conflicts := scene.Merge(versions[0], versions[1], versions[2])
	if err := xmlio.WriteFile(asset.DiskPath(c.Output), xmlio.Encode(merged, ".")); err != nil {
		return err
	}
	for _, conflict := range conflicts {
		fmt.Fprintf(s.messages, "%s: conflict: %v\n", cmp.Or(c.Label, c.Output), conflict)
	}
	if len(conflicts) > 0 {
		return errFinding
	}
	return nil
}

// blame names a version by the label, since git's temporary names tell nobody anything.
func (c *mergeCommand) blame(err error, side string) error {
	problem := asset.ProblemOf("", err)
	if c.Label != "" {
		problem.File = c.Label + " (" + side + ")"
	}
	return problem
}

// readVersion reads a scene with its assets' paths as they are written, since versions of one scene lie in any folder.
// It reads no side file.
func readVersion(osPath string) (*scene.File, error) {
	raw, err := xmlio.ReadText(asset.Disk{}, osPath)
	if err != nil {
		return nil, err
	}
	f, err := xmlio.Decode("scene", raw)
	if err != nil {
		problem := asset.ProblemOf(osPath, err)
		problem.File = osPath
		return nil, problem
	}
	return f, nil
}

// readSculpted is readVersion, with the sculpting of the side files that lie where the scene says.
func readSculpted(osPath string) (*scene.File, error) {
	f, err := readVersion(osPath)
	if err != nil {
		return nil, err
	}
	for i := range f.Nodes {
		for n, e := range f.Nodes[i].Entries {
			if t, ok := e.Component.(scene.Terrain); ok {
				written := t.File
				t.File = scene.Asset(asset.Join(path.Dir(asset.DiskPath(osPath)), string(written)))
				t, _ = t.Read(asset.Disk{}) // Without its side file a terrain is compared by its fields.
				t.File = written
				f.Nodes[i].Entries[n].Component = t
			}
		}
	}
	return f, nil
}
