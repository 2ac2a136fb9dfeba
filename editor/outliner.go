package editor

import (
	"diorama/editor/internal/edit"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// outliner is the tree of nodes. It builds only the rows that are in view.
type outliner struct {
	*bench
	focused bool
	// pointed is the row under the cursor, which lights up in the viewport.
	pointed tools.Candidate
	// followed is the selection that the outliner has scrolled to, and anchor where a range starts.
	followed content
	anchor   scene.Node
	renaming scene.Node
	// startRename gives the name's field the keyboard when its row is next shown.
	startRename bool
	// pressed is the row that the button went down on. If it was selected, the click counts only on release, so that a selection can be dragged.
	pressed            scene.Node
	deferred           bool
	dragging, openMenu bool
	// after is what a click asked for. It runs once the rows are built, because it may change them.
	after func() error
}

func (o *outliner) rowHeight() float32 { return o.kit.Px(23) }

func (o *outliner) rename(n scene.Node) {
	o.renaming, o.startRename, o.followed = n, true, content{}
	o.setOpen("Outliner", true)
}

func (o *outliner) show() {
	k, d := o.kit, o.doc()
	o.outlines.Of(d).Update()
	query := o.outlines.Of(d).Filter()
	if k.Search("filter", &query, "Filter, or :light", -k.ButtonWidth(icons.Add, "")-k.Px(4)) {
		o.outlines.Of(d).SetFilter(query)
		o.followed = content{}
	}
	imgui.SameLineV(0, k.Px(4))
	if k.IconButton(icons.Add, "Add", false) {
		imgui.OpenPopupStr("add")
	}
	k.Menu("add", func() { o.actions.menu("Add") })
	o.focused = imgui.IsWindowFocusedV(imgui.FocusedFlagsChildWindows)
	ui.Disabled(o.player != nil, func() {
		imgui.BeginChildStrV("rows", ui.Vec{}, 0, imgui.WindowFlagsNoNavInputs)
		o.list()
		imgui.EndChild()
	})
	if o.after != nil {
		o.notices.report(o.after())
		o.after = nil
	}
}

func (o *outliner) list() {
	k, d := o.kit, o.doc()
	switch {
	case d.Scene.Len() == 0:
		k.Empty(icons.Outliner, "The scene is empty. Press + to add a shape, a light or a model.")
	case o.outlines.Of(d).Len() == 0:
		k.Empty(icons.Search, "No node matches the filter.")
	}
	if o.focused && o.player == nil && !imgui.CurrentIO().WantTextInput() && !imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup) {
		o.keys()
	}
	o.follow()
	o.dragging = o.dragging && !imgui.IsKeyPressedBool(imgui.KeyEscape)
	if imgui.IsKeyPressedBool(imgui.KeyEscape) {
		o.pressed = scene.Node{}
	}
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, 0)
	ui.Clipped(o.outlines.Of(d).Len(), o.rowHeight(), func(i int) { o.row(o.outlines.Of(d).At(i)) })
	imgui.PopStyleVar()
	o.emptySpace()
	k.Menu("context", func() {
		o.nodeMenu()
		imgui.Separator()
		for _, expanded := range []bool{true, false} {
			label := map[bool]string{true: "Expand All", false: "Collapse All"}[expanded]
			if k.Item(ui.Item{ID: label, Text: label}) {
				o.outlines.Of(d).ExpandAll(scene.Node{}, expanded)
			}
		}
	})
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) {
		o.pressed, o.dragging = scene.Node{}, false
	}
}

// follow scrolls to the active node when the selection was changed elsewhere.
func (o *outliner) follow() {
	d := o.doc()
	now := content{world: d.World, selection: d.Selection.Revision()}
	n, ok := d.Selection.Active()
	if now == o.followed || !ok {
		return
	}
	if o.followed = now; !d.Selection.Has(o.anchor) {
		o.anchor = n
	}
	o.outlines.Of(d).Reveal(n)
	if row := o.outlines.Of(d).Index(n); row >= 0 {
		top, height := float32(row)*o.rowHeight(), imgui.WindowHeight()
		if top < imgui.ScrollY() || top+o.rowHeight() > imgui.ScrollY()+height {
			imgui.SetScrollYFloat(max(0, top-height/2))
			o.window.Settle()
		}
	}
}

