package launch

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"diorama/resources/asset"
	"diorama/scene/project"
	"diorama/xmlio"
)

// consents is a file of the user's, with the commands that they have agreed to run. It is read each time,
// since several editors share it. Nothing in a project can stand for consent: projects are copied and changed.
type consents string

// consent is a command as the project file spells it, and the folder of that project.
type consent struct {
	Folder    string   `json:"folder"`
	Program   string   `json:"program"`
	Arguments []string `json:"arguments"`
}

func consentTo(p *project.Project, run project.Run) consent {
	return consent{Folder: p.Folder(), Program: run.Program, Arguments: run.Arguments}
}

// read returns none if the file cannot be read. The user is then asked again.
func (file consents) read() (all []consent) {
	raw, err := asset.ReadFile(asset.Disk{}, string(file))
	if err == nil {
		raw, err = asset.Text(raw)
	}
	if err != nil || json.Unmarshal(raw, &all) != nil {
		return nil
	}
	return all
}

func (file consents) has(c consent) bool {
	return slices.ContainsFunc(file.read(), func(given consent) bool {
		return given.Folder == c.Folder && given.Program == c.Program && slices.Equal(given.Arguments, c.Arguments)
	})
}

func (file consents) add(c consent) error {
	text, err := json.MarshalIndent(append(file.read(), c), "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(string(file)), 0o777); err != nil {
		return err
	}
	return xmlio.WriteFile(string(file), append(text, '\n'))
}

func (file consents) clear() error {
	if err := os.Remove(string(file)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
