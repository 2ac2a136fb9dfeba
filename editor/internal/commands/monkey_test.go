package commands_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/rig"
	"diorama/icons"
	"diorama/scene"
)

// closers are the commands that would close the monkey's document, or change it in a way that is no undo step.
// Every other one in the table is tried.
var closers = []string{"new", "open", "open-recent", "demo", "close", "quit", "rename-files"}

// mustRun are commands that the monkey has to get through at least once. Random arguments seldom suit them,
// so it tries them more often than the rest.
var mustRun = []string{"save", "export-gltf", "make-prefab", "paste", "array", "reparent", "remove-component"}

// typist is a monkey that runs an editor's commands, with made-up arguments.
type typist struct {
	*rig.Monkey
	editor *headless.Editor
	// ran holds the ids of the commands that have neither been refused nor failed.
	ran      map[string]bool
	newFiles int
}

func (y *typist) turns() (turns []func() error) {
	for _, c := range y.editor.Table.All() {
		if !slices.Contains(closers, c.ID) {
			turns = append(turns, func() error { return y.run(c) })
		}
	}
	for _, id := range slices.Repeat(mustRun, 3) {
		turns = append(turns, func() error { return y.run(y.editor.Table.Get(id)) })
	}
	// Most commands need a selection, and the inspector's fields are no commands.
	for range len(turns) / 8 {
		turns = append(turns, y.selectSome)
	}
	return append(turns, y.editTransform, y.editTransform)
}

func (y *typist) selectSome() error {
	y.Selection.Set(y.SomeNode(), y.SomeNode())
	return nil
}

func (y *typist) editTransform() error {
	change := func(v *rig.Vec) { v[y.IntN(3)] = rig.OneOf(y.Monkey, 0.0, 1, -2, 0.5) }
	return y.Edit("Inspector", func(tx *scene.Transaction) {
		inspect.ChangeTransforms(y.Document, tx, inspect.TransformPart(y.IntN(4)), change)
	})
}

func (y *typist) run(c *command.Command) error {
	e := y.editor
	// The window takes no command during a drag.
	y.Tools.Cancel()
	err := e.Table.Run(c.ID, y.arguments(c))
	failed := err != nil
	for e.Rest(); e.Notices.Prompt() != nil; e.Rest() {
		prompt := e.Notices.Prompt()
		if strings.Contains(prompt.Text, "an internal error") {
			y.T.Fatalf("%s: %s", c.ID, prompt.Text)
		}
		failed = failed || prompt.Icon == icons.Error
		e.Notices.Answer(rig.OneOf(y.Monkey, prompt.Choices...))
	}
	y.ran[c.ID] = y.ran[c.ID] || !failed
	// The monkey stays with its one document.
	for _, other := range slices.Clone(e.Workspace.Documents) {
		if other != y.Document {
			e.Files.Closer.Discard(other)
		}
	}
	e.Rehearsal.Stop()
	return err
}

func (y *typist) arguments(c *command.Command) command.Args {
	params := c.Action.Params()
	if params == nil {
		return nil
	}
	if c.Choices != nil && len(y.editor.Table.Choices(c)) > 0 {
		return rig.OneOf(y.Monkey, y.editor.Table.Choices(c)...).Args
	}
	args := params.Default
	for _, field := range params.Fields {
		args = field.With(args, y.value(field))
	}
	return args
}

func (y *typist) value(field *scene.Field) scene.Value {
	v := field.Default()
	number := func() float64 { return min(max(float64(y.IntN(3)), field.Min), field.Max) }
	switch field.Kind {
	case scene.BoolKind:
		v.Bool = y.Chance(2)
	case scene.NumberKind:
		v.Number = number()
	case scene.VectorKind, scene.ColourKind:
		v.Vector = rig.Vec{number(), number(), number()}
	case scene.EnumKind:
		v.Text = rig.OneOf(y.Monkey, field.Options...)
	case scene.TextKind:
		v.Text = rig.OneOf(y.Monkey, "", "a<b", "\x00")
	case scene.ReferenceKind:
		// No node is the top level, or the end of a list. Without it, few places would be valid.
		if y.Chance(2) {
			v.Node = y.Scene.ID(y.SomeNode())
		}
	case scene.AssetKind:
		v.Text = y.file(field)
	case scene.ListKind:
		v.List = []string{y.file(field)}
	}
	return v
}

func (y *typist) file(field *scene.Field) string {
	y.newFiles++
	switch field.Asset {
	case "new":
		return y.Path(fmt.Sprint("new", y.newFiles, path.Ext(field.Default().Text)))
	case "folder":
		return y.Path(fmt.Sprint("folder", y.newFiles))
	}
	return y.Path(rig.OneOf(y.Monkey, "pair.obj", "bus.xml", "lost.obj"))
}

func TestUndoingAMonkeyRestoresTheBytes(t *testing.T) {
	ran, steps := map[string]bool{}, map[string]bool{}
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := rig.NewMonkey(t, seed)
			y := &typist{Monkey: m, editor: headless.New(m.Rig), ran: ran}
			m.Run(600, y.turns())
			for step := range strings.SplitSeq(m.Steps(), ", ") {
				steps[step] = true
			}
		})
	}
	for _, step := range []string{"Move", "Scatter", "Delete", "Duplicate", "Array"} {
		if !steps[step] {
			t.Errorf("nothing made the step %q", step)
		}
	}
	for _, id := range mustRun {
		if !ran[id] {
			t.Errorf("%s never ran", id)
		}
	}
}
