package command

import (
	"errors"
	"fmt"

	"diorama/editor/internal/notice"
	"diorama/scene"
)

// Args is a command's arguments: a struct that embeds [Arguments], with fields tagged as a component's are.
// The tags give its form, and let a test make up values.
type Args = scene.Component

// Arguments is embedded in each struct of arguments.
type Arguments struct{}

// Element implements [scene.Component].
func (Arguments) Element() string { return "arguments" }

// Action is what a command does: a [Try] or a [Takes].
type Action interface {
	// Params describes the arguments. It is nil if there are none.
	Params() *scene.Type
	// call runs the action with its arguments.
	call(c *Context, args Args) error
	// ask gets the arguments from the user, now or in a later frame, and passes them to run.
	ask(c *Context, run func(Args) error) error
}

// Try is an action without arguments.
type Try func(*Context) error

// Params implements [Action].
func (Try) Params() *scene.Type                        { return nil }
func (f Try) call(c *Context, _ Args) error            { return f(c) }
func (Try) ask(_ *Context, run func(Args) error) error { return run(nil) }

// Do returns an action that has no arguments and cannot fail.
func Do(f func(*Context)) Try {
	return func(c *Context) error {
		f(c)
		return nil
	}
}

// Takes is an action whose arguments are an A.
type Takes[A Args] struct {
	// Defaults are the arguments that nobody has changed. They must be valid values of their fields.
	Defaults A
	// Ask gets the arguments from the user, and passes them to run. A command that is not listed needs none.
	Ask func(c *Context, run func(A) error) error
	Run func(c *Context, args A) error
}

// Params implements [Action].
func (t Takes[A]) Params() *scene.Type { return scene.Describe(t.Defaults, scene.Info{}) }

func (t Takes[A]) call(c *Context, args Args) error {
	typed, ok := args.(A)
	if !ok {
		return fmt.Errorf("the command takes %T, not %T", t.Defaults, args)
	}
	return t.Run(c, typed)
}

func (t Takes[A]) ask(c *Context, run func(Args) error) error {
	if t.Ask == nil {
		return errors.New("the command cannot ask for its arguments")
	}
	return t.Ask(c, func(args A) error { return run(args) })
}

// AskForm completes a prompt with a form for arguments and two buttons, and shows it.
// The first button has the verb as its label, and passes the form's values to run.
func AskForm[A Args](c *Context, prompt *notice.Prompt, verb string, proposed A, run func(A) error) {
	form := &notice.Form{Fields: scene.Describe(proposed, scene.Info{}).Fields, Values: proposed}
	accept := notice.Choice{Label: verb, Run: func() error { return run(form.Values.(A)) }}
	prompt.Form, prompt.Choices = form, []notice.Choice{accept, notice.Cancel}
	c.Notices.Ask(prompt)
}
