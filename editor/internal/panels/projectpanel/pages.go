package projectpanel

import (
	"strings"

	"diorama/editor/internal/label"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/projectedit"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/scene"
	"diorama/scene/project"

	"github.com/AllenDang/cimgui-go/imgui"
)

func placeOf(item int) projectedit.Place {
	return projectedit.Place{Item: item, Field: projectedit.Absent}
}

func (p *Panel) settingsPage() {
	k := p.Form.Kit
	p.setting("Player", project.Table("player"))
	p.setting("Memory budgets", project.Table("budgets"))
	p.Form.Heading("Texture search paths")
	for i, item := range p.project.Items {
		search, ok := item.Component.(project.Search)
		if !ok {
			continue
		}
		folder := label.Path(p.project.Folder(), string(search.Path))
		if k.Row(ui.Item{ID: label.Digits(i), Icon: icons.Folder, Text: folder, Hint: "remove"}) {
			p.request("Remove search path", projectedit.Remove(placeOf(i)))
		}
	}
	if k.Button("add path", icons.Add, "Add Folder…", ui.Plain, 0) {
		p.Dialogs.AskFolder("Texture Search Path", func(name string) error {
			p.set(placeOf(projectedit.Absent), project.Search{Path: scene.Asset(name)}, "Add search path")
			return nil
		})
	}
}

// setting shows the one element of a type, or its defaults if the file has none.
func (p *Panel) setting(title string, table *scene.Type) {
	at, c := placeOf(projectedit.Absent), table.Default
	for i, item := range p.project.Items {
		if item.Component.Element() == table.Element {
			at, c = placeOf(i), item.Component
		}
	}
	p.Form.Heading(title)
	p.form(at, c)
}

func (p *Panel) typePage(index int) {
	k, item := p.Form.Kit, p.project.Items[index]
	if p.typeOf(item.Component.(scene.TypeDeclaration)) == nil {
		k.Paragraph("This type is not used, since the program has a component of the same name.", k.Theme.Warning)
	}
	ui.Scoped(label.Digits(index), func() { p.form(placeOf(index), item.Component) })
	p.Form.Heading("Fields")
	for i, e := range item.Fields {
		if field, ok := e.Component.(scene.FieldDeclaration); ok {
			ui.Scoped(field.Name, func() { p.field(projectedit.Place{Item: index, Field: i}, field) })
		}
	}
	if name, typed := k.TextField("new field", "", "add a field", 0); typed {
		p.opened = strings.TrimSpace(name)
		p.request("Add field", projectedit.AddField(index, p.opened))
	}
	imgui.Dummy(k.Size(0, 8))
	if k.Button("remove type", icons.Delete, "Remove Type", ui.Plain, 0) {
		p.request("Remove type", projectedit.Remove(placeOf(index)))
	}
	k.Tip("", "", "Scenes keep its elements, as unknown ones.")
}

// field shows a line for a field, and under the one that is open its form.
func (p *Panel) field(at projectedit.Place, field scene.FieldDeclaration) {
	k, isOpen := p.Form.Kit, isCalled(field.Name, field.Formerly, p.opened)
	row := ui.Item{ID: "field", Icon: panels.Arrow(isOpen), Text: field.Name, Hint: field.Kind, Selected: isOpen}
	if k.Row(row) {
		p.opened = field.Name
		if isOpen {
			p.opened = ""
		}
	}
	if !isOpen {
		return
	}
	imgui.Indent()
	p.form(at, p.project.Items[at.Item].Fields[at.Field].Component)
	if k.Button("up", icons.None, "Move Up", ui.Plain, 0) {
		p.request("Move field", projectedit.MoveField(at, -1))
	}
	imgui.SameLine()
	if k.Button("down", icons.None, "Move Down", ui.Plain, 0) {
		p.request("Move field", projectedit.MoveField(at, 1))
	}
	imgui.SameLine()
	if k.Button("remove", icons.Delete, "Remove Field", ui.Plain, 0) {
		p.request("Remove field", projectedit.Remove(at))
	}
	k.Tip("", "", "Scenes keep its values, as unknown attributes.")
	imgui.Unindent()
	imgui.Dummy(k.Size(0, 4))
}
