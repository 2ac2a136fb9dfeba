package themes

import (
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestParseReadsAFileHoweverItWasSaved(t *testing.T) {
	const clean = `{
"name": "Café",
"fieldHover": "#aabbcc80",
"rounding": 0,
"base": "high-contrast"
}
`
	otherCase := strings.NewReplacer("fieldHover", "FIELD_HOVER", "aabbcc", "AABBCC", "high-contrast", "High Contrast")
	want := highContrast()
	want.Name, want.FieldHover, want.Rounding = "Café", Colour{0xaa, 0xbb, 0xcc, 0x80}, 0

	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"clean":       clean,
		"BOM":         "\ufeff" + clean,
		"CRLF":        strings.ReplaceAll(clean, "\n", "\r\n\r\n"),
		"UTF-16LE":    utf16(unicode.LittleEndian),
		"UTF-16BE":    utf16(unicode.BigEndian),
		"letter case": otherCase.Replace(clean),
	} {
		if got, err := Parse("t.json", []byte(text)); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestParseDefaultsToDarkNamedAfterTheFile(t *testing.T) {
	want := Dark()
	want.Name = "ember"
	if got, err := Parse("themes/ember.json", []byte("{}")); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestParseSetsEveryField(t *testing.T) {
	data, err := json.Marshal(light())
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Parse("t.json", data); err != nil || got != light() {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestParseNamesTheLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                        "t.json:1: not valid JSON",
		"\n[]":                                    "t.json:2: a theme is a JSON object",
		"{\n\"name\": \"a\"\n\"base\": 1}":        "t.json:3: not valid JSON",
		"{\n\"name\": \"a\n}":                     "t.json:2: not valid JSON",
		"{}\n{}":                                  "t.json:2: not valid JSON",
		"{\r\n\r\n\"acent\": \"#000000\"}":        `t.json:3: unknown key "acent"`,
		"{\r\r\"acent\": \"#000000\"}":            `t.json:3: unknown key "acent"`,
		"{\n\"accent\": \"blue\"}":                `t.json:2: accent: "blue" is not a colour`,
		"{\n\"accent\": [1, 2, 3]}":               "t.json:2: accent: a colour is text",
		"{\n\"accent\": null}":                    `t.json:2: accent: "" is not a colour`,
		"{\n\"base\": \"sepia\"}":                 "t.json:2: base must be",
		"{\n\"name\": \" \"}":                     "t.json:2: name must be text",
		"{\n\"rounding\": -1}":                    "t.json:2: rounding must be a number from 0 to 12",
		"{\n\"rounding\": null}":                  "t.json:2: rounding must be a number",
		"{\n\"borderWidth\": 1e99}":               "t.json:2: borderWidth must be a number",
		"{\"name\": \"a\",\n\"Name\": \"b\"}":     `t.json:2: "Name" is set twice`,
		"{\"base\":\"dark\",\n\"base\":\"dark\"}": `t.json:2: "base" is set twice`,
	} {
		if _, err := Parse("t.json", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
