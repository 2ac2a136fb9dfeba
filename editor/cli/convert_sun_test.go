package cli_test

import (
	"strings"
	"testing"
)

func TestExportListsASunWithoutShadows(t *testing.T) {
	for shadows, listed := range map[string]bool{"true": false, "false": true} {
		inFolder(t, map[string]string{
			"sun.xml": `<diorama><node name="Noon"><light type="sun" shadows="` + shadows + `"/></node></diorama>`,
		})
		got := run("convert sun.xml sun.glb")
		same(t, "the status", got.Status, 0)
		same(t, "listed with shadows "+shadows, strings.Contains(got.Messages, "casts no shadows"), listed)
	}
}
