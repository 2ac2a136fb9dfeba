package command

import (
	"errors"
	"fmt"
	"strings"

	"diorama/editor/internal/document"
)

// Table runs commands on one context.
type Table struct {
	context *Context
	all     []*Command
	byID    map[string]*Command
	// queued run once the UI is built, so that no panel sees the scene change under it.
	queued []request
}

// request is a command that is to run. Without args, it asks for any that it needs.
type request struct {
	command *Command
	args    Args
}

// NewTable returns a table of commands, in the order of the menus.
func NewTable(c *Context, commands []*Command) *Table {
	t := &Table{context: c, byID: map[string]*Command{}}
	t.Add(commands...)
	return t
}

// Add puts commands after the others. It panics on an id that is taken, which is a mistake in the program.
func (t *Table) Add(commands ...*Command) {
	for _, command := range commands {
		if t.byID[command.ID] != nil {
			panic("command: two have the id " + command.ID)
		}
		t.all = append(t.all, command)
		t.byID[command.ID] = command
	}
}

// All returns every command. The slice is the table's.
func (t *Table) All() []*Command { return t.all }

// Get returns the command with an id. It panics if there is none, which is a mistake in the program.
func (t *Table) Get(id string) *Command {
	command := t.byID[id]
	if command == nil {
		panic("command: none has the id " + id)
	}
	return command
}

// InScope reports whether the editor is in a state that a command is for.
func (t *Table) InScope(command *Command) bool {
	switch {
	case t.context.Document() == nil:
		return command.Scope.onStartPage()
	case t.context.Play.Playing():
		return command.Scope.whilePlaying()
	}
	return command.Scope.whileEditing()
}

// Available reports whether a command can run now.
func (t *Table) Available(command *Command) bool { return t.InScope(command) && t.enabled(command) }

func (t *Table) enabled(command *Command) bool {
	return command.Enabled == nil || command.Enabled(t.context)
}

// Checked reports whether a command's setting is in effect.
func (t *Table) Checked(command *Command) bool {
	return command.Checked != nil && command.Checked(t.context)
}

// Caption returns what a menu calls a command now.
func (t *Table) Caption(command *Command) string {
	if command.Caption == nil || t.context.Document() == nil {
		return command.Label
	}
	return command.Caption(t.context)
}

// Choices returns the lines of a command that is a list.
func (t *Table) Choices(command *Command) []Choice { return command.Choices(t.context) }

// Start queues a command, which will ask the user for any arguments that it needs.
func (t *Table) Start(id string) { t.Call(id, nil) }

// Call queues a command with its arguments.
func (t *Table) Call(id string, args Args) { t.queued = append(t.queued, request{t.Get(id), args}) }

// Flush runs the queued commands, and reports whether there were any. Their errors go to the status bar.
// While a transaction is open, commands stay in the queue, because an edit would commit it half done.
func (t *Table) Flush() (ran bool) {
	queued := t.queued
	t.queued = nil
	for _, r := range queued {
		if t.context.Editing() && !r.command.Interrupts {
			t.queued = append(t.queued, r)
		} else if t.Available(r.command) {
			t.context.Notices.Say("")
			t.context.Notices.Report(t.Run(r.command.ID, r.args))
			ran = true
		}
	}
	return ran
}

// ErrSceneClosed is the error of an answer that comes after the scene that it was for has been closed.
var ErrSceneClosed = errors.New("the scene has been closed meanwhile")

// Run runs a command now. If args is nil, the command asks the user for any that it needs.
func (t *Table) Run(id string, args Args) error {
	command := t.Get(id)
	if !t.Available(command) {
		return notPossible(command)
	}
	if args != nil || command.Action.Params() == nil {
		return command.Action.call(t.context, args)
	}
	askedIn := t.context.Document()
	return command.Action.ask(t.context, func(args Args) error { return t.resume(command, askedIn, args) })
}

// resume runs a command with the user's answer. That may come many frames after the question,
// when another document is the active one, or play has begun.
func (t *Table) resume(command *Command, askedIn *document.Document, args Args) error {
	c := t.context
	if askedIn == nil {
		return t.Run(command.ID, args)
	}
	if !c.Workspace.Has(askedIn) {
		return ErrSceneClosed
	}
	if askedIn != c.Document() || !command.Scope.whilePlaying() {
		c.Play.Wanted = false
	}
	c.Workspace.Active = askedIn
	// Play stops only between two frames, so a command for editing counts as in its scope already.
	inScope := command.Scope.whileEditing() || t.InScope(command)
	if !inScope || !t.enabled(command) {
		return notPossible(command)
	}
	return command.Action.call(c, args)
}

func notPossible(command *Command) error {
	return fmt.Errorf("%s is not possible now", strings.TrimSuffix(command.Label, "…"))
}
