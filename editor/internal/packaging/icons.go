// Packaging draws the logo into a hicolor icon theme, in the folder given as its
// argument, so that the packages' icons cannot differ from the window's.
//
// The files beside it are the rest of what ./dev package adds to the binary.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"diorama/icons"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: packaging THEME-FOLDER")
	}
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		if err := writeIcon(os.Args[1], size); err != nil {
			log.Fatal(err)
		}
	}
}

func writeIcon(theme string, size int) error {
	folder := filepath.Join(theme, fmt.Sprintf("%dx%[1]d", size), "apps")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, icons.Logo(size)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "diorama.png"), picture.Bytes(), 0o644)
}
