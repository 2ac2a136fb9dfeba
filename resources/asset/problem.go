package asset

import (
	"errors"
	"fmt"
	"io/fs"
)

// Severity says whether a problem breaks something.
type Severity string

// The severities.
const (
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Problem is something wrong with a file. As an error it reads "file:line: cause".
type Problem struct {
	Severity Severity `json:"severity"`
	File     string   `json:"file"`
	// Line is 0 where a file has no lines, or the whole file is at fault.
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Error returns "file:line: cause", without the parts that are not known.
func (p Problem) Error() string {
	switch {
	case p.File == "":
		return p.Message
	case p.Line == 0:
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

const noSuchFile = "no such file"

// Missing reports whether the problem is that its file does not exist.
func (p Problem) Missing() bool { return p.Message == noSuchFile }

// Errorf returns a problem of severity Error.
func Errorf(file string, line int, format string, args ...any) Problem {
	return Problem{Error, file, line, fmt.Sprintf(format, args...)}
}

// Warnf returns a problem of severity Warning.
func Warnf(file string, line int, format string, args ...any) Problem {
	return Problem{Warning, file, line, fmt.Sprintf(format, args...)}
}

// ProblemOf returns the problem that err is, or else blames err on file.
func ProblemOf(file string, err error) Problem {
	if p, ok := errors.AsType[Problem](err); ok {
		return p
	}
	if errors.Is(err, fs.ErrNotExist) {
		return Errorf(file, 0, noSuchFile)
	}
	if p, ok := errors.AsType[*fs.PathError](err); ok {
		err = p.Err
	}
	return Errorf(file, 0, "%v", err)
}
