//go:build cgo && !noexr

package exr_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"diorama/resources/formats"
)

func sample(t testing.TB) []byte {
	data, err := os.ReadFile("../formats/testdata/assets/sky_exr.exr")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestBadFilesGiveAMessage(t *testing.T) {
	good := sample(t)
	// changed overwrites the start of the value of the attribute that head describes.
	changed := func(head, value string) []byte {
		data := bytes.Clone(good)
		copy(data[bytes.Index(data, []byte(head))+len(head)+4:], value)
		return data
	}
	for want, data := range map[string][]byte{
		"it is damaged":               good[:len(good)-20],
		"the file ends before":        good[:40],
		"DWAA is not supported; save": changed("compression\x00compression\x00", "\x08"),
		"the limit is 16384":          changed("dataWindow\x00box2i\x00", "\x00\x00\x00\xf0"),
	} {
		if _, err := formats.DecodeImage("a.exr", data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzEXR(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		img, err := formats.DecodeImage("a.exr", data)
		if err == nil && len(img.Pix) != 4*img.Width*img.Height {
			t.Errorf("%d by %d has %d bytes", img.Width, img.Height, len(img.Pix))
		}
	})
}
