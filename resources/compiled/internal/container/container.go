// Package container is the envelope of compiled files: a header, a table of
// blocks, and the blocks. Each has its own checksum, so one block can be read
// and trusted without the rest, and between them they cover every byte.
package container

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"

	"diorama/resources/asset"
)

// File is a container whose header and table were checked. It holds no open file, and never changes.
type File struct {
	fsys     fs.FS
	name     string
	head     [headerSize]byte
	length   int64
	tableSum uint32
	table    []extent
}

// extent is a row of the table: where a block lies in the file, and its checksum.
type extent struct {
	offset    int64
	size, sum uint32
}

// Open checks a file's header, length and table, and returns its first block.
// Here and in Read, an error is an [asset.Problem] unless the file is missing.
func Open(fsys fs.FS, name string, kind Kind) (f *File, first []byte, err error) {
	f = &File{fsys: fsys, name: name}
	err = f.use(func(r io.ReaderAt, length int64) error {
		h, err := f.readHeader(r, length, kind)
		if err != nil {
			return err
		}
		if err := f.readTable(r, h); err != nil {
			return err
		}
		first, err = f.block(r, 0, "the index")
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	return f, first, nil
}

// Name returns the name under which the file was opened.
func (f *File) Name() string { return f.name }

// Version returns the version of the format in which the file was written.
func (f *File) Version() int { return int(binary.LittleEndian.Uint32(f.head[len(magic):])) }

// Blocks returns the number of blocks.
func (f *File) Blocks() int { return len(f.table) }

// Checksum returns the table's checksum, which changes with the content of any block.
func (f *File) Checksum() uint32 { return f.tableSum }

// Damaged returns the problem that a part of the file is damaged.
func (f *File) Damaged(part string, cause error) error {
	return asset.Errorf(f.name, 0, "%s is damaged: %v", part, cause)
}

// Read opens the file again and calls use with a function that reads block i. Messages call that block part.
func (f *File) Read(use func(block func(i int, part string) ([]byte, error)) error) error {
	return f.use(func(r io.ReaderAt, length int64) error {
		var head [headerSize]byte
		if length == f.length {
			if err := readAt(r, head[:], 0); err != nil {
				return err
			}
		}
		if head != f.head {
			return errors.New("the file has changed since it was opened")
		}
		return use(func(i int, part string) ([]byte, error) { return f.block(r, i, part) })
	})
}

func (f *File) use(job func(r io.ReaderAt, length int64) error) error {
	err := withFile(f.fsys, f.name, job)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return asset.ProblemOf(f.name, err)
}

func withFile(fsys fs.FS, name string, job func(r io.ReaderAt, length int64) error) error {
	if info, err := fs.Stat(fsys, name); err == nil && info.Mode().IsRegular() {
		file, err := fsys.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		if r, ok := file.(io.ReaderAt); ok {
			return job(r, info.Size())
		}
	}
	// Read a file that cannot seek, as in a zip archive, whole. ReadFile also explains why a folder or device fails.
	data, err := asset.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	return job(bytes.NewReader(data), int64(len(data)))
}

func readAt(r io.ReaderAt, data []byte, offset int64) error {
	_, err := io.ReadFull(io.NewSectionReader(r, offset, int64(len(data))), data)
	return err
}

func (f *File) block(r io.ReaderAt, i int, part string) ([]byte, error) {
	e := f.table[i]
	data := make([]byte, e.size)
	if err := readAt(r, data, e.offset); err != nil {
		return nil, err
	}
	if checksum(data) != e.sum {
		return nil, f.Damaged(part, errChecksum)
	}
	return data, nil
}
