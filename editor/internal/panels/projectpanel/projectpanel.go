// Package projectpanel is the Project window, which edits a project's types, exports, programs and settings.
// Its forms come from the tables of fields that also read and write the project's file.
package projectpanel

import (
	"slices"
	"strings"

	"diorama/editor/internal/files"
	"diorama/editor/internal/job"
	"diorama/editor/internal/label"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/projectedit"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Project window.
type Panel struct {
	Form     *panels.Form
	View     *view.View
	Commands *panels.Commands
	Projects *projectedit.Editor
	Dialogs  *files.Dialogs
	Jobs     *job.Runner

	// project is the one that this frame shows.
	project *project.Project
	// chosen is the name of the type that is shown, or "" for the section. opened is that of its open field.
	chosen, opened string
	section        section
	outputs        outputs
	// pending is the edit that FinishFrame makes once no button is held, so that a drag is one step.
	pending edit
	// fault is why the last edit was refused.
	fault string
	// dragging says that pending comes of a number or a colour that may still be held.
	dragging bool
	// focused says that the panel has the keyboard in this frame, and wasFocused that it had in the last.
	focused, wasFocused bool
	// picked is lent to the colour picker. A local would escape to the heap.
	picked [3]float32
}

// section is a page other than a type's, as an index of sections.
type section int

var sections = []struct {
	item ui.Item
	show func(*Panel)
}{
	{ui.Item{ID: "settings", Icon: icons.Settings, Text: "Shared settings"}, (*Panel).settingsPage},
	{ui.Item{ID: "exports", Icon: icons.Export, Text: "Exports"}, (*Panel).exportsPage},
	{ui.Item{ID: "programs", Icon: icons.Run, Text: "Run"}, (*Panel).runPage},
}

// edit is a step that is yet to be made. Its change is nil if there is none.
type edit struct {
	name   string
	change projectedit.Change
	// of is the project that the change was made for.
	of *project.Project
	// draft is what a form shows meanwhile for the element at a place, or nil.
	draft scene.Component
	at    projectedit.Place
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Project", Place: panels.Floating, Width: 700, Height: 620}
}

// Open implements [panels.Opener].
func (p *Panel) Open() {
	p.fault, p.outputs.of = "", nil
	p.View.Workspace.ReloadProjects()
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	k := p.Form.Kit
	var broken error
	p.project, broken = p.View.Document().Project()
	p.focused = imgui.IsWindowFocusedV(imgui.FocusedFlagsChildWindows)
	switch {
	case broken != nil:
		panels.Problem(k, asset.ProblemOf("", broken), p.View.Document().Folder())
		k.Paragraph("Mend the file, and it is read again. Scenes keep all that they hold meanwhile.", k.Theme.TextDim)
	case p.project == nil:
		k.Paragraph("This scene is in no project. A project is a folder with a diorama.project file, which declares "+
			"your game's own types of object for every scene in it.", k.Theme.TextDim)
		p.Commands.Button("new-project", 0)
	default:
		ui.Disabled(p.View.Playing(), p.content)
	}
}

func (p *Panel) content() {
	k := p.Form.Kit
	p.bar()
	footer := -imgui.FrameHeight() * 1.6
	if imgui.BeginChildStrV("list", ui.Vec{X: k.Px(180), Y: footer}, 0, 0) {
		p.list()
	}
	imgui.EndChild()
	imgui.SameLineV(0, k.Px(16))
	if imgui.BeginChildStrV("page", ui.Vec{Y: footer}, 0, 0) {
		if item := p.chosenItem(); item != projectedit.Absent {
			p.typePage(item)
		} else {
			sections[p.section].show(p)
		}
	}
	imgui.EndChild()
	if p.fault != "" {
		k.Paragraph(p.fault, k.Theme.Error)
	} else {
		k.Dim("Each change is saved at once.")
	}
}

// bar shows the buttons of the project's own history, and the name of its file.
func (p *Panel) bar() {
	k := p.Form.Kit
	p.Commands.IconButton("undo-project")
	imgui.SameLineV(0, k.Px(2))
	p.Commands.IconButton("redo-project")
	imgui.SameLine()
	imgui.AlignTextToFramePadding()
	k.Dim(k.FitEnd(p.project.Name, imgui.ContentRegionAvail().X))
	imgui.Separator()
	if id := p.historyCommand(); id != "" && p.focused {
		p.fault = ""
		p.Commands.Start(id)
	}
}

// historyCommand returns the project's command for a key of Undo or Redo that has just gone down or repeated, or "".
func (p *Panel) historyCommand() string {
	pressed := func(id string) bool {
		isPressed := func(chord ui.Chord) bool { return chord.Pressed(true) }
		return slices.ContainsFunc(p.Commands.Keys.Chords(p.Commands.Get(id)), isPressed)
	}
	switch {
	case imgui.CurrentIO().WantTextInput():
		return ""
	case pressed("undo"):
		return "undo-project"
	case pressed("redo"):
		return "redo-project"
	}
	return ""
}

// TakenKeys implements [panels.KeyTaker]. While the panel has the keyboard, Undo and Redo are the project's.
func (p *Panel) TakenKeys() panels.Keys {
	if p.wasFocused && p.historyCommand() != "" {
		return panels.AllKeys
	}
	return panels.NoKeys
}

func (p *Panel) list() {
	k := p.Form.Kit
	for i, s := range sections {
		s.item.Selected = p.chosenItem() == projectedit.Absent && p.section == section(i)
		if k.Row(s.item) {
			p.chosen, p.section = "", section(i)
		}
	}
	p.Form.Heading("Types")
	for i, item := range p.project.Items {
		declaration, ok := item.Component.(scene.TypeDeclaration)
		if !ok {
			continue
		}
		row := ui.Item{ID: label.Digits(i), Icon: icons.Warning, Text: declaration.Name, Selected: i == p.chosenItem()}
		if t := p.typeOf(declaration); t != nil {
			row.Icon, row.Tint = t.Icon, overlay.Tint(t.Default, &k.Theme)
		}
		if k.Row(row) {
			p.chosen, p.opened = declaration.Name, ""
		}
	}
	if name, typed := k.TextField("new type", "", "add a type", 0); typed {
		p.chosen, p.opened = strings.TrimSpace(name), ""
		p.request("Add type", projectedit.AddType(p.chosen))
	}
}

// typeOf returns the type of a declaration, or nil if the program has one of its own by that name.
func (p *Panel) typeOf(declaration scene.TypeDeclaration) *scene.Type {
	if t := p.View.Document().Scene.Schema().Type(declaration.Name); t != nil && t.Declaration != nil {
		return t
	}
	return nil
}

// chosenItem returns the index of the type that is shown, or [projectedit.Absent].
func (p *Panel) chosenItem() int {
	for i, item := range p.project.Items {
		if d, ok := item.Component.(scene.TypeDeclaration); ok && isCalled(d.Name, d.Formerly, p.chosen) {
			return i
		}
	}
	return projectedit.Absent
}

// isCalled counts former names too, so that what is shown stays the same through a rename.
func isCalled(name string, formerly []string, wanted string) bool {
	return strings.EqualFold(name, wanted) || slices.Contains(formerly, wanted)
}

func (p *Panel) request(name string, change projectedit.Change) {
	p.pending = edit{name: name, change: change, of: p.project}
}

// FinishFrame implements [panels.Finisher].
func (p *Panel) FinishFrame() {
	p.wasFocused, p.focused = p.focused, false
	held := imgui.IsMouseDown(imgui.MouseButtonLeft)
	if p.pending.change == nil || held && p.dragging {
		return
	}
	due := p.pending
	p.pending, p.dragging, p.fault = edit{}, false, ""
	p.Form.Kit.Redraw()
	if now, _ := p.View.Document().Project(); now != due.of {
		p.fault = "The project has changed meanwhile, so that edit was not made."
	} else if err := p.Projects.Edit(due.name, due.change); err != nil {
		p.fault = err.Error()
	}
}
