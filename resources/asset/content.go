package asset

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

const contentPrefix = "content:"

// ContentName returns the name that identifies embedded data by its bytes.
func ContentName(data ...[]byte) string {
	h := sha256.New()
	for _, d := range data {
		h.Write(d)
	}
	return contentPrefix + hex.EncodeToString(h.Sum(nil)[:16])
}

// IsContentName reports whether name came from [ContentName] and so is no path.
func IsContentName(name string) bool { return strings.HasPrefix(name, contentPrefix) }
