package tools

import (
	"strings"
	"testing"

	"diorama/icons"
)

func TestTheTableDescribesEveryTool(t *testing.T) {
	seen := map[string]bool{}
	for _, kind := range Table {
		if !strings.HasPrefix(string(kind.ID), "tool-") || kind.Label == "" || kind.Help == "" ||
			kind.Icon == icons.None {
			t.Errorf("%+v is not complete", kind)
		}
		for _, name := range []string{string(kind.ID), kind.Label, kind.Keys} {
			if name != "" && seen[name] {
				t.Errorf("two tools have %q", name)
			}
			seen[name] = true
		}
	}
}
