package relief

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"testing"
)

// FuzzSideFile wraps its input in a valid header and checksum, which a fuzzer would never get past.
// It also tries it bare.
func FuzzSideFile(f *testing.F) {
	sample := scribbled(9).Sculpt.Encode()
	var h header
	start, _ := binary.Decode(sample, binary.LittleEndian, &h)
	rows, _ := io.ReadAll(flate.NewReader(bytes.NewReader(sample[start:])))
	f.Add(uint16(9), rows)
	f.Add(uint16(2), sample)
	f.Fuzz(func(t *testing.T, resolution uint16, rows []byte) {
		// One stored block is the shortest way to say rows in deflate.
		length := uint16(len(rows))
		body, _ := binary.Append([]byte{1}, binary.LittleEndian, [2]uint16{length, ^length})
		body = append(body, rows[:length]...)
		h.Resolution, h.BodyBytes = uint32(resolution), uint32(len(body))
		file, _ := binary.Append(nil, binary.LittleEndian, h)
		file = append(file, body...)
		for _, input := range [][]byte{rows, binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))} {
			if s, err := Decode(input); err == nil {
				if again, err := Decode(s.Encode()); err != nil || again.Sum() != s.Sum() {
					t.Fatalf("what was read does not survive a save: %v", err)
				}
			}
		}
	})
}
