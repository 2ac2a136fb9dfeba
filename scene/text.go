package scene

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Format returns a value as files hold it.
func (f *Field) Format(v Value) string {
	if v.Unset {
		return ""
	}
	switch f.Kind {
	case BoolKind:
		return strconv.FormatBool(v.Bool)
	case NumberKind:
		return FormatNumbers(v.Number)
	case VectorKind, ColourKind:
		return FormatNumbers(v.Vector[:f.Size]...)
	case ReferenceKind, AddressKind:
		return v.Target().String()
	case ListKind:
		if len(v.List) > 0 && v.List[len(v.List)-1] == "" {
			return strings.Join(v.List, "; ") + ";"
		}
		return strings.Join(v.List, "; ")
	}
	return v.Text
}

// Parse is the reverse of Format. It also takes what people type: any letter
// case, commas between a vector's numbers, a colour as #rrggbb, and a semicolon after a list.
func (f *Field) Parse(text string) (v Value, err error) {
	trimmed := strings.TrimSpace(text)
	if f.Optional && trimmed == "" {
		return Value{Unset: true}, nil
	}
	switch f.Kind {
	case BoolKind:
		v.Bool, err = ParseBool(text)
	case NumberKind:
		var number [1]float64
		err = ParseNumbers(text, number[:])
		v.Number = number[0]
	case VectorKind, ColourKind:
		if hex, ok := strings.CutPrefix(trimmed, "#"); ok && f.Kind == ColourKind {
			return parseHexColour(hex)
		}
		err = ParseNumbers(text, v.Vector[:f.Size])
	case EnumKind:
		v.Text = text
		for _, option := range f.Options {
			if strings.EqualFold(option, trimmed) {
				v.Text = option
			}
		}
	case ReferenceKind, AddressKind:
		return f.parseReference(text)
	case ListKind:
		if trimmed != "" {
			for item := range strings.SplitSeq(strings.TrimSuffix(trimmed, ";"), ";") {
				v.List = append(v.List, strings.TrimSpace(item))
			}
		}
	default:
		v.Text = text
	}
	if err != nil {
		return v, err
	}
	return v, f.check(v)
}

func (f *Field) parseReference(text string) (Value, error) {
	target, err := ParseAddress(text)
	if err != nil {
		return Value{}, err
	}
	v, fits := f.ValueFor(target)
	if !fits {
		return Value{}, fmt.Errorf("%q is not a node id: this field can only name a node of its own file", text)
	}
	return v, nil
}

func parseHexColour(hex string) (v Value, err error) {
	rgb, err := strconv.ParseUint(hex, 16, 24)
	if err != nil || len(hex) != 6 {
		return v, fmt.Errorf("#%s is not a colour such as #ff8000", hex)
	}
	for i := range 3 {
		v.Vector[i] = math.Round(float64(rgb>>(16-8*i)&255)/255*1000) / 1000
	}
	return v, nil
}

// ParseBool reads true or false, also written as yes, no, on, off, 1 or 0, in any letter case.
func ParseBool(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither true nor false", text)
}

// FormatNumbers returns the shortest text that reads back as exactly these numbers, with spaces between.
func FormatNumbers(numbers ...float64) string {
	text := make([]byte, 0, 80)
	for i, n := range numbers {
		if i > 0 {
			text = append(text, ' ')
		}
		format := byte('f')
		if size := math.Abs(n); size != 0 && size < 1e-7 || size >= 1e21 {
			format = 'g'
		}
		text = strconv.AppendFloat(text, n, format, -1, 64)
	}
	return string(text)
}

// ParseNumbers fills out from numbers that are separated by spaces, or all by commas.
// Any other comma may be a decimal mark, and is refused.
func ParseNumbers(text string, out []float64) error {
	words := text
	if strings.Contains(text, ",") {
		items := strings.Split(text, ",")
		for _, item := range items {
			if len(items) != len(out) || len(strings.Fields(item)) != 1 {
				return fmt.Errorf("%q should be %s; if its comma is a decimal mark, write a point",
					text, countOfNumbers(len(out)))
			}
		}
		words = strings.Join(items, " ")
	}
	count := 0
	for word := range strings.FieldsSeq(words) {
		n, err := strconv.ParseFloat(word, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return fmt.Errorf("%q is not a finite number", word)
		}
		if math.Abs(n) > MaxCoordinate {
			return fmt.Errorf("%s is beyond the limit of ±%g", word, MaxCoordinate)
		}
		if count < len(out) {
			out[count] = n
		}
		count++
	}
	if count != len(out) {
		return fmt.Errorf("%q should be %s, not %d", text, countOfNumbers(len(out)), count)
	}
	return nil
}

func countOfNumbers(n int) string {
	if n == 1 {
		return "one number"
	}
	return strconv.Itoa(n) + " numbers"
}

func storable(r rune) bool {
	return (r >= ' ' || r == '\t' || r == '\n' || r == '\r') && r != 0xfffe && r != 0xffff
}

// checkText refuses text that XML cannot carry, which a save would silently change.
func checkText(text string) error {
	if !utf8.ValidString(text) {
		return errors.New("the text is not valid UTF-8")
	}
	for _, r := range text {
		if !storable(r) {
			return fmt.Errorf("the control character %U cannot be saved in a scene", r)
		}
	}
	return nil
}

// Storable returns text that a scene can hold, for a name that comes from another
// file. Each byte that is not UTF-8, and each control character, is written as %XX.
func Storable(text string) string {
	if checkText(text) == nil {
		return text
	}
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 || !storable(r) {
			size = 1
			fmt.Fprintf(&b, "%%%02X", text[0])
		} else {
			b.WriteRune(r)
		}
		text = text[size:]
	}
	return b.String()
}
