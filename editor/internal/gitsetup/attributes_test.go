package gitsetup

import (
	"strings"
	"testing"
)

func TestRulesAreAddedOnceAndTheUsersAreKept(t *testing.T) {
	const others = "*.terrain binary merge=diorama\n*.forest binary\n*.brush binary\n"
	const all = "*.xml merge=diorama\n" + others
	for name, c := range map[string]struct{ before, pattern, after string }{
		"no file":             {"", "", all},
		"a pattern":           {"", "levels/*.xml", "levels/*.xml merge=diorama\n" + others},
		"a more exact rule":   {"pom.xml merge=union\n", "", all + "pom.xml merge=union\n"},
		"a rule for all":      {"# ours\n* text=auto", "", "# ours\n* text=auto\n" + all},
		"a comment":           {"# *.xml merge=diorama\n", "", all + "# *.xml merge=diorama\n"},
		"other attributes":    {"*.xml eol=lf\n", "", all + "*.xml eol=lf\n"},
		"the user's scenes":   {"maps/*.xml\tmerge=diorama\n", "", others + "maps/*.xml\tmerge=diorama\n"},
		"the user's own tool": {"*.xml merge=union\n", "", others + "*.xml merge=union\n"},
		"the first release's": {strings.Replace(all, "binary merge=diorama", "binary", 1), "", all},
		"a BOM and CRLF": {
			"\ufeff*.png binary\r\n", "", "\ufeff" + strings.ReplaceAll(all, "\n", "\r\n") + "*.png binary\r\n",
		},
	} {
		once, _ := withRules(c.before, c.pattern)
		twice, _ := withRules(once, c.pattern)
		if once != c.after || twice != c.after {
			t.Errorf("%s: got %q and then %q, want %q", name, once, twice, c.after)
		}
	}
}
