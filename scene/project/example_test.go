package project_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"diorama/scene/project"
	"diorama/xmlio"
)

// A scene's project is in its folder, or in the nearest one above.
func Example() {
	const text = `<project version="1"><layer name="Props"/><layer name="Notes" export="false"/></project>`
	files := fstest.MapFS{project.FileName: {Data: []byte(text)}}
	p, err := xmlio.FindProject(files, "levels")
	if err != nil {
		log.Fatal(err)
	}
	for _, layer := range project.All[project.Layer](p) {
		fmt.Println(layer.Name, layer.Export)
	}
	// Output:
	// Props true
	// Notes false
}
