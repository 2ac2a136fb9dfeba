package formats

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"diorama/resources/asset"
	"diorama/resources/internal/gltf"
	"diorama/resources/internal/mend"
	"diorama/resources/internal/source"

	"golang.org/x/sync/singleflight"
)

// assimpExtensions are those of the models that the assimp program converts.
var assimpExtensions = []string{"fbx", "dae", "stl", "ply", "3ds"}

// assimpTimeout ends a conversion that hangs on a damaged file.
const assimpTimeout = 5 * time.Minute

// conversions lets two libraries that open one model at once share the work.
var conversions singleflight.Group

// Converted returns the name of the .glb that a model is converted to, and false if Diorama reads the model
// itself. The name keeps the source's extension, so that it is never that of a .glb which the user made.
func Converted(name string) (string, bool) {
	return name + ".glb", slices.Contains(assimpExtensions, extension(name))
}

// readConverted reads the .glb beside a model, which it makes first if that is missing or older.
func readConverted(fsys fs.FS, name string, content []byte, searchPaths []string) (*asset.Model, error) {
	converted, _ := Converted(name)
	original, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	var outdated error
	if made, missing := fs.Stat(fsys, converted); missing != nil || original.ModTime().After(made.ModTime()) {
		// A checkout gives files arbitrary times, so without assimp a .glb that looks older is still used.
		outdated = convert(fsys, name, content, converted)
		if outdated != nil && (missing != nil || !errors.Is(outdated, errNoAssimp)) {
			return nil, asset.Errorf(name, 0, "%v", outdated)
		}
	}
	src := source.New(fsys, converted, searchPaths)
	data, err := src.Read(converted)
	if err != nil {
		return nil, err
	}
	mended, err := mend.Output(source.New(fsys, converted, searchPaths), data, name, content)
	if err != nil {
		return nil, asset.ProblemOf(converted, err)
	}
	if mended != nil {
		data = mended
		storeMended(fsys, converted, mended)
	}
	if err := gltf.Read(src, data); err != nil {
		return nil, err
	}
	// assimp adds extensions by itself, so a warning about them would not help the user.
	src.Model.Problems = slices.DeleteFunc(src.Model.Problems, func(p asset.Problem) bool {
		return strings.HasPrefix(p.Message, gltf.SkippedExtensions)
	})
	if outdated != nil {
		src.Report(asset.Warnf(name, 0, "is newer than %s, which is shown instead; it %v",
			path.Base(converted), outdated))
	}
	return src.Finish()
}

// storeMended replaces a .glb on disk. It keeps the file's time, which says whether the source is newer.
// Failing costs only time, since the file is then mended at each opening.
func storeMended(fsys fs.FS, name string, data []byte) {
	info, err := fs.Stat(fsys, name)
	if _, onDisk := fsys.(asset.Disk); !onDisk || err != nil {
		return
	}
	name = filepath.FromSlash(name)
	temporary := temporaryBeside(name, ".glb")
	defer os.Remove(temporary)
	if os.WriteFile(temporary, data, 0o666) == nil && os.Chtimes(temporary, time.Time{}, info.ModTime()) == nil {
		_ = os.Rename(temporary, name)
	}
}

// temporaryBeside returns a new name in the folder of a file.
func temporaryBeside(name, extension string) string {
	return filepath.Join(filepath.Dir(name), ".diorama-"+rand.Text()+extension)
}

var errNoAssimp = errors.New("needs the program assimp")

func convert(fsys fs.FS, name string, content []byte, converted string) error {
	if _, onDisk := fsys.(asset.Disk); !onDisk {
		return fmt.Errorf("%w, which converts only files on disk; ship %s with it", errNoAssimp, path.Base(converted))
	}
	program, err := exec.LookPath("assimp")
	if err != nil {
		const howToInstall = "Debian and Ubuntu: apt install assimp-utils; macOS: brew install assimp"
		return fmt.Errorf("%w, which is not installed (%s)", errNoAssimp, howToInstall)
	}
	// An absolute path cannot be taken for an option.
	from, err := filepath.Abs(filepath.FromSlash(name))
	if err == nil {
		_, err, _ = conversions.Do(from, func() (any, error) { return nil, runAssimp(program, from, content) })
	}
	return err
}

// runAssimp converts the file called from, which holds content, to the .glb beside it.
func runAssimp(program, from string, content []byte) error {
	to, temporary := from+".glb", temporaryBeside(from, ".glb")
	// Check that the folder is writable here, since assimp would not say why it failed.
	if err := os.WriteFile(temporary, nil, 0o666); err != nil {
		return fmt.Errorf("cannot be converted to a .glb in its folder: %s", asset.ProblemOf(to, err).Message)
	}
	defer os.Remove(temporary)
	input := from
	standIn, err := mend.Input(from, content)
	if err != nil {
		return err
	}
	if standIn != nil {
		input = temporaryBeside(from, filepath.Ext(from))
		defer os.Remove(input)
		if err := os.WriteFile(input, standIn, 0o666); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), assimpTimeout)
	defer cancel()
	// -gs applies the file's own unit. Without it, an FBX in centimetres is a hundred times too large.
	cmd := exec.CommandContext(ctx, program, "export", input, temporary, "-fglb2", "-tri", "-gs")
	cmd.WaitDelay = time.Second
	said, err := cmd.CombinedOutput()
	switch info, statErr := os.Stat(temporary); {
	case ctx.Err() != nil:
		return fmt.Errorf("assimp did not finish with it in %v", assimpTimeout)
	case err != nil:
		return fmt.Errorf("assimp cannot convert it: %s", complaintIn(said, "it gave no reason ("+err.Error()+")"))
	case statErr != nil || info.Size() == 0:
		return fmt.Errorf("assimp cannot convert it: %s", complaintIn(said, "it wrote nothing"))
	}
	// A source that is dated in the future would be converted at every opening.
	if info, err := os.Stat(from); err == nil && info.ModTime().After(time.Now()) {
		_ = os.Chtimes(temporary, time.Time{}, info.ModTime()) // Failing costs only time.
	}
	return os.Rename(temporary, to)
}

// complaintIn returns the first line of assimp's output that tells of an error.
func complaintIn(output []byte, otherwise string) string {
	for line := range bytes.Lines(output) {
		if cause, ok := strings.CutPrefix(string(line), "ERROR:"); ok && strings.TrimSpace(cause) != "" {
			return fmt.Sprintf("%.300s", strings.TrimSpace(cause))
		}
	}
	return otherwise
}
