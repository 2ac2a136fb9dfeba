package notice

import (
	"diorama/icons"
	"diorama/scene"
)

// Prompt is a modal dialog.
type Prompt struct {
	Title, Text string
	Icon        icons.Icon
	// Lines, if there are any, are listed under the text.
	Lines []string
	// Form, if there is one, is shown under those.
	Form *Form
	// Aside leaves the viewport in sight, for a form whose effect shows there.
	Aside bool
	// Choices are the buttons. Enter picks the first, and Escape the last.
	Choices []Choice
	// Closed, if it is set, is called before whichever choice is made.
	Closed func()
}

// Choice is a button of a dialog. Run may be nil.
type Choice struct {
	Label string
	Run   func() error
}

// Do returns a choice that cannot fail.
func Do(label string, run func()) Choice {
	return Choice{label, func() error {
		run()
		return nil
	}}
}

// Cancel is the choice that does nothing.
var Cancel = Choice{Label: "Cancel"}

// Form is values that the user fills in, described by a table of fields as a component's are.
type Form struct {
	Fields []*scene.Field
	Values scene.Component
	// Changed, if it is set, is called after each change.
	Changed func()
}

// Set changes one of the form's values.
func (f *Form) Set(field *scene.Field, v scene.Value) {
	f.Values = field.With(f.Values, v)
	if f.Changed != nil {
		f.Changed()
	}
}

// FileDialog describes one of the system's dialogs for choosing a file or a folder.
type FileDialog struct {
	Mode  FileMode
	Title string
	// Kind and Extensions, without dots, are the files that it lists.
	Kind       string
	Extensions []string
	// Folder is where it starts, and Name what it proposes to save as.
	Folder, Name string
}

// FileMode is what a file dialog asks for.
type FileMode uint8

// The modes.
const (
	ExistingFile FileMode = iota
	NewFile
	Folder
)
