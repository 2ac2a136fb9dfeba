package relief

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
)

// A sculpt file is a header, a deflated body, and the CRC-32 of both. The body is each row
// of samples in turn: a zero byte if the row is untouched, or else a one, and then the
// first byte of every sample, the second of every sample, and so on, which deflates well.
// A sample is a float32 and four uint16s. All numbers are little-endian.
const (
	magic       = "DIORTERR"
	version     = 1
	sampleBytes = 4 + 2*Layers
)

type header struct {
	Magic               [len(magic)]byte
	Version, Resolution uint32
	BodyBytes           uint32
}

var (
	errCut     = errors.New("the terrain file is cut short")
	errDamaged = errors.New("the terrain file is damaged")
)

// Encode returns the sculpt as a file.
func (s *Sculpt) Encode() []byte {
	// Nothing here can fail: the level is valid, the numbers are plain, and the writers are buffers.
	var body bytes.Buffer
	packer, _ := flate.NewWriter(&body, flate.BestSpeed)
	row := make([]byte, 1+sampleBytes*s.resolution)
	for j := range s.resolution {
		clear(row)
		for i := range s.resolution {
			if at := s.at(i, j); at != (sample{}) {
				row[0] = 1
				var encoded [sampleBytes]byte
				at.put(encoded[:])
				for n, b := range encoded {
					row[1+n*s.resolution+i] = b
				}
			}
		}
		if row[0] == 0 {
			_, _ = packer.Write(row[:1])
		} else {
			_, _ = packer.Write(row)
		}
	}
	_ = packer.Close()
	h := header{Version: version, Resolution: uint32(s.resolution), BodyBytes: uint32(body.Len())}
	copy(h.Magic[:], magic)
	file, _ := binary.Append(nil, binary.LittleEndian, h)
	file = append(file, body.Bytes()...)
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// put writes the sample to the first sampleBytes of b.
func (s sample) put(b []byte) {
	binary.LittleEndian.PutUint32(b, math.Float32bits(s.Lift))
	for l, paint := range s.Paint {
		binary.LittleEndian.PutUint16(b[4+2*l:], paint)
	}
}

// Decode is the reverse of [Sculpt.Encode].
func Decode(file []byte) (*Sculpt, error) {
	if n := min(len(file), len(magic)); string(file[:n]) != magic[:n] {
		return nil, errors.New("this is not a Diorama terrain file")
	}
	var h header
	start, err := binary.Decode(file, binary.LittleEndian, &h)
	end := start + int(h.BodyBytes)
	switch {
	case err != nil:
		return nil, errCut
	case h.Version > version:
		return nil, fmt.Errorf("the terrain file is version %d, and this Diorama reads up to version %d; "+
			"use a newer Diorama", h.Version, version)
	case len(file) < end+crc32.Size:
		return nil, errCut
	case len(file) > end+crc32.Size || binary.LittleEndian.Uint32(file[end:]) != crc32.ChecksumIEEE(file[:end]):
		return nil, fmt.Errorf("%w: its checksum does not match", errDamaged)
	case h.Resolution < 2 || h.Resolution > MaxResolution:
		return nil, fmt.Errorf("%w: its resolution is %d", errDamaged, h.Resolution)
	}
	d := newDraft(int(h.Resolution))
	if err := d.read(flate.NewReader(bytes.NewReader(file[start:end]))); err != nil {
		return nil, fmt.Errorf("%w: %v", errDamaged, err)
	}
	return d.finish(), nil
}

func (d *draft) read(body io.Reader) error {
	row := make([]byte, sampleBytes*d.resolution)
	for j := range d.resolution {
		if _, err := io.ReadFull(body, row[:1]); err != nil {
			return err
		}
		if row[0] == 0 {
			continue
		}
		if _, err := io.ReadFull(body, row); err != nil {
			return err
		}
		for i := range d.resolution {
			var b [sampleBytes]byte
			for n := range b {
				b[n] = row[n*d.resolution+i]
			}
			s := sample{Lift: math.Float32frombits(binary.LittleEndian.Uint32(b[:]))}
			for l := range s.Paint {
				s.Paint[l] = binary.LittleEndian.Uint16(b[4+2*l:])
			}
			if !(s.Lift >= -maxLift && s.Lift <= maxLift) {
				return fmt.Errorf("it holds a height of %g", s.Lift)
			}
			d.set(i, j, s)
		}
	}
	return nil
}
