package editor

import (
	"strings"

	"diorama/editor/internal/outline"
	"diorama/editor/internal/ui"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/sahilm/fuzzy"
)

// palette finds any action or node by a few of its letters.
type palette struct {
	*bench
	opening bool
	query   string
	results []paletteResult
	cursor  int
}

// paletteResult is an action, or else a node.
type paletteResult struct {
	action *action
	node   scene.Node
	// within is the path of the node's parent.
	within string
}

const paletteRows = 12

func (p *palette) open() {
	p.opening, p.query = true, ""
	p.search()
}

// search lists first what holds the query's words whole, then what matches loosely, with actions before nodes in each.
func (p *palette) search() {
	var available []*action
	var paths []string
	for _, a := range p.actions.all {
		if p.actions.available(a) && a.id != "palette" {
			available, paths = append(available, a), append(paths, a.path())
		}
	}
	query := strings.ToLower(strings.TrimSpace(p.query))
	var exact, whole, loose []paletteResult
	add := func(r paletteResult, label, text string) {
		switch {
		case strings.EqualFold(strings.TrimSuffix(label, "…"), query):
			exact = append(exact, r)
		case containsAll(strings.ToLower(text), query):
			whole = append(whole, r)
		default:
			loose = append(loose, r)
		}
	}
	matched := map[int]bool{}
	for _, match := range fuzzy.Find(strings.ReplaceAll(query, " ", ""), paths) {
		matched[match.Index] = true
		add(paletteResult{action: available[match.Index]}, available[match.Index].label, match.Str)
	}
	for i, a := range available {
		if !matched[i] && containsAll(strings.ToLower(paths[i]), query) {
			add(paletteResult{action: a}, a.label, paths[i])
		}
	}
	if d := p.doc(); p.player == nil {
		nodes := outline.Search(d.Scene, query)
		for _, n := range nodes[:min(len(nodes), 200)] {
			add(paletteResult{node: n, within: d.Scene.Path(d.Scene.Parent(n))}, d.Scene.Name(n), d.Scene.Name(n))
		}
	}
	p.results, p.cursor = append(append(exact, whole...), loose...), 0
}

func (p *palette) show() {
	k, screen := p.kit, imgui.MainViewport()
	if p.opening {
		imgui.OpenPopupStr("palette")
	}
	if !imgui.IsPopupOpenStr("palette") {
		return
	}
	imgui.SetNextWindowPosV(ui.Vec{X: screen.Center().X, Y: k.Px(76)}, imgui.CondAlways, ui.Vec{X: 0.5})
	imgui.SetNextWindowSize(ui.Vec{X: min(k.Px(560), screen.Size().X-k.Px(20))})
	k.Menu("palette", func() {
		if p.opening {
			imgui.SetKeyboardFocusHere()
		}
		if k.Search("query", &p.query, "Type a command or the name of a node", 0) {
			p.search()
		}
		if p.opening = p.opening && !imgui.IsItemActive(); len(p.results) == 0 {
			k.Dim("Nothing matches.")
			p.opening = p.opening || ui.Entered()
			return
		}
		p.cursor += pick(imgui.IsKeyPressedBool(imgui.KeyDownArrow), 1, 0) - pick(imgui.IsKeyPressedBool(imgui.KeyUpArrow), 1, 0)
		p.cursor = (p.cursor + len(p.results)) % len(p.results)
		first := max(0, p.cursor-paletteRows+1)
		for i, r := range p.results[first:min(len(p.results), first+paletteRows)] {
			if k.Row(p.item(r, first+i == p.cursor)) || first+i == p.cursor && ui.Entered() {
				p.choose(r)
				imgui.CloseCurrentPopup()
			}
		}
	})
	p.opening = p.opening && imgui.IsPopupOpenStr("palette")
}

func (p *palette) item(r paletteResult, selected bool) ui.Item {
	if a := r.action; a != nil {
		return ui.Item{ID: a.id, Icon: a.icon, Text: a.path(), Hint: a.shortcut(), Checked: a.isChecked(), Selected: selected}
	}
	d := p.doc()
	return ui.Item{ID: idText(d.Scene.ID(r.node)), Icon: d.Icon(r.node), Tint: p.kit.Theme.Accent, Text: d.Label(r.node), Hint: r.within, Selected: selected}
}

func (p *palette) choose(r paletteResult) {
	if r.action != nil {
		p.actions.run(r.action)
		return
	}
	p.doc().Selection.Set(r.node)
	p.doc().Views.Frame(p.viewport.pane())
}
