package lines

import (
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestFloatRoundsAsStrconvDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		word := strconv.FormatFloat(random.NormFloat64()*powersOfTen[random.IntN(10)], 'f', random.IntN(20), 64)
		want, _ := strconv.ParseFloat(word, 64)
		s := NewScanner("f", []byte(word))
		s.Next()
		if got := s.Float(); got != want || s.Err() != nil {
			t.Fatalf("%s gives %v, %v", word, got, s.Err())
		}
	}
}
