package themes

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxMetric bounds Rounding and BorderWidth, in pixels. Beyond it a field's
// corners or border would cover its text.
const maxMetric = 12

// Parse reads a user's theme: a JSON object with an optional "name", an
// optional "base" (dark, light or high-contrast; dark by default) and any of
// Theme's other fields, which replace the base's. A theme with no name is named
// after its file. Letter case, hyphens, underscores and spaces in keys do not
// matter. An error reads "file:line: cause".
func Parse(file string, data []byte) (Theme, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return Theme{}, fmt.Errorf("%s:1: %w", file, err)
	}
	text = []byte(lineEnds.Replace(string(text)))
	fail := func(offset int64, cause error) (Theme, error) {
		line := 1 + bytes.Count(text[:max(offset-1, 0)], []byte("\n"))
		return Theme{}, fmt.Errorf("%s:%d: %w", file, line, cause)
	}
	settings, offset, err := readSettings(text)
	if err != nil {
		return fail(offset, err)
	}

	// The base comes first, wherever the file names it.
	theme := Dark()
	for _, s := range settings {
		if fold(s.key) == "base" {
			theme, err = base(s.value)
			if err != nil {
				return fail(s.offset, err)
			}
		}
	}
	theme.Name = strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))

	seen := map[string]bool{}
	for _, s := range settings {
		key := fold(s.key)
		if seen[key] {
			return fail(s.offset, fmt.Errorf("%q is set twice", s.key))
		}
		seen[key] = true
		if key == "base" {
			continue
		}
		if err := s.apply(&theme); err != nil {
			return fail(s.offset, err)
		}
	}
	return theme, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// setting is one member of a theme file's object.
type setting struct {
	key    string
	value  json.RawMessage
	offset int64 // of the key's end
}

// readSettings splits a JSON object into its members, keeping their positions,
// which decoding into a struct would lose. With an error it returns its offset.
func readSettings(text []byte) ([]setting, int64, error) {
	// Only a check of the whole text gives a syntax error's offset from the start.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage))); ok {
		return nil, syntax.Offset, fmt.Errorf("not valid JSON: %w", syntax)
	}
	d := json.NewDecoder(bytes.NewReader(text))
	if open, err := d.Token(); err != nil || open != json.Delim('{') {
		return nil, d.InputOffset(), errors.New(`a theme is a JSON object, such as {"base": "dark"}`)
	}
	var settings []setting
	for d.More() {
		key, err := d.Token()
		s := setting{key: fmt.Sprint(key), offset: d.InputOffset()}
		if err == nil {
			err = d.Decode(&s.value)
		}
		if err != nil {
			return nil, s.offset, err
		}
		settings = append(settings, s)
	}
	return settings, 0, nil
}

// apply stores the setting in the field that its key names.
func (s setting) apply(t *Theme) error {
	key := fold(s.key)
	field := reflect.ValueOf(t).Elem().FieldByNameFunc(func(name string) bool { return fold(name) == key })
	if !field.IsValid() {
		return fmt.Errorf("unknown key %.40q", s.key)
	}
	switch target := field.Addr().Interface().(type) {
	case *Colour:
		var text string
		if json.Unmarshal(s.value, &text) != nil {
			return fmt.Errorf(`%s: a colour is text, such as "#74b0ff"`, s.key)
		}
		if err := target.UnmarshalText([]byte(text)); err != nil {
			return fmt.Errorf("%s: %w", s.key, err)
		}
	case *float32:
		var pixels *float32
		if json.Unmarshal(s.value, &pixels) != nil || pixels == nil || *pixels < 0 || *pixels > maxMetric {
			return fmt.Errorf("%s must be a number from 0 to %d", s.key, maxMetric)
		}
		*target = *pixels
	case *string:
		var text string
		if json.Unmarshal(s.value, &text) != nil || strings.TrimSpace(text) == "" {
			return fmt.Errorf("%s must be text, and not blank", s.key)
		}
		*target = text
	}
	return nil
}

// base returns the built-in theme that a JSON value names.
func base(value json.RawMessage) (Theme, error) {
	var name string
	if json.Unmarshal(value, &name) == nil {
		for _, t := range Builtin() {
			if fold(t.Name) == fold(name) {
				return t, nil
			}
		}
	}
	return Theme{}, errors.New(`base must be "dark", "light" or "high-contrast"`)
}

var separators = strings.NewReplacer("-", "", "_", "", " ", "")

// fold makes fieldHover, field-hover and FIELD_HOVER one name.
func fold(name string) string { return separators.Replace(strings.ToLower(name)) }
