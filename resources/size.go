package resources

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Size is a number of bytes, written as 512KiB, 64MiB or 2GiB.
type Size int64

var sizeUnits = []string{"B", "KiB", "MiB", "GiB", "TiB"}

// String returns the size to one decimal in its largest unit, such as "1.5 MiB".
func (s Size) String() string {
	amount, unit := float64(s), 0
	for amount >= 1024 && unit+1 < len(sizeUnits) {
		amount, unit = amount/1024, unit+1
	}
	return strings.TrimSuffix(strconv.FormatFloat(amount, 'f', 1, 64), ".0") + " " + sizeUnits[unit]
}

var sizeText = regexp.MustCompile(`^\s*(\d+\.?\d*|\.\d+)\s*([a-zA-Z]*)\s*$`)

// UnmarshalText implements encoding.TextUnmarshaler. It refuses MB and the like, which people read in two ways.
func (s *Size) UnmarshalText(text []byte) error {
	if match := sizeText.FindStringSubmatch(string(text)); match != nil {
		amount, _ := strconv.ParseFloat(match[1], 64)
		for _, unit := range sizeUnits {
			if (match[2] == "" || strings.EqualFold(match[2], unit)) && amount < 1<<62 {
				*s = Size(amount)
				return nil
			}
			amount *= 1024
		}
	}
	return fmt.Errorf("%q is not a size such as 512KiB, 64MiB or 2GiB", text)
}
