package themes

import "testing"

func TestColourText(t *testing.T) {
	for text, want := range map[string]Colour{"#0a80ff": {10, 128, 255, 255}, "#0a80ff40": {10, 128, 255, 64}} {
		var got Colour
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want || got.String() != text {
			t.Errorf("%s read as %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "#", "0a80ff", "#fff", "#0a80ff4", "#0a80ffzz", "#0a80ff4000", "red"} {
		if new(Colour).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestFadeAndMix(t *testing.T) {
	a, b := Colour{0, 100, 200, 200}, Colour{200, 100, 0, 100}
	for _, c := range []struct {
		name      string
		got, want Colour
	}{
		{"fade by half", a.Fade(0.5), Colour{0, 100, 200, 100}},
		{"fade above 1", a.Fade(3), a},
		{"mix a quarter", a.Mix(b, 0.25), Colour{50, 100, 150, 175}},
		{"mix below 0", a.Mix(b, -1), a},
		{"mix above 1", a.Mix(b, 2), b},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, c.got, c.want)
		}
	}
}
