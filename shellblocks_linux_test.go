package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// The commands in a page's sh blocks run in order, in one shell, in a folder that holds
// only ./dev and ./diorama. A window that opens is closed. Each command must succeed,
// unless its comment says "exits with N". Marks on the lines above a block change that:
//
//	<!-- first: COMMANDS -->         makes what the block takes for granted
//	<!-- in the checkout -->         runs the block at the root of the source
//	<!-- not run: REASON -->         leaves the block out
//	<!-- not run `TEXT`: REASON -->  leaves out its commands that contain TEXT
var (
	markLine   = regexp.MustCompile(`^<!-- (.*) -->$`)
	notRunMark = regexp.MustCompile("^not run(?: `([^`]+)`)?: \\S")
	fenceLine  = regexp.MustCompile("^(```+|~~~+) *(\\w*)")
	exitsWith  = regexp.MustCompile(`exits with (\d+)`)
)

// runsThisTest is left out wherever it stands.
const runsThisTest = "./dev test"

// shellBlock is a fenced block of commands.
type shellBlock struct {
	line  int // of the opening fence
	marks []string
	text  string
}

func shellBlocks(page string) (blocks []shellBlock) {
	var block shellBlock
	var fence, language, indent string
	for i, line := range strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n") {
		trimmed := strings.TrimSpace(line)
		switch {
		case fence != "" && trimmed == fence:
			if slices.Contains([]string{"sh", "bash", "shell", "console"}, language) {
				blocks = append(blocks, block)
			}
			block, fence = shellBlock{}, ""
		case fence != "":
			block.text += strings.TrimPrefix(line, indent) + "\n"
		case fenceLine.MatchString(trimmed):
			opening := fenceLine.FindStringSubmatch(trimmed)
			block.line, fence, language, indent = i+1, opening[1], opening[2], line[:strings.Index(line, trimmed)]
		case markLine.MatchString(trimmed):
			block.marks = append(block.marks, markLine.FindStringSubmatch(trimmed)[1])
		case trimmed != "":
			block.marks = nil
		}
	}
	return blocks
}

// script returns a block as bash that calls "expect STATUS WANTED LINE" after each command.
func (b shellBlock) script() (string, error) {
	var before, body, after strings.Builder
	var leftOut []string
	for _, mark := range b.marks {
		if commands, ok := strings.CutPrefix(mark, "first: "); ok {
			fmt.Fprintf(&before, "%s\nexpect $? 0 %d\n", commands, b.line)
		} else if mark == "in the checkout" {
			before.WriteString("pushd \"$CHECKOUT\" >/dev/null\n")
			after.WriteString("popd >/dev/null\n")
		} else if match := notRunMark.FindStringSubmatch(mark); match == nil {
			return "", fmt.Errorf("line %d: unknown mark %q", b.line, mark)
		} else if match[1] == "" {
			return "", nil
		} else if !strings.Contains(b.text, match[1]) {
			return "", fmt.Errorf("line %d: no command has %q", b.line, match[1])
		} else {
			leftOut = append(leftOut, match[1])
		}
	}

	parsed, err := syntax.NewParser(syntax.KeepComments(true)).Parse(strings.NewReader(b.text), "")
	if err != nil {
		return "", fmt.Errorf("line %d: %w", b.line, err)
	}
	for _, statement := range parsed.Stmts {
		var status string
		for _, comment := range statement.Comments {
			if match := exitsWith.FindStringSubmatch(comment.Text); match != nil {
				status = match[1]
			}
		}
		statement.Comments = nil
		var printed strings.Builder
		if err := syntax.NewPrinter().Print(&printed, statement); err != nil {
			return "", err
		}
		command := printed.String()
		isLeftOut := slices.ContainsFunc(leftOut, func(text string) bool { return strings.Contains(command, text) })
		if !strings.HasPrefix(command, runsThisTest) && !isLeftOut {
			line := b.line + int(statement.Pos().Line())
			fmt.Fprintf(&body, "%s\nexpect $? %s %d\n", command, cmp.Or(status, "0"), line)
		}
	}
	return before.String() + body.String() + after.String(), nil
}
