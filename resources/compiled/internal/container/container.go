// Package container is the envelope of compiled files: a header, a table of
// blocks, and the blocks. Each has its own checksum, so one block can be read
// and trusted without the rest, and between them they cover every byte.
package container

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"

	"diorama/resources/asset"
)

// Kind says what the blocks of a file mean.
type Kind [4]byte

// The kinds.
var (
	Forest = Kind{'F', 'R', 'S', 'T'}
	Brush  = Kind{'B', 'R', 'S', 'H'}
)

func (k Kind) String() string {
	switch k {
	case Forest:
		return "forest"
	case Brush:
		return "brush"
	}
	return fmt.Sprintf("file of kind %q", k[:])
}

const (
	// The magic breaks, as PNG's does, if the file is handled as text.
	magic      = "\x89DIO\r\n\x1a\n"
	version    = 1
	headerSize = 36
	entrySize  = 8
	maxBlocks  = 1 << 22
)

type header struct {
	Magic            [8]byte
	Version          uint32
	Kind             Kind
	Length           uint64
	Blocks, TableSum uint32
	Sum              uint32
}

func checksum(data []byte) uint32 { return crc32.ChecksumIEEE(data) }

// Write writes a whole file.
func Write(w io.Writer, kind Kind, blocks [][]byte) error {
	h := header{Magic: [8]byte([]byte(magic)), Version: version, Kind: kind, Length: headerSize, Blocks: uint32(len(blocks))}
	var table []byte
	for _, block := range blocks {
		if len(block) > asset.MaxFileSize {
			return fmt.Errorf("one part of the %v would be %d MiB; the limit is %d MiB", kind, len(block)>>20, asset.MaxFileSize>>20)
		}
		table = binary.LittleEndian.AppendUint32(table, uint32(len(block)))
		table = binary.LittleEndian.AppendUint32(table, checksum(block))
		h.Length += entrySize + uint64(len(block))
	}
	h.TableSum = checksum(table)
	head, err := binary.Append(nil, binary.LittleEndian, h)
	if err != nil {
		return err
	}
	binary.LittleEndian.PutUint32(head[headerSize-4:], checksum(head[:headerSize-4]))
	out := bufio.NewWriter(w)
	for _, part := range append([][]byte{head, table}, blocks...) {
		if _, err := out.Write(part); err != nil {
			return err
		}
	}
	return out.Flush()
}

// File is a container whose header and table were checked. It holds no open file, and never changes.
type File struct {
	fsys     fs.FS
	name     string
	head     [headerSize]byte
	length   int64
	tableSum uint32
	entries  []entry
}

type entry struct {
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

// Blocks returns the number of blocks.
func (f *File) Blocks() int { return len(f.entries) }

// Checksum returns the table's checksum, which follows the content of every block.
func (f *File) Checksum() uint32 { return f.tableSum }

// Damaged returns the problem that a part of the file is damaged.
func (f *File) Damaged(part string, cause error) error {
	return asset.Errorf(f.name, 0, "%s is damaged: %v", part, cause)
}

// Read opens the file again, and lends to use a way to read blocks. Part names a block in messages.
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
	// This serves a file that can only be read in order, as in a zip archive, and says why the rest are refused.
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

func (f *File) readHeader(r io.ReaderAt, length int64, kind Kind) (h header, err error) {
	head := f.head[:min(length, headerSize)]
	if err := readAt(r, head, 0); err != nil {
		return h, err
	}
	if _, err := binary.Decode(f.head[:], binary.LittleEndian, &h); err != nil {
		return h, err
	}
	f.length = length
	intact := h.Sum == checksum(f.head[:headerSize-4])
	switch start := head[:min(len(head), len(magic))]; {
	case length == 0:
		err = errors.New("the file is empty")
	case bytes.HasPrefix(head, []byte("version https://git-lfs")):
		err = errors.New("this is a Git LFS pointer, not the file itself; run git lfs pull")
	case bytes.HasPrefix(head, []byte("\x89DIO\n")) || bytes.HasPrefix(head, []byte("\x89DIO\r\r")) || bytes.HasPrefix(head, []byte("\x89DIO\r\n\x1a\r")):
		err = errors.New("the file is damaged: its line ends were converted, as if it were text")
	case string(start) != magic[:len(start)]:
		err = fmt.Errorf("not a Diorama %v, or damaged at its start", kind)
	case length < headerSize:
		err = errors.New("the file is cut short, inside its header")
	case h.Version > version && intact:
		err = fmt.Errorf("the file is version %d, newer than the version %d that this Diorama reads", h.Version, version)
	case h.Version > version:
		err = fmt.Errorf("the file is damaged, or is version %d, newer than the version %d that this Diorama reads", h.Version, version)
	case !intact || h.Version == 0:
		err = f.Damaged("the header", errChecksum)
	case h.Kind != kind:
		err = fmt.Errorf("this is a %v, not a %v", h.Kind, kind)
	case uint64(length) < h.Length:
		err = fmt.Errorf("the file is cut short: it has %d of its %d bytes", length, h.Length)
	case uint64(length) > h.Length:
		err = fmt.Errorf("the file is damaged: it has %d bytes, and should have %d", length, h.Length)
	}
	return h, err
}

var errChecksum = errors.New("its checksum is wrong")

func (f *File) readTable(r io.ReaderAt, h header) error {
	const part = "the table of blocks"
	misfit := f.Damaged(part, errors.New("it does not fit the file"))
	offset := headerSize + entrySize*int64(h.Blocks)
	if h.Blocks == 0 || h.Blocks > maxBlocks || offset > f.length {
		return misfit
	}
	table := make([]byte, offset-headerSize)
	if err := readAt(r, table, headerSize); err != nil {
		return err
	}
	if checksum(table) != h.TableSum {
		return f.Damaged(part, errChecksum)
	}
	f.tableSum, f.entries = h.TableSum, make([]entry, h.Blocks)
	for i := range f.entries {
		e := entry{offset, binary.LittleEndian.Uint32(table[entrySize*i:]), binary.LittleEndian.Uint32(table[entrySize*i+4:])}
		if e.size > asset.MaxFileSize {
			return misfit
		}
		f.entries[i], offset = e, offset+int64(e.size)
	}
	if offset != f.length {
		return misfit
	}
	return nil
}

func (f *File) block(r io.ReaderAt, i int, part string) ([]byte, error) {
	e := f.entries[i]
	data := make([]byte, e.size)
	if err := readAt(r, data, e.offset); err != nil {
		return nil, err
	}
	if checksum(data) != e.sum {
		return nil, f.Damaged(part, errChecksum)
	}
	return data, nil
}
