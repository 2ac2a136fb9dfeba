package scene

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// ID names a node in files, history and references. It is random, so that two
// people who add nodes to one scene never pick the same. Zero is no node.
type ID uint64

// NewID returns a random id.
func NewID() ID { return ID(rand.Uint64N(1<<64-1) + 1) }

// IDFrom returns the id that always stands for some text, for nodes whose file gives them none.
func IDFrom(text string) ID {
	sum := sha256.Sum256([]byte(text))
	return max(1, ID(binary.BigEndian.Uint64(sum[:])))
}

// String returns sixteen hexadecimal digits.
func (id ID) String() string {
	digits := strconv.FormatUint(uint64(id), 16)
	return "0000000000000000"[len(digits):] + digits
}

// ParseID is the reverse of [ID.String].
func ParseID(text string) (ID, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 16, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a node id, which is up to 16 hexadecimal digits", text)
	}
	return ID(n), nil
}
