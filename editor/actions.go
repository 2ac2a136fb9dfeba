package editor

import (
	"slices"
	"strings"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// action is one row of the table from which menus, toolbar, shortcuts and palette are made.
type action struct {
	// id names the action in the user's settings, so it never changes.
	id, label string
	// menu is its place, such as "Edit" or "Arrange/Align". gap puts a line above it.
	menu string
	gap  bool
	icon icons.Icon
	// keys are the default shortcuts, with spaces between.
	keys string
	help string
	// bar is its group on the toolbar, from 1, or 0.
	bar   int
	scope scope
	// repeats lets its key repeat. whileTyping lets it work in a text field, which it first commits.
	repeats, whileTyping bool
	// enabled and checked may be nil.
	enabled, checked func() bool
	run              func() error

	chords []ui.Chord
}

// scope is the states in which an action can run.
type scope uint8

const (
	editing scope = iota
	playing
	// onBench is editing or playing, and anywhere is editing or the main menu.
	onBench
	anywhere
	always
)

// exclusive reports whether the scope has only one of editing and playing.
func (s scope) exclusive() bool { return s != onBench && s != always }

var chordText = memo.Func(ui.Chord.String)

func (a *action) shortcut() string {
	if len(a.chords) == 0 {
		return ""
	}
	return chordText(a.chords[0])
}

func (a *action) isChecked() bool { return a.checked != nil && a.checked() }

// path returns the action's label with its menus, as the palette lists it.
func (a *action) path() string {
	if a.menu == "" {
		return a.label
	}
	return memo.Join(menuText(a.menu), " › ", a.label)
}

var menuText = memo.Func(strings.NewReplacer("/", " › ").Replace)

type actions struct {
	bench *bench
	all   []*action
	// queued run once the UI is built, so that no panel sees the scene change under it.
	queued []*action
	// waiting runs a frame later, when the text field that it interrupted has been committed.
	waiting *action
	// ran says that an action has run, and so may have changed the settings.
	ran bool
}

func (s *actions) start(b *bench, table []*action) {
	s.bench, s.all = b, table
	s.bind()
}

// bind gives each action its shortcuts: the user's, or else its defaults.
func (s *actions) bind() {
	for _, a := range s.all {
		written := strings.Fields(a.keys)
		if i := slices.IndexFunc(s.bench.settings.Keys, func(b settings.Binding) bool { return b.Action == a.id }); i >= 0 {
			written = s.bench.settings.Keys[i].Chords
		}
		a.chords = nil
		for _, text := range written {
			if chord, ok := ui.ParseChord(text); ok {
				a.chords = append(a.chords, chord)
			}
		}
	}
}

// rebind replaces an action's shortcuts. Nil brings its defaults back.
func (s *actions) rebind(a *action, chords []string) {
	keys := &s.bench.settings.Keys
	if *keys = slices.DeleteFunc(*keys, func(b settings.Binding) bool { return b.Action == a.id }); chords != nil {
		*keys = append(*keys, settings.Binding{Action: a.id, Chords: chords})
	}
	s.bind()
}

// rival returns another action that shares a shortcut with a, in a state in which both can run, or nil.
func (s *actions) rival(a *action) *action {
	for _, other := range s.all {
		apart := (a.scope == playing) != (other.scope == playing) && a.scope.exclusive() && other.scope.exclusive()
		if other != a && !apart && slices.ContainsFunc(other.chords, func(c ui.Chord) bool { return slices.Contains(a.chords, c) }) {
			return other
		}
	}
	return nil
}

func (s *actions) byID(id string) *action {
	return s.all[slices.IndexFunc(s.all, func(a *action) bool { return a.id == id })]
}

func (s *actions) available(a *action) bool {
	switch b := s.bench; {
	case b.doc() == nil && a.scope < anywhere:
		return false
	case a.scope.exclusive() && (a.scope == playing) != (b.player != nil):
		return false
	}
	return a.enabled == nil || a.enabled()
}

// shortcuts runs the first action that listens and whose key went down.
func (s *actions) shortcuts(listens func(*action) bool) {
	for _, a := range s.all {
		if slices.ContainsFunc(a.chords, func(c ui.Chord) bool { return c.Pressed(a.repeats) }) && listens(a) && s.available(a) {
			if imgui.CurrentIO().WantTextInput() {
				imgui.InternalClearActiveID()
				s.waiting = a
			} else {
				s.run(a)
			}
			return
		}
	}
}

func (s *actions) run(a *action) { s.queued = append(s.queued, a) }

func (s *actions) flush() {
	queued := s.queued
	if s.queued = nil; s.waiting != nil {
		s.queued, s.waiting = []*action{s.waiting}, nil
		s.bench.window.Settle()
	}
	for _, a := range queued {
		if s.available(a) {
			s.ran = true
			s.bench.notices.say("")
			s.bench.notices.report(a.run())
			s.bench.window.Settle()
		}
	}
}

// item shows an action as a line of a menu.
func (s *actions) item(a *action) {
	k := s.bench.kit
	ui.Disabled(!s.available(a), func() {
		if k.Item(ui.Item{ID: a.id, Icon: a.icon, Text: s.bench.labelOf(a), Hint: a.shortcut(), Checked: a.isChecked()}) {
			s.run(a)
		}
	})
	k.Tip("", "", a.help)
}

// items shows actions by id. An empty id is a line between them.
func (s *actions) items(ids ...string) {
	for _, id := range ids {
		if id == "" {
			imgui.Separator()
		} else {
			s.item(s.byID(id))
		}
	}
}

// button shows an action as a button, with its label if labelled.
func (s *actions) button(id string, labelled bool) {
	a, k, text := s.byID(id), s.bench.kit, ""
	look := ui.Toggled(a.isChecked())
	if labelled {
		if text = a.label; look == ui.Flat {
			look = ui.Plain
		}
	}
	ui.Disabled(!s.available(a), func() {
		if k.Button(a.id, a.icon, text, look, 0) {
			s.run(a)
		}
	})
	k.Tip(s.bench.labelOf(a), a.shortcut(), a.help)
}

// menu shows the actions of a menu, with a submenu for each that lies deeper.
func (s *actions) menu(path string) {
	submenus := make([]string, 0, 16)
	for _, a := range s.all {
		rest, within := strings.CutPrefix(memo.Join(a.menu, "/"), memo.Join(path, "/"))
		submenu, _, _ := strings.Cut(rest, "/")
		if !within || slices.Contains(submenus, submenu) {
			continue
		}
		if a.gap {
			imgui.Separator()
		}
		if submenu == "" {
			s.item(a)
			s.bench.menuAfter(a)
			continue
		}
		submenus = append(submenus, submenu)
		s.bench.submenu(submenu, true, func() { s.menu(memo.Join(path, "/", submenu)) })
	}
}
