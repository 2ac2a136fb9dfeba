package lines

import (
	"bytes"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// MaxNumber is the largest magnitude of a number, which leaves float32 some room.
const MaxNumber = 1e30

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// Float returns the next word as a finite number.
func (s *Scanner) Float() float64 {
	if !s.More() {
		s.Failf("a number is missing")
		return 0
	}
	if f, ok := s.Decimal(); ok {
		return f
	}
	word := s.Word()
	if i := bytes.IndexByte(word, '#'); s.Wavefront && i > 0 && word[i-1] != '.' { // 1.#INF is no comment.
		s.pos -= len(word) - i
		word = word[:i]
	}
	f, err := strconv.ParseFloat(string(word), 64)
	switch {
	case err == nil && math.Abs(f) <= MaxNumber:
		return f
	case errors.Is(err, strconv.ErrRange) || err == nil && !math.IsNaN(f) && !math.IsInf(f, 0):
		s.Failf("%.40q is too large; the limit is %g", word, MaxNumber)
	case err == nil || bytes.Contains(word, []byte(".#")) || strings.Contains(strings.ToLower(string(word)), "nan"):
		s.Failf("%.40q is not a finite number", word)
	case bytes.ContainsRune(word, ','):
		s.Failf("%.40q has a comma; write decimals with a point, and put spaces between numbers", word)
	default:
		s.Failf("%.40q is not a number", word)
	}
	return 0
}

// nonFinite matches how C libraries print NaN and infinity: nan, -nan(ind), inf, 1.#QNAN and the like.
var nonFinite = regexp.MustCompile(`(?i)(^|\s)[-+]?(nan|inf|1\.#)`)

// HoldsNonFinite reports whether a word in the rest of the line is NaN or infinity.
func (s *Scanner) HoldsNonFinite() bool {
	rest := s.text[s.pos:s.end]
	for _, c := range rest {
		// Every spelling has an N. Nearly all lines have none, and must be quick.
		if c == 'n' || c == 'N' {
			return nonFinite.Match(rest)
		}
	}
	return false
}

// Decimal reads the word that [Scanner.More] found if it is a plain decimal of up
// to 15 digits, as nearly all are. Both its digits and its power of ten are then
// exact in a float64, so one division rounds correctly.
func (s *Scanner) Decimal() (float64, bool) {
	line, i := s.text[:s.end], s.pos
	sign := 1.0
	if i < len(line) && line[i] == '-' {
		sign = -1
		i++
	}
	var value int64
	start := i
	for ; i < len(line) && line[i]-'0' <= 9; i++ {
		value = value*10 + int64(line[i]-'0')
	}
	whole, decimals := i-start, 0
	if i < len(line) && line[i] == '.' {
		i++
		for start = i; i < len(line) && line[i]-'0' <= 9; i++ {
			value = value*10 + int64(line[i]-'0')
		}
		decimals = i - start
	}
	if digits := whole + decimals; digits == 0 || digits >= len(powersOfTen) || i < len(line) && line[i] > ' ' {
		return 0, false
	}
	s.pos = i
	return sign * float64(value) / powersOfTen[decimals], true
}

// Floats reads the rest of the line into dst, and returns how many numbers there were.
// It fails if there are fewer than least, or more than dst holds.
func (s *Scanner) Floats(what string, dst []float64, least int) int {
	n := 0
	for ; s.More(); n++ {
		f := s.Float()
		if n < len(dst) {
			dst[n] = f
		}
	}
	switch {
	case least <= n && n <= len(dst):
	case least == len(dst):
		s.Failf("%s needs %d numbers, not %d", what, least, n)
	default:
		s.Failf("%s needs %d to %d numbers, not %d", what, least, len(dst), n)
	}
	return min(n, len(dst))
}

// Digits reads a whole number that starts at the very next byte and need not end
// its word. It returns false, and stays put, if there is none.
func (s *Scanner) Digits() (int, bool) {
	line, i := s.text[:s.end], s.pos
	sign := 1
	if i < len(line) && (line[i] == '-' || line[i] == '+') {
		if line[i] == '-' {
			sign = -1
		}
		i++
	}
	start, value := i, 0
	for ; i < len(line) && line[i]-'0' <= 9; i++ {
		value = value*10 + int(line[i]-'0')
	}
	if i == start || i-start > 18 {
		return 0, false
	}
	s.pos = i
	return sign * value, true
}

// Naturals reads the rest of the line into dst if it is only unsigned integers of up to nine digits, and they
// fit. It returns how many there were. Otherwise it returns 0 and does not move.
func (s *Scanner) Naturals(dst []int32) int {
	line, n := s.text[:s.end], 0
	for i := s.pos; i < len(line); n++ {
		for i < len(line) && line[i] <= ' ' {
			i++
		}
		start, value := i, int32(0)
		for ; i < len(line) && line[i]-'0' <= 9; i++ {
			value = value*10 + int32(line[i]-'0')
		}
		if i == start || i-start > 9 || n == len(dst) {
			return 0
		}
		dst[n] = value
	}
	s.pos = s.end
	return n
}

// Count returns the next word as a whole number that is not negative.
func (s *Scanner) Count(what string) int {
	if !s.More() {
		s.Failf("%s is missing", what)
		return 0
	}
	start := s.pos
	n, ok := s.Digits()
	if !ok || n < 0 || !s.EndOfWord() {
		s.pos = start
		s.Failf("%s must be a whole number from 0 up, not %.40q", what, s.Word())
		return 0
	}
	return n
}
