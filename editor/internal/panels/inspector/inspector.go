// Package inspector is the panel that edits what the selected nodes have in common.
// It knows components through their tables of fields, so a new one needs nothing here.
package inspector

import (
	"slices"
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/files"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Inspector.
type Panel struct {
	Kit      *ui.Kit
	View     *view.View
	Commands *panels.Commands
	Notices  *notice.Board
	Dialogs  *files.Dialogs
	// Drag has the files that can be dropped on a field.
	Drag *panels.Drag

	sheet    *sheet
	scrub    scrub
	measured measured
	// nodeQuery is what has been typed into the list of a node reference.
	nodeQuery string
	// pointingFor is the reference that last asked for a node to be clicked.
	pointingFor *scene.Field
	// picked is lent to the colour picker. A local would escape to the heap.
	picked [3]float32
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Inspector", Icon: icons.Inspector, Place: panels.Right}
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	k, d := p.Kit, p.View.Document()
	if d.Selection.Len() == 0 {
		p.sheet = nil
		k.Empty(icons.Inspector, "Click something in the viewport or the outliner to edit it here.")
		return
	}
	if p.sheet == nil || p.sheet.at != stateOf(d) {
		p.sheet = newSheet(d)
	}
	s := p.sheet
	ui.Disabled(p.View.Playing(), func() {
		ui.Scoped(label.ID(d.Scene.ID(s.Active)), p.identity)
		p.insideNote()
		ui.Scoped("transform", func() {
			imgui.Dummy(ui.Vec{})
			if k.Header(icons.Move, k.Theme.TextDim, "Transform") {
				p.fields(s.transform)
				p.sizeRow()
			}
		})
		for i := range s.groups {
			ui.Scoped(s.groups[i].id, func() { p.component(i) })
		}
		ui.Scoped("overrides", p.overrideList)
		p.foreign(scene.Entry{Foreign: d.Scene.Foreign(s.Active)})
		p.addButton()
	})
}

// identity shows the name, and the buttons that hide and lock.
func (p *Panel) identity() {
	k, d, s := p.Kit, p.View.Document(), p.sheet
	k.Icon(d.Icon(s.Active), k.Theme.TextDim, imgui.FrameHeight())
	imgui.SameLine()
	width := imgui.ContentRegionAvail().X - 2*(k.ButtonWidth(icons.Locked, "")+k.Px(2))
	name, hint := d.Scene.Name(s.Active), "Name"
	if d.Selection.Len() > 1 {
		name, hint = "", label.Count(d.Selection.Len(), "node")
	}
	if typed, ok := k.TextField("name", name, hint, width); ok {
		p.rename(typed)
	}
	k.Tip("", "", memo.Join("id ", label.ID(d.Scene.ID(s.Active))))

	hidden := d.Scene.Hidden(s.Active) && s.Hidden == 0
	p.flagButton("hide", panels.Eye(hidden), hidden, "Hide", "Show")
	locked := d.Scene.Locked(s.Active) && s.Locked == 0
	p.flagButton("lock", panels.Padlock(locked), locked, "Lock", "Unlock")
}

// rename gives the selected nodes a name. Several get it with numbers.
func (p *Panel) rename(name string) {
	d := p.View.Document()
	p.edit("Rename", func(tx *scene.Transaction) {
		for _, n := range d.Selection.Nodes() {
			if d.Selection.Len() > 1 {
				tx.SetName(n, d.Scene.FreeName(name))
			} else {
				tx.SetName(n, name)
			}
		}
	})
}

func (p *Panel) flagButton(id string, icon icons.Icon, on bool, turnOn, turnOff string) {
	tip := turnOn
	if on {
		tip = turnOff
	}
	imgui.SameLineV(0, p.Kit.Px(2))
	if p.Kit.IconButton(icon, tip, on) {
		p.Commands.Start(id)
	}
}

func (p *Panel) component(index int) {
	k, g := p.Kit, &p.sheet.groups[index]
	imgui.Dummy(ui.Vec{})
	open := k.Header(scene.IconOf(g.Component), overlay.Tint(g.Component, &k.Theme), g.title)
	k.Tip("", "", g.Type.Help)
	rightClicked := imgui.IsItemClickedV(imgui.MouseButtonRight)
	imgui.SameLineV(0, 0)
	imgui.SetCursorPosX(imgui.CursorPosX() - k.ButtonWidth(icons.More, ""))
	if k.Button("more", icons.More, "", ui.Flat, 0) || rightClicked {
		imgui.OpenPopupStr("menu")
	}
	k.Menu("menu", func() {
		for _, id := range []string{"copy-component", "paste-values", "reset-component", "remove-component"} {
			p.Commands.Item(id, command.Component{Index: index})
		}
	})
	if !open {
		return
	}
	if unknown, ok := g.Component.(scene.Unknown); ok {
		k.Paragraph("Diorama does not know this element, and keeps it as it is. Until the project declares it, "+
			"any paths and references in it do not follow a copy or a move.", k.Theme.TextDim)
		k.Paragraph(excerpt(string(unknown.Markup)), k.Theme.Text)
	}
	p.fields(g.fields)
	p.pose(g.pose)
	p.extras(g.Component)
	p.fields(g.uniforms)
	p.foreign(g.Entry)
}

// foreign shows what the file holds that Diorama keeps without understanding. A node's own entry has no component.
func (p *Panel) foreign(e scene.Entry) {
	k, f := p.Kit, e.Foreign
	isKept := func(a scene.Attribute) bool { return !e.Replaced(a) }
	if f == nil || len(f.Before)+len(f.Inside) == 0 && !slices.ContainsFunc(f.Attributes, isKept) {
		return
	}
	imgui.Separator()
	k.Dim("Also in the file, and kept")
	ui.Mark("kept", "")
	for _, a := range f.Attributes {
		if isKept(a) {
			k.Paragraph(memo.Join(a.Name, ` = "`, excerpt(a.Value), `"`), k.Theme.Text)
		}
	}
	for _, pieces := range [][]scene.Markup{f.Before, f.Inside} {
		for _, markup := range pieces {
			k.Paragraph(excerpt(string(markup)), k.Theme.Text)
		}
	}
}

func excerpt(text string) string {
	const mostBytes = 600
	if len(text) > mostBytes {
		return memo.Join(strings.ToValidUTF8(text[:mostBytes], ""), "…")
	}
	return text
}

func (p *Panel) addButton() {
	k := p.Kit
	imgui.Dummy(k.Size(0, 4))
	if k.Button("add", icons.Add, "Add Component", ui.Plain, imgui.ContentRegionAvail().X) {
		imgui.OpenPopupStr("components")
	}
	k.Menu("components", func() {
		for _, t := range p.View.Document().Scene.Schema().Types() {
			if !inspect.CanAdd(t) {
				continue
			}
			item := ui.Item{ID: t.Element, Icon: t.Icon, Tint: overlay.Tint(t.Default, &k.Theme), Text: t.Label}
			ui.Disabled(!t.Repeats && p.sheet.has(t), func() {
				if k.Item(item) {
					p.Commands.Call("add-component", command.Name{Name: t.Element})
				}
			})
			k.Tip("", "", t.Help)
		}
		p.Commands.Items(panels.Line, "paste-component")
	})
}
