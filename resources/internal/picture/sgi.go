package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
)

const sgiHeaderSize = 512

// sgi is an image stored one channel after the other, each with its bottom row first.
type sgi struct {
	data                    []byte
	width, height, channels int
	// size is the bytes of a sample. Of two, the first is the high one.
	size   int
	packed bool
}

func openSGI(data []byte) (header, error) {
	if len(data) < sgiHeaderSize {
		return header{}, errCut
	}
	word := func(at int) int { return int(binary.BigEndian.Uint16(data[at:])) }
	s := &sgi{data: data, width: word(6), height: word(8), channels: word(10), size: int(data[3]), packed: data[2] == 1}
	switch dimensions := word(4); dimensions {
	case 1:
		s.height, s.channels = 1, 1
	case 2:
		s.channels = 1
	}
	switch {
	case data[2] > 1:
		return header{}, fmt.Errorf("storage type %d is unknown", data[2])
	case s.size != 1 && s.size != 2:
		return header{}, fmt.Errorf("a sample cannot have %d bytes", s.size)
	case s.channels == 0:
		return header{}, errors.New("it has no channels")
	case binary.BigEndian.Uint32(data[104:]) != 0:
		return header{}, errors.New("dithered and colour-mapped images are not supported")
	}
	// A packed row has an offset and a length in two tables.
	perRow := s.width * s.size
	if s.packed {
		perRow = 8
	}
	return header{
		width:        s.width,
		height:       s.height,
		mayHaveAlpha: s.channels == 2 || s.channels >= 4,
		leastBytes:   sgiHeaderSize + s.height*s.channels*perRow,
		decode:       s.decode,
	}, nil
}

func (s *sgi) decode() ([]byte, error) {
	// Where each channel goes in a texel.
	targets := [][][]int{{{0, 1, 2}}, {{0, 1, 2}, {3}}, {{0}, {1}, {2}}, {{0}, {1}, {2}, {3}}}[min(s.channels, 4)-1]
	pix, samples := make([]byte, 4*s.width*s.height), make([]byte, s.width)
	for y := range s.height {
		row := pix[4*s.width*(s.height-1-y):][:4*s.width]
		for x := range s.width {
			row[4*x+3] = 255
		}
		for c, offsets := range targets {
			if err := s.row(c*s.height+y, samples); err != nil {
				return nil, err
			}
			for _, offset := range offsets {
				for x, v := range samples {
					row[4*x+offset] = v
				}
			}
		}
	}
	return pix, nil
}

// row reads one row of one channel.
func (s *sgi) row(index int, dst []byte) error {
	if !s.packed {
		src := s.data[sgiHeaderSize+index*s.width*s.size:]
		for x := range dst {
			dst[x] = src[x*s.size]
		}
		return nil
	}
	src := s.data[min(len(s.data), int(binary.BigEndian.Uint32(s.data[sgiHeaderSize+4*index:]))):]
	for len(dst) > 0 {
		if len(src) < 2*s.size {
			return errCut
		}
		control := src[s.size-1]
		run, step := int(control&0x7f), 0
		if control&0x80 != 0 {
			step = s.size
		}
		if run == 0 || run > len(dst) {
			return errors.New("a row is not as long as the image is wide")
		}
		stored := s.size + (run-1)*step
		src = src[s.size:]
		if len(src) < stored {
			return errCut
		}
		for x := range run {
			dst[x] = src[x*step]
		}
		src, dst = src[stored:], dst[run:]
	}
	return nil
}
