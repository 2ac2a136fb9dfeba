// Package notice holds what the editor tells and asks the user: a line in the status bar, and dialogs.
//
// A dialog is plain data, which the window draws. So code that asks a question needs no UI toolkit,
// and a test answers it by the label of a button.
package notice

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"diorama/icons"
)

// Board is the status line, and the dialogs that wait for an answer. The zero Board is empty.
type Board struct {
	message string
	isError bool
	prompts []*Prompt
}

// Say puts a message in the status bar. An empty one clears it.
func (b *Board) Say(message string) { b.message, b.isError = message, false }

// Warn is Say, in the colour of an error.
func (b *Board) Warn(message string) { b.message, b.isError = message, true }

// Report puts an error, if there is one, in the status bar.
func (b *Board) Report(err error) {
	if err != nil {
		b.Warn(capitalised(err.Error()))
	}
}

// capitalised starts a message with a capital, unless it starts with a file's name, whose letter case must stay.
func capitalised(message string) string {
	end := strings.IndexAny(message, " ./:")
	if message == "" || end >= 0 && message[end] != ' ' {
		return message
	}
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:]
}

// Status returns the line for the status bar.
func (b *Board) Status() (message string, isError bool) { return b.message, b.isError }

// Fail shows an error, if there is one, in a dialog. It is for errors that must not be missed.
func (b *Board) Fail(title string, err error) {
	if err != nil {
		b.Ask(&Prompt{Title: title, Text: err.Error(), Icon: icons.Error, Choices: []Choice{{Label: "OK"}}})
	}
}

// List shows lines of text in a dialog.
func (b *Board) List(title string, lines []string) {
	b.Ask(&Prompt{Title: title, Lines: lines, Icon: icons.Info, Choices: []Choice{{Label: "OK"}}})
}

// Ask shows a dialog, after those that are already waiting.
func (b *Board) Ask(p *Prompt) { b.prompts = append(b.prompts, p) }

// Prompt returns the dialog that is showing, or nil.
func (b *Board) Prompt() *Prompt {
	if len(b.prompts) == 0 {
		return nil
	}
	return b.prompts[0]
}

// Answer closes the dialog that is showing, and runs one of its choices.
func (b *Board) Answer(c Choice) {
	closed := b.prompts[0].Closed
	b.prompts = b.prompts[1:]
	if closed != nil {
		closed()
	}
	if c.Run != nil {
		b.Fail("That did not work", c.Run())
	}
}
