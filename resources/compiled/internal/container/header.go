package container

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"diorama/resources/asset"
	"diorama/resources/internal/source"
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
	version    = 2
	headerSize = 36
	rowSize    = 8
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

var errChecksum = errors.New("its checksum is wrong")

// lineEndsConverted reports whether head starts with what a conversion of line ends makes of the magic.
func lineEndsConverted(head []byte) bool {
	return bytes.HasPrefix(head, []byte("\x89DIO\n")) ||
		bytes.HasPrefix(head, []byte("\x89DIO\r\r")) ||
		bytes.HasPrefix(head, []byte("\x89DIO\r\n\x1a\r"))
}

func (f *File) readHeader(r io.ReaderAt, length int64, kind Kind) (h header, err error) {
	head := f.head[:min(length, headerSize)]
	if err := readAt(r, head, 0); err != nil {
		return h, err
	}
	if err := source.CheckContent(f.name, head); err != nil {
		return h, err
	}
	if _, err := binary.Decode(f.head[:], binary.LittleEndian, &h); err != nil {
		return h, err
	}
	f.length = length
	intact := h.Sum == checksum(f.head[:headerSize-4])
	switch start := head[:min(len(head), len(magic))]; {
	case lineEndsConverted(head):
		err = errors.New("the file is damaged: its line ends were converted, as if it were text")
	case string(start) != magic[:len(start)]:
		err = fmt.Errorf("not a Diorama %v, or damaged at its start", kind)
	case length < headerSize:
		err = errors.New("the file is cut short, inside its header")
	case h.Version > version && intact:
		err = fmt.Errorf("the file is version %d, newer than the version %d that this Diorama reads",
			h.Version, version)
	case h.Version > version:
		err = fmt.Errorf("the file is damaged, or is version %d, newer than the version %d that this Diorama reads",
			h.Version, version)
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

func (f *File) readTable(r io.ReaderAt, h header) error {
	const part = "the table of blocks"
	misfit := f.Damaged(part, errors.New("it does not fit the file"))
	offset := headerSize + rowSize*int64(h.Blocks)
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
	f.tableSum = h.TableSum
	f.table = make([]extent, h.Blocks)
	for i := range f.table {
		row := table[rowSize*i:]
		e := extent{offset: offset, size: binary.LittleEndian.Uint32(row), sum: binary.LittleEndian.Uint32(row[4:])}
		if e.size > asset.MaxFileSize {
			return misfit
		}
		f.table[i] = e
		offset += int64(e.size)
	}
	if offset != f.length {
		return misfit
	}
	return nil
}
