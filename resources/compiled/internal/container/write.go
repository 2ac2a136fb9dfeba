package container

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"

	"diorama/resources/asset"
)

// Write writes a whole file.
func Write(w io.Writer, kind Kind, blocks [][]byte) error {
	h := header{
		Magic:   [8]byte([]byte(magic)),
		Version: version,
		Kind:    kind,
		Length:  headerSize,
		Blocks:  uint32(len(blocks)),
	}
	var table []byte
	for _, block := range blocks {
		if len(block) > asset.MaxFileSize {
			return fmt.Errorf("one part of the %v would be %d MiB; the limit is %d MiB",
				kind, len(block)>>20, asset.MaxFileSize>>20)
		}
		table = binary.LittleEndian.AppendUint32(table, uint32(len(block)))
		table = binary.LittleEndian.AppendUint32(table, checksum(block))
		h.Length += rowSize + uint64(len(block))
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
