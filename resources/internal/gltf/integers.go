package gltf

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"
)

// plainIntegers returns JSON in which whole numbers such as 4.0 and 1e2 are written as 4 and 100.
// glTF allows either for an integer, and Go's decoder only the second. Lines stay as they are.
func plainIntegers(text []byte) []byte {
	const largestExact = 1 << 53
	d := json.NewDecoder(bytes.NewReader(text))
	d.UseNumber()
	var out []byte
	copied := 0
	for {
		token, err := d.Token()
		if err != nil {
			return append(out, text[copied:]...)
		}
		number, isNumber := token.(json.Number)
		if !isNumber {
			continue
		}
		value, err := number.Float64()
		if err == nil && value == math.Trunc(value) && math.Abs(value) <= largestExact {
			end := int(d.InputOffset())
			out = append(out, text[copied:end-len(number)]...)
			out = strconv.AppendInt(out, int64(value), 10)
			copied = end
		}
	}
}

// decodeJSON is json.Unmarshal for a part of the document that was kept as text, however it writes its integers.
func decodeJSON[T any](text []byte, dst *T) error {
	if json.Unmarshal(text, dst) == nil {
		return nil
	}
	return json.Unmarshal(plainIntegers(text), dst)
}

// decodeItem decodes element index of a list that was kept as text, which from refers to.
func decodeItem[T any](r *reader, from item, name string, list []json.RawMessage, index int) (T, item, error) {
	var element T
	if index < 0 || index >= len(list) {
		return element, item{}, r.errorf(from, "%s[%d] does not exist; the file has %d", name, index, len(list))
	}
	at := item{name, index}
	if err := decodeJSON(list[index], &element); err != nil {
		return element, at, r.errorf(at, "%s", describe(err))
	}
	return element, at, nil
}
