// Package picker shows the system's file dialogs without stopping the editor's frames.
package picker

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"diorama/editor/internal/notice"
	"diorama/resources/asset"

	"github.com/sqweek/dialog"
)

type answer struct {
	name string
	err  error
}

// Picker shows one dialog at a time. Its methods are for one goroutine.
type Picker struct {
	requests chan notice.FileDialog
	answers  chan answer
	then     func(name string) error
	title    string
}

// New returns a picker that calls wake, from another goroutine, when a dialog has closed.
func New(wake func()) *Picker {
	p := &Picker{requests: make(chan notice.FileDialog, 1), answers: make(chan answer, 1)}
	go func() {
		// A dialog blocks, and GTK must always be called from one thread.
		runtime.LockOSThread()
		prepareThread()
		for r := range p.requests {
			p.answers <- show(r)
			wake()
		}
	}()
	return p
}

func show(r notice.FileDialog) (a answer) {
	defer func() {
		if fault := recover(); fault != nil {
			a.err = fmt.Errorf("the system's file dialog cannot be shown: %v", fault)
		} else {
			flush()
		}
	}()
	folder := filepath.FromSlash(r.Folder)
	if r.Mode == notice.Folder {
		a.name, a.err = chooseFolder(r.Title, folder)
		// Resolve a link to a folder, since filepath.WalkDir would not follow it.
		if target, err := filepath.EvalSymlinks(a.name); err == nil {
			a.name = target
		}
		return a
	}
	builder := dialog.File().Title(r.Title).SetStartDir(folder)
	if extensions := slices.Clone(r.Extensions); len(extensions) > 0 {
		// GTK's patterns are case-sensitive.
		for _, e := range r.Extensions {
			extensions = append(extensions, strings.ToUpper(e))
		}
		builder.Filter(r.Kind, extensions...)
	}
	if r.Mode == notice.NewFile {
		a.name, a.err = builder.SetStartFile(r.Name).Save()
	} else {
		a.name, a.err = builder.Load()
	}
	return a
}

// AskFile shows a dialog, unless one is showing. If the user chooses a file, a later Poll
// calls then with its name on [asset.Disk].
func (p *Picker) AskFile(r notice.FileDialog, then func(name string) error) {
	if p.then == nil {
		p.then, p.title = then, r.Title
		p.requests <- r
	}
}

// Showing reports whether a dialog is open.
func (p *Picker) Showing() bool { return p.then != nil }

// Title returns what the open dialog is for. On Linux the dialog itself does not say.
func (p *Picker) Title() string { return p.title }

// Poll acts on the answer of a dialog that has closed, and returns what went wrong.
func (p *Picker) Poll() error {
	select {
	case a := <-p.answers:
		then := p.then
		p.then = nil
		if errors.Is(a.err, dialog.ErrCancelled) {
			return nil
		} else if a.err != nil {
			return a.err
		}
		return then(asset.DiskPath(a.name))
	default:
		return nil
	}
}
