package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func printed(t *testing.T, args ...string) string {
	t.Helper()
	var out, messages strings.Builder
	if status := Run(args, &out, &messages, Hands{}); status != success || messages.Len() > 0 {
		t.Fatalf("%q ended with %d: %s", args, status, &messages)
	}
	return out.String()
}

// The root package's tests run the examples, with a window and physics.
func TestHelpHasAnExampleOfEachCommand(t *testing.T) {
	overview := printed(t, "--help")
	for _, command := range newParser().Model.Children {
		_, own, _ := strings.Cut(printed(t, command.Name, "--help"), "\nExamples")
		lines := strings.Split(strings.TrimSpace(own), "\n")[1:]
		if len(lines) == 0 {
			t.Errorf("%s has no example", command.Name)
		}
		for _, line := range lines {
			if !strings.Contains(overview, line+"\n") {
				t.Errorf("the overview lacks %q", line)
			}
			parsed, err := newParser().Parse(strings.Fields(line)[1:])
			if err != nil || parsed.Selected().Name != command.Name {
				t.Errorf("%q is no example of %s: %v", line, command.Name, err)
			}
		}
	}
}

func TestVersion(t *testing.T) {
	if got := printed(t, "--version"); got != "diorama "+version()+"\n" {
		t.Errorf("--version printed %q", got)
	}
	for stamped, want := range map[string]string{
		"v1.2.0":      "1.2.0",
		"v1.2.0-rc.1": "1.2.0~rc.1",
		"v1.2.1-0.20260102030405-3e501a3abcde+dirty": "1.2.1~0.20260102030405.3e501a3abcde+dirty",
		"(devel)": "0.0.0~devel",
		"":        "0.0.0~devel",
	} {
		if got := packageVersion(stamped); got != want {
			t.Errorf("%q becomes %q, want %q", stamped, got, want)
		}
	}
}

// completers are scripts that read ./script, and print what the shell offers for the unfinished line in $LINE.
var completers = map[string][]string{
	"bash": {"--norc", "-c", `source ./script
		read -ra COMP_WORDS <<<"$LINE"
		[[ $LINE == *' ' ]] && COMP_WORDS+=('')
		COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
		_diorama
		printf '%s\n' "${COMPREPLY[@]}"`},
	"fish": {"--no-config", "-c", `source ./script; complete -C "$LINE"`},
	// zsh completes only in a terminal, where every match passes through compadd.
	"zsh": {"-f", "-c", `zmodload zsh/zpty
		print -r 'autoload compinit; compinit -uD; source ./script
			compadd() { local -a found; [[ ${@[1,(i)(-|--)]} == *-[OAD]\ * ]] || builtin compadd -O found "$@"; print -rl -- $found >>offers; builtin compadd "$@" }
			comppostfuncs=(exit)' >setup
		: >offers
		zpty terminal zsh -fi
		zpty -w terminal 'source ./setup'
		zpty -wn terminal "$LINE"$'\t'
		while zpty -r terminal line; do :; done
		cat offers`},
}

func TestShellsCompleteTheGrammar(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("./dev installs the shells only on Linux")
	}
	cases := map[string][]string{
		"diorama re":        {"rehearse", "render", "resources"},
		"diorama --v":       {"--version"},
		"diorama render --": {"--camera", "--help", "--output", "--search-path", "--size", "--version"},
		"diorama merge --l": {"--label"},
		"diorama compile ":  {"brush", "forest"},
	}
	for shell, args := range completers {
		t.Run(shell, func(t *testing.T) {
			dir := t.TempDir()
			script := []byte(printed(t, "completion", shell))
			if err := os.WriteFile(filepath.Join(dir, "script"), script, 0o666); err != nil {
				t.Fatal(err)
			}
			for line, want := range cases {
				cmd := exec.Command("timeout", append([]string{"120", shell}, args...)...)
				cmd.Dir = dir
				cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "TERM=xterm", "LINE=" + line}
				out, err := cmd.CombinedOutput()
				if err != nil {
					t.Fatalf("%v; ./dev setup installs %s\n%s", err, shell, out)
				}
				var got []string
				for offer := range strings.Lines(string(out)) {
					if words := strings.Fields(offer); len(words) > 0 {
						got = append(got, words[0])
					}
				}
				slices.Sort(got)
				got = slices.Compact(got)
				if !slices.Equal(got, want) {
					t.Errorf("%q offers %q, want %q", line, got, want)
				}
			}
		})
	}
}
