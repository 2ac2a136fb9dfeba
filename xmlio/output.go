package xmlio

import (
	"errors"
	"io/fs"
	"os"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/xmlio/internal/replace"
)

// Output is a file to write: its Name on the disk, and its Data.
type Output = replace.File

// WriteFiles is [WriteFile] for files that belong together: none is replaced until all have been
// written under temporary names. The last is the one that names the others, and is judged first,
// so that an error is about the name that the user gave.
func WriteFiles(files []Output) error {
	if len(files) == 0 {
		return nil
	}
	last := files[len(files)-1].Name
	if _, err := replace.Target(last); err != nil {
		return err
	}
	if _, err := os.Stat(slash.Dir(last)); errors.Is(err, fs.ErrNotExist) {
		return asset.Errorf(last, 0, "cannot save: its folder does not exist")
	}
	return replace.All(files)
}
