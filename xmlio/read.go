// Package xmlio reads and writes scene files.
//
// It works on [scene.File] snapshots, never on a live scene, so that parsing
// and saving can run on a worker. A save has one form, chosen for version
// control: opening and saving changes no byte, and an edit changes only its own
// lines. Whatever a file holds that Diorama does not know is carried along.
package xmlio

import (
	"context"
	"crypto/sha256"
	"io/fs"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio/internal/replace"
)

// Version is the newest version of the scene format.
const Version = 1

// MaxNodes is the number of nodes that one file may hold.
const MaxNodes = 2_000_000

// Read reads a scene file, with its side files, or imports an Ogre DotScene.
// It has the types of the scene's project. If that is broken, their elements are kept, and the file has a problem.
// If name is a symbolic link on [asset.Disk], paths count from the real file. Its errors are [asset.Problem] values.
func Read(fsys fs.FS, name string) (*scene.File, error) {
	return ReadContext(context.Background(), fsys, name, nil)
}

// ReadContext is [Read] for a worker. It gives up soon after ctx ends, and tells progress, which may be nil,
// how far it has come. It calls that from several goroutines.
func ReadContext(ctx context.Context, fsys fs.FS, name string, progress func(done, total int)) (*scene.File, error) {
	schema, projectErr := FindSchema(fsys, slash.Dir(realName(fsys, name)))
	f, err := ReadWith(ctx, fsys, name, schema, progress)
	if err == nil && projectErr != nil {
		f.Problems = append(f.Problems, asset.ProblemOf(name, projectErr))
	}
	return f, err
}

func realName(fsys fs.FS, name string) string {
	if _, onDisk := fsys.(asset.Disk); onDisk {
		return replace.RealName(name)
	}
	return name
}

// ReadWith is [ReadContext] with the given declared types, which may be nil, in place of the project's.
func ReadWith(
	ctx context.Context, fsys fs.FS, name string, schema *scene.Schema, progress func(done, total int),
) (*scene.File, error) {
	raw, err := ReadText(fsys, name)
	if err != nil {
		return nil, err
	}
	isDotScene := IsDotScene(name)
	name = realName(fsys, name)
	digest := make(chan [sha256.Size]byte, 1)
	go func() { digest <- sha256.Sum256(raw) }()
	var f *scene.File
	if isDotScene || IsDotScene(name) {
		f, err = decodeDotScene(fsys, name, raw)
	} else {
		f, err = decode(ctx, name, raw, schema, runLength, progress)
	}
	if err != nil {
		return nil, err
	}
	f.Digest = <-digest
	readSideFiles(fsys, f)
	return f, nil
}

// Decode parses the bytes of the scene file name. The assets that it refers to
// are named from that file's folder. It knows no declared types.
func Decode(name string, raw []byte) (*scene.File, error) { return DecodeWith(name, raw, nil) }

// DecodeWith is [Decode] with declared types.
func DecodeWith(name string, raw []byte, schema *scene.Schema) (*scene.File, error) {
	return decode(context.Background(), name, raw, schema, runLength, nil)
}

func decode(
	ctx context.Context, name string, raw []byte, schema *scene.Schema, runLength int, progress func(done, total int),
) (*scene.File, error) {
	src, err := scan(name, raw, runLength)
	if err != nil {
		return nil, err
	}
	src.schema = schema
	f, err := readInRuns(ctx, src, progress)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil && len(src.runs) > 0 {
		// After a fault the file may have been cut into runs at the wrong places. Reading it whole finds the first.
		src.runs = nil
		f, err = readInRuns(ctx, src, nil)
	}
	if err == nil {
		err = checkTerrains(name, f)
	}
	if err != nil {
		return nil, err
	}
	f.Schema, f.MadeUpIDs = schema, fillIDs(f.Nodes)
	return f, nil
}
