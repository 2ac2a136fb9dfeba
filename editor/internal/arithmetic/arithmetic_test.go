package arithmetic_test

import (
	"math"
	"strings"
	"testing"

	"diorama/editor/internal/arithmetic"
)

func TestParseEntry(t *testing.T) {
	for text, want := range map[string]float64{
		" 2.5 ": 2.5, "2*1.5": 3, "0.1+0.2": 0.3, "-(1+2)/4": -0.75, "1e3": 1000, ".5": 0.5, "Pi": math.Pi, "-3": -3,
		"2*-3": -6,
		"+=2":  12, "-= 2*2": 6, "*=0.5": 5, "/=4": 2.5, "1--2": 3, "1---2": -1, "08+1": 9, "100+0.08": 100.08,
		"−2×3": -6, "-0": 0, "*=-0": 0,
	} {
		change, err := arithmetic.Parse(text)
		if err != nil {
			t.Error(err)
		} else if got := change(10); math.Float64bits(got) != math.Float64bits(want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
	for message, texts := range map[string][]string{
		"not a number": {"", "two", "2*", "+=", "nan", "8//2", "8/*2*/", "5%2", "f(1)", "'a'", "1 2"},
		"comma":        {"1,5"},
		"finite":       {"1/0", "/=0", "inf", "1e308*10"},
	} {
		for _, text := range texts {
			if _, err := arithmetic.Parse(text); err == nil || !strings.Contains(err.Error(), message) {
				t.Errorf("%q: got %v, want %q", text, err, message)
			}
		}
	}
}