func (o *outliner) keys() {
	d := o.doc()
	n, selected := d.Selection.Active()
	row, page := o.outlines.Of(d).Index(n), int(imgui.WindowHeight()/o.rowHeight())
	for _, move := range []struct {
		key imgui.Key
		to  int
	}{{imgui.KeyUpArrow, row - 1}, {imgui.KeyDownArrow, row + 1}, {imgui.KeyPageUp, row - page}, {imgui.KeyPageDown, row + page}, {imgui.KeyHome, 0}} {
		if imgui.IsKeyPressedBool(move.key) && o.outlines.Of(d).Len() > 0 && !imgui.CurrentIO().KeyCtrl() {
			o.choose(o.outlines.Of(d).At(min(max(move.to, 0), o.outlines.Of(d).Len()-1)))
		}
	}
	switch child, parent := d.Scene.FirstChild(n), d.Scene.Parent(n); {
	case !selected:
	case imgui.IsKeyPressedBool(imgui.KeyRightArrow) && child.Slot() != 0:
		if o.outlines.Of(d).Expanded(n) {
			d.Selection.Set(child)
		}
		o.outlines.Of(d).Expand(n, true)
	case imgui.IsKeyPressedBool(imgui.KeyLeftArrow) && child.Slot() != 0 && o.outlines.Of(d).Expanded(n):
		o.outlines.Of(d).Expand(n, false)
	case imgui.IsKeyPressedBool(imgui.KeyLeftArrow) && parent.Slot() != 0:
		d.Selection.Set(parent)
	}
}

// choose selects a row: with Shift the range up to it, and with Ctrl as well as the rest.
func (o *outliner) choose(n scene.Node) {
	switch d, io := o.doc(), imgui.CurrentIO(); {
	case io.KeyShift() && d.Scene.Has(o.anchor):
		d.Selection.Set(o.outlines.Of(d).Between(o.anchor, n)...)
	case io.KeyCtrl():
		d.Selection.Toggle(n)
		o.anchor = n
	default:
		d.Selection.Set(n)
		o.anchor = n
	}
}

