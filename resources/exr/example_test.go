//go:build cgo && !noexr

package exr_test

import (
	"fmt"
	"log"
	"os"

	_ "diorama/resources/exr"
	"diorama/resources/formats"
)

func Example() {
	data, err := os.ReadFile("../formats/testdata/assets/sky_exr.exr")
	if err != nil {
		log.Fatal(err)
	}
	sky, err := formats.DecodeImage("sky.exr", data)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(sky.Floats)/(sky.Width*sky.Height), "floats a texel")
	// Output: 3 floats a texel
}
