package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"diorama/icons"
)

// logoPNG draws the logo as the window does, so that the packages' icons cannot differ from it.
func logoPNG(size int) []byte {
	var picture bytes.Buffer
	_ = png.Encode(&picture, icons.Logo(size)) // Only writing could fail.
	return picture.Bytes()
}

func writeTheme(theme string) error {
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		folder := filepath.Join(theme, fmt.Sprintf("%dx%[1]d", size), "apps")
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, "diorama.png"), logoPNG(size), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// An .ico file is a header, an entry for each picture, and then the pictures.
type (
	icoHeader struct{ Reserved, Kind, Count uint16 }
	icoEntry  struct {
		// Width and Height are 0 for 256.
		Width, Height, Colours, Reserved uint8
		Planes, Bits                     uint16
		Size, Offset                     uint32
	}
)

func ico() []byte {
	sizes := []int{16, 20, 24, 32, 40, 48, 64, 256}
	start := binary.Size(icoHeader{}) + len(sizes)*binary.Size(icoEntry{})
	directory, _ := binary.Append(nil, binary.LittleEndian, icoHeader{Kind: 1, Count: uint16(len(sizes))})
	var pictures []byte
	for _, size := range sizes {
		picture := logoPNG(size)
		directory, _ = binary.Append(directory, binary.LittleEndian, icoEntry{
			Width: uint8(size), Height: uint8(size), Planes: 1, Bits: 32,
			Size: uint32(len(picture)), Offset: uint32(start + len(pictures)),
		})
		pictures = append(pictures, picture...)
	}
	return append(directory, pictures...)
}