func (o *outliner) row(n scene.Node) {
	k, d, list := o.kit, o.doc(), imgui.WindowDrawList()
	at, size := imgui.CursorScreenPos(), ui.Vec{X: max(1, imgui.ContentRegionAvail().X), Y: o.rowHeight()}
	step, depth := k.Px(16), d.Scene.Depth(n)-1
	if o.outlines.Of(d).Filtered() {
		depth = 0
	}
	indent := min(float32(depth)*step, size.X/2)
	arrow := at.Add(ui.Vec{X: indent + k.Px(9), Y: size.Y / 2})
	icon, name := arrow.Add(ui.Vec{X: k.Px(18)}), arrow.Add(ui.Vec{X: k.Px(32)})
	eye := at.Add(ui.Vec{X: size.X - k.Px(13), Y: size.Y / 2})
	lock := eye.Sub(ui.Vec{X: k.Px(22)})
	if n == o.renaming {
		o.renameField(n, ui.Vec{X: name.X - k.Px(4), Y: at.Y})
		imgui.SetCursorScreenPos(at)
		imgui.Dummy(size)
		k.DrawIcon(list, icon, d.Icon(n), k.Theme.TextDim)
		return
	}
	imgui.InvisibleButtonV("row", size, imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonRight)
	ui.Mark("row", d.Label(n))
	hovered, branch := imgui.IsItemHovered() && !o.dragging, d.Scene.FirstChild(n).Slot() != 0 && !o.outlines.Of(d).Filtered()
	under := func(centre ui.Vec) bool {
		return hovered && max(imgui.MousePos().X-centre.X, centre.X-imgui.MousePos().X) <= k.Px(10)
	}
	switch {
	case d.Selection.Has(n):
		list.AddRectFilledV(at, at.Add(size), ui.Ink(k.Theme.Selection), k.Px(3), 0)
	case hovered || o.tools.Hovered.Node == n:
		list.AddRectFilledV(at, at.Add(size), ui.Ink(k.Theme.Text.Fade(0.06)), k.Px(3), 0)
	}
	for x := at.X + k.Px(9); x < at.X+indent; x += step {
		list.AddRectFilled(ui.Vec{X: x, Y: at.Y}, ui.Vec{X: x + 1, Y: at.Y + size.Y}, ui.Ink(k.Theme.TextDim.Fade(0.18)))
	}
	ink, tint := k.Theme.Text, k.Theme.TextDim
	if entries := d.Scene.Entries(n); len(entries) > 0 {
		tint = overlay.Tint(entries[0].Component, &k.Theme)
	}
	if mark := o.comparison.markOf(n); mark != 0 {
		ink = pick(mark == addedMark, k.Theme.Success, k.Theme.Warning)
	}
	if !d.Scene.Shown(n) {
		ink, tint = k.Theme.TextDim.Fade(0.7), tint.Fade(0.45)
	}
	if branch {
		k.DrawIcon(list, arrow, pick(o.outlines.Of(d).Expanded(n), icons.Expanded, icons.Collapsed), k.Theme.TextDim)
	}
	k.DrawIcon(list, icon, d.Icon(n), tint)
	right := at.X + size.X
	if hidden := d.Scene.Hidden(n); hovered || hidden {
		k.DrawIcon(list, eye, pick(hidden, icons.Hidden, icons.Visible), pick(under(eye), k.Theme.Text, k.Theme.TextDim))
		right = eye.X - k.Px(11)
	}
	if locked := d.Scene.Locked(n); hovered || locked {
		k.DrawIcon(list, lock, pick(locked, icons.Locked, icons.Unlocked), pick(under(lock), k.Theme.Text, k.Theme.TextDim))
		right = lock.X - k.Px(11)
	}
	k.DrawText(list, name, k.Fit(d.Label(n), right-name.X), ink)

	switch clicked := hovered && imgui.IsMouseClickedBool(imgui.MouseButtonLeft); {
	case clicked && branch && under(arrow) && imgui.CurrentIO().KeyShift():
		o.after = do(func() { o.outlines.Of(d).ExpandAll(n, !o.outlines.Of(d).Expanded(n)) })
	case clicked && branch && under(arrow):
		o.after = do(func() { o.outlines.Of(d).Expand(n, !o.outlines.Of(d).Expanded(n)) })
	case clicked && under(eye):
		o.after = func() error { return edit.ToggleHidden(d, o.targets(n)...) }
	case clicked && under(lock):
		o.after = func() error { return edit.ToggleLocked(d, o.targets(n)...) }
	default:
		o.pointAt(n, hovered, clicked)
	}
	o.dropOn(n, at.Add(ui.Vec{X: indent}), ui.Vec{X: size.X - indent, Y: size.Y})
}

// targets returns what a row's button acts on: the selection if the row is in it.
func (o *outliner) targets(n scene.Node) []scene.Node {
	return pick(o.doc().Selection.Has(n), o.doc().Selection.Nodes(), []scene.Node{n})
}

func (o *outliner) pointAt(n scene.Node, hovered, clicked bool) {
	d := o.doc()
	if hovered {
		o.pointed = tools.Candidate{Node: n, Label: d.Label(n)}
	}
	switch {
	case hovered && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) && d.Selection.Has(n):
		if _, isInstance := d.InstanceFile(n); isInstance {
			o.after = do(func() { o.enter(n, 0) })
		} else {
			d.Views.Frame(o.viewport.pane())
		}
	case clicked:
		if o.pressed, o.deferred = n, d.Selection.Has(n); !o.deferred {
			o.choose(n)
		}
	case hovered && imgui.IsMouseClickedBool(imgui.MouseButtonRight):
		if !d.Selection.Has(n) {
			d.Selection.Set(n)
		}
		o.openMenu = true
	case o.pressed == n && imgui.IsMouseDragging(imgui.MouseButtonLeft):
		o.dragging = true
	case o.pressed == n && o.deferred && !o.dragging && imgui.IsMouseReleased(imgui.MouseButtonLeft):
		o.choose(n)
	}
}

func (o *outliner) renameField(n scene.Node, at ui.Vec) {
	d := o.doc()
	imgui.SetCursorScreenPos(at)
	if o.startRename {
		imgui.SetKeyboardFocusHere()
		o.window.Settle()
	}
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, o.kit.Size(4, 4))
	name, changed := o.kit.Entry("name", d.Scene.Name(n), "", 0)
	if imgui.PopStyleVar(); changed {
		o.after = func() error { return edit.Rename(d, n, name) }
	}
	if imgui.IsItemActive() {
		o.startRename = false
	} else if !o.startRename {
		o.renaming = scene.Node{}
	}
}
