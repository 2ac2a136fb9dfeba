package panels

import (
	"cmp"
	"slices"
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Commands runs the commands of a table, and shows them as menus and buttons.
type Commands struct {
	*command.Table
	Keys *Keymap
	Kit  *ui.Kit
}

// Item shows a command as a line of a menu. args may be nil.
func (m *Commands) Item(id string, args command.Args) {
	c := m.Get(id)
	if c.Choices != nil {
		m.list(c)
		return
	}
	m.item(c, ui.Item{Text: m.Caption(c), Hint: m.Keys.Shortcut(c)}, args)
}

// ItemAs is Item with a label that suits the arguments better than the command's own.
func (m *Commands) ItemAs(text, id string, args command.Args) {
	m.item(m.Get(id), ui.Item{Text: text}, args)
}

func (m *Commands) item(c *command.Command, item ui.Item, args command.Args) {
	item.ID, item.Icon, item.Checked = c.ID, c.Icon, m.Checked(c)
	ui.Disabled(!m.Available(c), func() {
		if m.Kit.Item(item) {
			m.Call(c.ID, args)
		}
	})
	m.Kit.Tip("", "", c.Help)
}

// list shows a line for each of a command's choices.
func (m *Commands) list(c *command.Command) {
	for i, choice := range m.Choices(c) {
		hint := m.Kit.FitEnd(choice.Hint, m.Kit.Px(280))
		item := ui.Item{ID: label.Digits(i), Text: choice.Label, Hint: hint, Checked: choice.Checked}
		item.Icon = cmp.Or(choice.Icon, c.Icon)
		if m.Kit.Item(item) {
			m.Call(c.ID, choice.Args)
		}
		m.Kit.Tip("", "", choice.Help)
	}
}

// Line stands for a line between the ids that are given to Items.
const Line = ""

// Items shows commands by id.
func (m *Commands) Items(ids ...string) {
	for _, id := range ids {
		if id == Line {
			imgui.Separator()
		} else {
			m.Item(id, nil)
		}
	}
}

// Menu shows the commands of a menu, such as "View/Show", with a submenu for each that lies deeper.
func (m *Commands) Menu(path string) {
	shown := make([]string, 0, 16)
	for _, c := range m.All() {
		deeper, within := strings.CutPrefix(memo.Join(c.Menu, "/"), memo.Join(path, "/"))
		submenu, _, _ := strings.Cut(deeper, "/")
		if !within || slices.Contains(shown, submenu) {
			continue
		}
		if c.Gap {
			imgui.Separator()
		}
		if submenu == "" {
			m.Item(c.ID, nil)
			continue
		}
		shown = append(shown, submenu)
		// A list with nothing in it would open as an empty box.
		enabled := c.Choices == nil || m.Available(c)
		m.Submenu(submenu, enabled, func() { m.Menu(memo.Join(path, "/", submenu)) })
	}
}

// Submenu shows a submenu in line with the items around it. Its name is ours, never a user's.
func (m *Commands) Submenu(name string, enabled bool, content func()) {
	k := m.Kit
	imgui.SetCursorPosY(imgui.CursorPosY() + k.Px(2))
	k.Popup(func() bool { return imgui.BeginMenuV(memo.Join(ui.Gutter, name), enabled) }, imgui.EndMenu, content)
	imgui.SetCursorPosY(imgui.CursorPosY() + k.Px(2))
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, 0)
	imgui.Dummy(ui.Vec{})
	imgui.PopStyleVar()
}

// NodeMenu shows the items of the context menu that the viewport and the outliner share.
func (m *Commands) NodeMenu(hasSelection bool) {
	m.Submenu("Add", true, func() { m.Menu("Add") })
	if !hasSelection {
		m.Items("paste", "paste-at-cursor", "select-all", "frame")
		return
	}
	m.Items(Line, "cut", "copy", "paste", "paste-at-cursor", "duplicate", "delete", "rename", "rename-all")
	m.Items(Line, "frame", "drop", "isolate")
	m.Submenu("Select", true, func() { m.Menu("Select") })
	m.Submenu("Object", true, func() { m.Menu("Object") })
	if m.Available(m.Get("enter")) {
		m.Items(Line, "enter")
	}
}

// IconButton shows a command as a flat button with only its icon.
func (m *Commands) IconButton(id string) {
	c := m.Get(id)
	m.button(c, "", ui.Toggled(m.Checked(c)), 0)
}

// Button shows a command as a button with its label. A width of 0 is its natural one.
func (m *Commands) Button(id string, width float32) {
	c := m.Get(id)
	m.button(c, c.Label, ui.Plain, width)
}

func (m *Commands) button(c *command.Command, text string, look ui.Look, width float32) {
	ui.Disabled(!m.Available(c), func() {
		if m.Kit.Button(c.ID, c.Icon, text, look, width) {
			m.Start(c.ID)
		}
	})
	m.Tip(c)
}

// Tip gives the last widget a command's tooltip.
func (m *Commands) Tip(c *command.Command) {
	m.Kit.Tip(m.Caption(c), m.Keys.Shortcut(c), ui.NameKeys(c.Help))
}
