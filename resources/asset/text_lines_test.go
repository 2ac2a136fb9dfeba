package asset_test

import (
	"testing"

	"diorama/resources/asset"
)

func TestEndLines(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "a\nb": "a\nb", "a\r\nb\r\n": "a\r\nb\r\n", "a\rb\r": "a\nb\n", "a\r\r\nb\n\r": "a\n\r\nb\n\n",
	} {
		given := []byte(text)
		if got := asset.EndLines(given); string(got) != want || string(given) != text {
			t.Errorf("%q gave %q and became %q, want %q", text, got, given, want)
		}
	}
}
