// Package command is how anything gets done in the editor. A [Command] has an id and typed arguments.
// Menus, the toolbar, shortcuts, the palette, forms and tests all run the same one, through a [Table].
//
// The commands themselves are in package commands.
package command

import (
	"cmp"
	"strings"

	"diorama/editor/internal/memo"
	"diorama/icons"
)

// Command is one thing that the user can do. Only ID, Label and Action are needed.
type Command struct {
	// ID names the command in the user's settings, so it never changes.
	ID          string
	Label, Help string
	Icon        icons.Icon
	Action      Action

	// Menu is its place, such as "Edit" or "Arrange/Align". Gap puts a line above it.
	Menu string
	Gap  bool
	// Bar is its group on the toolbar, if it has a button there.
	Bar Group
	// Unlisted keeps it out of the palette and the lists of shortcuts. It is for a command whose
	// arguments come from what was clicked or dragged.
	Unlisted bool
	// Choices, if it is set, makes the command a list in its menu, with a line for each set of arguments.
	Choices func(*Context) []Choice
	// ChoicesListed puts each of those lines in the palette too.
	ChoicesListed bool

	// Keys are the default shortcuts, with spaces between.
	Keys string
	// Repeats lets its key repeat. WhileTyping lets its key work in a text field, which is first committed.
	Repeats, WhileTyping bool
	// Interrupts lets it run while a drag or a form has a transaction open. Other commands wait for that to end.
	Interrupts bool

	Scope            Scope
	Enabled, Checked func(*Context) bool
	// Caption, if it is set, replaces the label in menus, as "Undo Move" does "Undo".
	Caption func(*Context) string
}

// Choice is a line of a command that is a list.
type Choice struct {
	Label, Hint, Help string
	// Icon replaces the command's, unless it is None.
	Icon    icons.Icon
	Checked bool
	Args    Args
}

// Scope is the states of the editor in which a command can run.
type Scope uint8

// The scopes.
const (
	Editing Scope = iota
	Playing
	EditingOrPlaying
	// EditingOrStartPage needs no document.
	EditingOrStartPage
	Always
)

func (s Scope) whileEditing() bool { return s != Playing }
func (s Scope) whilePlaying() bool { return s == Playing || s == EditingOrPlaying || s == Always }
func (s Scope) onStartPage() bool  { return s == EditingOrStartPage || s == Always }

// Overlaps reports whether there is a state in which commands of both scopes can run.
func (s Scope) Overlaps(other Scope) bool {
	return s.whileEditing() && other.whileEditing() || s.whilePlaying() && other.whilePlaying()
}

// Group is a run of buttons on the toolbar.
type Group uint8

// The groups, from the left.
const (
	FileGroup Group = iota + 1
	UndoGroup
	GizmoGroup
	ToolGroup
	SpaceGroup
	SnapGroup
	PlayGroup
	RunGroup
)

// Menus are the titles in the menu bar.
var Menus = []string{"File", "Edit", "Add", "Select", "Object", "Arrange", "View", "Play", "Window", "Help"}

// For returns the command as one of its choices shows it.
func (c *Command) For(choice Choice) *Command {
	shown := *c
	shown.Label, shown.Help, shown.Icon = choice.Label, choice.Help, cmp.Or(choice.Icon, c.Icon)
	return &shown
}

// Listed reports whether the command is in the palette, and can have a shortcut.
func (c *Command) Listed() bool { return !c.Unlisted && c.Choices == nil }

var menuPath = memo.Func(strings.NewReplacer("/", " › ").Replace)

// Path returns the label with its menus, as the palette lists it.
func (c *Command) Path() string {
	if c.Menu == "" {
		return c.Label
	}
	return memo.Join(menuPath(c.Menu), " › ", c.Label)
}
