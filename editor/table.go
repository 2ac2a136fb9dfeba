package editor

import (
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/extract"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/tools"
	"diorama/icons"
	"diorama/scene"
	"diorama/viewport"

	"github.com/go-gl/mathgl/mgl64"
)

// table returns every action, in the order of the menus.
func (b *bench) table() []*action {
	return slices.Concat(b.fileActions(), b.editActions(), b.addActions(), b.selectActions(), b.objectActions(),
		b.toolActions(), b.arrangeActions(), b.viewActions(), b.playActions(), b.windowActions())
}

// do turns what cannot fail into an action's run.
func do(f func()) func() error { return func() error { f(); return nil } }

// on turns a document's command into an action's run.
func (b *bench) on(command func(*document.Document) error) func() error {
	return func() error { return command(b.doc()) }
}

func (b *bench) with(command func(*document.Document)) func() error {
	return do(func() { command(b.doc()) })
}

// toggle makes an action switch a setting.
func toggle(setting *bool, a *action) *action {
	a.checked, a.run = func() bool { return *setting }, do(func() { *setting = !*setting })
	return a
}

// option makes an action choose one value of a setting.
func option[T comparable](setting *T, value T, a *action) *action {
	a.checked, a.run = func() bool { return *setting == value }, do(func() { *setting = value })
	return a
}

func (b *bench) selected() bool { return b.doc().Selection.Len() > 0 }

func (b *bench) active() scene.Node {
	n, _ := b.doc().Selection.Active()
	return n
}

func (b *bench) fileActions() []*action {
	f := &b.files
	return []*action{
		{id: "new", label: "New", menu: "File", icon: icons.New, keys: "Ctrl+N", bar: fileGroup, scope: anywhere, whileTyping: true, run: do(func() { f.newScene(false) })},
		{id: "new-tab", label: "New Tab", menu: "File", keys: "Ctrl+T", whileTyping: true, run: do(func() { f.newScene(true) })},
		{id: "open", label: "Open…", menu: "File", icon: icons.Open, keys: "Ctrl+O", bar: fileGroup, scope: anywhere, whileTyping: true, run: do(func() { f.askOpen(false) })},
		{id: "open-in-tab", label: "Open in New Tab…", menu: "File", keys: "Ctrl+Shift+O", whileTyping: true, run: do(func() { f.askOpen(true) })},
		{id: "demo", label: "Demo", menu: "File", icon: icons.Demo, scope: anywhere, help: "Opens the built-in level.", run: func() error { b.notices.fail("The demo could not be opened", f.openDemo()); return nil }},
		{id: "save", label: "Save", menu: "File", gap: true, icon: icons.Save, keys: "Ctrl+S", bar: fileGroup, scope: onBench, whileTyping: true, run: do(func() { f.save(b.doc(), nil) })},
		{id: "save-as", label: "Save As…", menu: "File", icon: icons.SaveAs, keys: "Ctrl+Shift+S", whileTyping: true, run: do(func() { f.saveAs(b.doc(), nil) })},
		{id: "save-all", label: "Save All", menu: "File", keys: "Ctrl+Alt+S", whileTyping: true, run: do(f.saveAll)},
		{id: "import", label: "Import Model…", menu: "File", gap: true, icon: icons.Import, keys: "Ctrl+I", bar: fileGroup, help: "Adds a model file to the scene. You can also drop files on the window.", run: do(func() { b.askImport("Import Model", "Models", modelExtensions()) })},
		{id: "export-gltf", label: "glTF…", menu: "File/Export Scene", icon: icons.Export, run: b.exporter(false, "glTF", "glb", "gltf")},
		{id: "export-ogre", label: "Ogre DotScene…", menu: "File/Export Scene", icon: icons.Export, run: b.exporter(false, "Ogre DotScene", "scene")},
		{id: "export-ac3d", label: "AC3D…", menu: "File/Export Scene", icon: icons.Export, run: b.exporter(false, "AC3D", "ac")},
		{id: "export-selection-gltf", label: "glTF…", menu: "File/Export Selection", icon: icons.Export, enabled: b.selected, run: b.exporter(true, "glTF", "glb", "gltf")},
		{id: "export-selection-ogre", label: "Ogre DotScene…", menu: "File/Export Selection", icon: icons.Export, enabled: b.selected, run: b.exporter(true, "Ogre DotScene", "scene")},
		{id: "export-selection-ac3d", label: "AC3D…", menu: "File/Export Selection", icon: icons.Export, enabled: b.selected, run: b.exporter(true, "AC3D", "ac")},
		{id: "compile-forest", label: "Forest…", menu: "File/Compile", icon: icons.Forest, help: "Compiles the selection, or else the scene, into static geometry that loads cell by cell.", run: do(func() { b.askCompile("forest") })},
		{id: "compile-brush", label: "Brush…", menu: "File/Compile", icon: icons.Brush, help: "Compiles the selection, or else the scene, into one object with its hull and mass.", run: do(func() { b.askCompile("brush") })},
		{id: "pack", label: "Pack into Folder…", menu: "File", icon: icons.Folder, help: "Copies the scene, and exactly the files that it needs, into one folder.", run: do(b.askPack)},
		{id: "compare", label: "Compare with File…", menu: "File", gap: true, icon: icons.Compare, checked: b.comparison.showing, help: "Tints what was added, removed and changed since another version of the scene.", run: do(b.comparison.toggle)},
		{id: "relink", label: "Find Missing Assets in Folder…", menu: "File", icon: icons.Link, help: "Searches a folder for every missing file, and relinks them in one undo step.", run: b.askRelink},
		{id: "screenshot", label: "Save Screenshot…", menu: "File", icon: icons.Screenshot, keys: "F12", scope: onBench, help: "Saves the view as a PNG, without the editor's overlays.", run: b.viewport.askScreenshot},
		{id: "close", label: "Close", menu: "File", gap: true, icon: icons.Close, keys: "Ctrl+W", whileTyping: true, run: do(func() { f.askClose(b.doc()) })},
		{id: "quit", label: "Quit", menu: "File", icon: icons.Quit, keys: "Ctrl+Q", scope: always, whileTyping: true, run: do(f.quit)},
	}
}

func (b *bench) editActions() []*action {
	steps := func() (done, undone int) {
		all, done := b.doc().Scene.History()
		return done, len(all) - done
	}
	return []*action{
		{id: "undo", label: "Undo", menu: "Edit", icon: icons.Undo, keys: "Ctrl+Z", bar: undoGroup, repeats: true, enabled: func() bool { n, _ := steps(); return n > 0 }, run: b.with((*document.Document).Undo)},
		{id: "redo", label: "Redo", menu: "Edit", icon: icons.Redo, keys: "Ctrl+Shift+Z Ctrl+Y", bar: undoGroup, repeats: true, enabled: func() bool { _, n := steps(); return n > 0 }, run: b.with((*document.Document).Redo)},
		{id: "again", label: "Repeat Last Step", menu: "Edit", icon: icons.Reset, keys: "Shift+R", repeats: true, enabled: b.selected, help: "Repeats the last move, turn, scale, duplication or array on the selection.", run: b.on((*document.Document).Again)},
		{id: "cut", label: "Cut", menu: "Edit", gap: true, icon: icons.Cut, keys: "Ctrl+X", enabled: b.selected, run: b.toClipboard(edit.Cut)},
		{id: "copy", label: "Copy", menu: "Edit", icon: icons.Copy, keys: "Ctrl+C", enabled: b.selected, run: b.toClipboard(edit.Copy)},
		{id: "paste", label: "Paste", menu: "Edit", icon: icons.Paste, keys: "Ctrl+V", run: func() error { return edit.Paste(b.doc(), clipboard()) }},
		{id: "duplicate", label: "Duplicate", menu: "Edit", icon: icons.Duplicate, keys: "Ctrl+D", enabled: b.selected, run: b.on(edit.Duplicate)},
		{id: "delete", label: "Delete", menu: "Edit", icon: icons.Delete, keys: "Delete", enabled: b.selected, run: b.on(edit.Delete)},
		{id: "rename", label: "Rename", menu: "Edit", icon: icons.Rename, keys: "F2", enabled: b.selected, run: do(func() { b.outliner.rename(b.active()) })},
		{id: "palette", label: "Command Palette…", menu: "Edit", gap: true, icon: icons.Palette, keys: "Ctrl+Shift+P F3", scope: onBench, whileTyping: true, help: "Finds any command or node.", run: do(b.palette.open)},
		{id: "settings", label: "Settings…", menu: "Edit", icon: icons.Settings, keys: "Ctrl+,", scope: onBench, run: do(func() { b.windows.settings = true })},
		{id: "keys", label: "Keyboard Shortcuts…", menu: "Edit", scope: onBench, run: do(func() { b.windows.keys = true })},
	}
}

func (b *bench) addActions() []*action {
	add := func(name, menu string, gap bool, lift float64, rotation mgl64.Vec3, components ...scene.Component) *action {
		icon, help := icons.Node, "An empty node, to group others or to mark a place."
		if len(components) > 0 {
			icon, help = scene.IconOf(components[0]), ""
		}
		return &action{id: "add-" + strings.ReplaceAll(strings.ToLower(name), " ", "-"), label: name, menu: menu, gap: gap, icon: icon, help: help, run: func() error {
			t := scene.At(b.viewport.placement().Add(mgl64.Vec3{0, lift, 0}))
			t.Rotation = rotation
			return edit.Add(b.doc(), name, t, components...)
		}}
	}
	var level mgl64.Vec3
	all := []*action{
		add("Cube", "Add", false, 0.5, level, scene.Model{Src: scene.Cube}),
		add("Sphere", "Add", false, 0.5, level, scene.Model{Src: scene.Sphere}),
		add("Cylinder", "Add", false, 0.5, level, scene.Model{Src: scene.Cylinder}),
		add("Plane", "Add", false, 0, level, scene.Model{Src: scene.Plane}),
		add("Quad", "Add", false, 0.5, level, scene.NewQuad("")),
		add("Terrain", "Add", false, 0, level, scene.NewTerrain()),
		{id: "add-model", label: "Model…", menu: "Add", gap: true, icon: icons.Model, run: do(func() { b.askImport("Import Model", "Models", modelExtensions()) })},
		{id: "add-prefab", label: "Prefab…", menu: "Add", icon: icons.Prefab, help: "Shows another scene file, as one object.", run: do(func() { b.askImport("Add Prefab", "Scenes", sceneExtensions()) })},
		{id: "add-section", label: "Section…", menu: "Add", icon: icons.Section, help: "Shows another scene file while the viewer is near.", run: do(b.askSection)},
		{id: "add-camera", label: "Camera", menu: "Add", gap: true, icon: icons.Camera, help: "Adds a camera that sees what you see now.", run: b.addCamera},
		add("Sun", "Add", false, 4, mgl64.Vec3{-50, 30, 0}, scene.NewLight(scene.Sun)),
		add("Point Light", "Add", false, 2, level, scene.NewLight(scene.PointLight)),
		add("Spot Light", "Add", false, 3, mgl64.Vec3{-90, 0, 0}, scene.NewLight(scene.SpotLight)),
		add("Environment", "Add", false, 3, level, scene.NewEnvironment()),
		add("Emitter", "Add", false, 0, level, scene.NewEmitter()),
		add("Empty Node", "Add", true, 0, level),
	}
	for i, c := range []scene.Component{scene.Material{}, scene.NewBody(10), scene.TypeNamed("property").Default} {
		t := scene.TypeOf(c)
		all = append(all, &action{id: "add-" + t.Element, label: t.Label + " on Selection", menu: "Add", gap: i == 0, icon: t.Icon, help: t.Help, enabled: b.selected, run: func() error { return inspect.AddComponent(b.doc(), c) }})
	}
	return all
}

func (b *bench) selectActions() []*action {
	return []*action{
		{id: "select-all", label: "All", menu: "Select", keys: "Ctrl+A", run: b.with(edit.SelectAll)},
		{id: "select-none", label: "None", menu: "Select", keys: "Escape", run: do(func() { b.route.stop(); b.doc().Selection.Set() })},
		{id: "select-inverse", label: "Inverse", menu: "Select", keys: "Ctrl+Shift+I", run: b.with(edit.SelectInverse)},
		{id: "select-parent", label: "Parent", menu: "Select", gap: true, keys: "[", enabled: b.selected, run: b.with(edit.SelectParents)},
		{id: "select-children", label: "Children", menu: "Select", keys: "]", enabled: b.selected, run: b.with(edit.SelectChildren)},
		{id: "select-same", label: "All with the Same Model", menu: "Select", keys: "Shift+G", enabled: b.selected, run: b.with(edit.SelectSameModel)},
		toggle(&b.tools.Enclosed, &action{id: "box-encloses", label: "Box Takes Only What It Encloses", menu: "Select", gap: true}),
		{id: "isolate", label: "Isolate Selection", menu: "Select", icon: icons.Isolate, keys: "/", checked: func() bool { return b.doc().Isolated() }, help: "Shows only the selection, until you use it again.", run: b.on((*document.Document).ToggleIsolation)},
	}
}

func (b *bench) objectActions() []*action {
	isInstance := func() bool { _, ok := b.doc().InstanceFile(b.active()); return ok }
	isCamera := func() bool { _, ok := b.doc().SelectedCamera(); return ok }
	activeID := func() scene.ID { return b.doc().Scene.ID(b.active()) }
	return []*action{
		{id: "group", label: "Group", menu: "Object", icon: icons.Group, keys: "Ctrl+G", enabled: b.selected, run: b.on(edit.Group)},
		{id: "ungroup", label: "Ungroup", menu: "Object", icon: icons.Ungroup, keys: "Ctrl+Shift+G", enabled: b.selected, run: b.on(edit.Ungroup)},
		{id: "hide", label: "Hide or Show", menu: "Object", gap: true, icon: icons.Hidden, keys: "H", enabled: b.selected, run: func() error { return edit.ToggleHidden(b.doc(), b.doc().Selection.Nodes()...) }},
		{id: "show-all", label: "Show All", menu: "Object", icon: icons.Visible, keys: "Alt+H", run: b.on(edit.ShowAll)},
		{id: "lock", label: "Lock or Unlock", menu: "Object", icon: icons.Locked, keys: "L", enabled: b.selected, run: func() error { return edit.ToggleLocked(b.doc(), b.doc().Selection.Nodes()...) }},
		{id: "replace", label: "Replace Model…", menu: "Object", gap: true, icon: icons.Model, enabled: b.selected, run: do(b.askReplace)},
		{id: "unpack", label: "Unpack", menu: "Object", icon: icons.Unpack, enabled: func() bool { return edit.CanUnpack(b.doc(), b.active()) }, help: "Turns a model, prefab or section into a node for each of its objects.", run: b.on(edit.Unpack)},
		{id: "make-prefab", label: "Make Prefab…", menu: "Object", gap: true, icon: icons.Prefab, enabled: b.selected, help: "Moves the selection into a file of its own, which can be placed many times.", run: do(func() { b.askExtract("Make Prefab", extract.MakePrefab) })},
		{id: "make-section", label: "Make Section…", menu: "Object", icon: icons.Section, enabled: b.selected, help: "Moves the selection into a file of its own, which loads when the viewer is near.", run: do(func() { b.askExtract("Make Section", extract.MakeSection) })},
		{id: "split", label: "Split Scene into Sections…", menu: "Object", icon: icons.Grid, run: do(b.askSplit)},
		{id: "enter", label: "Edit Prefab or Section", menu: "Object", icon: icons.Rename, keys: "Ctrl+E", enabled: isInstance, help: "Edits its file in place. A double click does the same.", run: do(func() { b.enter(b.active(), 0) })},
		{id: "leave", label: "Back to Outer Scene", menu: "Object", icon: icons.Back, keys: "Ctrl+Shift+E", enabled: func() bool { return b.doc().Outer != nil }, run: func() error { return b.workspace.Leave() }},
		{id: "pin", label: "Pin Section", menu: "Object", icon: icons.Pin, enabled: b.selected, checked: func() bool { return b.doc().World.Pinned(activeID()) }, help: "Keeps a section or forest loaded wherever the camera goes.", run: do(func() { b.doc().World.Pin(activeID(), !b.doc().World.Pinned(activeID())) })},
		{id: "make-active", label: "Make Active Camera", menu: "Object", gap: true, icon: icons.Camera, enabled: isCamera, help: "The scene is rendered and played from its active camera.", run: b.on(edit.MakeCameraActive)},
		{id: "move-to-view", label: "Move to View", menu: "Object", keys: "Ctrl+Shift+F", enabled: b.selected, help: "Gives the selected camera or light your place and direction.", run: func() error { return edit.MoveToView(b.doc(), b.viewport.pane()) }},
	}
}

func (b *bench) toolActions() (all []*action) {
	for _, kind := range tools.Table {
		a := &action{id: string(kind.ID), label: kind.Label, menu: "Arrange/Tool", icon: kind.Icon, keys: kind.Keys}
		a.bar, a.help = pick(kind.Selects, toolGroup, brushGroup), kind.Help
		a.checked = func() bool { return b.tools.Tool == kind.ID }
		a.run = do(func() { b.tools.Choose(kind.ID, b.doc()) })
		all = append(all, a)
	}
	snap := &b.tools.Snap
	return append(all,
		toggle(&b.tools.Local, &action{id: "local", label: "Local Axes", menu: "Arrange", icon: icons.Local, keys: "X", bar: spaceGroup, help: "Turns the gizmo to the active node's axes, instead of the world's."}),
		toggle(&b.tools.Each, &action{id: "pivot-each", label: "Pivot at Each Object", menu: "Arrange", icon: icons.Pivot, keys: "Z", bar: spaceGroup, help: "Turns and scales each node about its own origin, instead of all about their centre."}),
		toggle(&snap.Steps, &action{id: "snap-steps", label: "To Grid, Angle and Scale", menu: "Arrange/Snap", icon: icons.Snap, keys: "G", bar: snapGroup, help: "Snaps drags to the steps. Holding Ctrl does the opposite."}),
		toggle(&snap.Surface, &action{id: "snap-surface", label: "To Surface", menu: "Arrange/Snap", icon: icons.Surface, keys: "Shift+S", bar: snapGroup, help: "Dragging the gizmo's centre stands the selection on what is under the cursor."}),
		toggle(&snap.Normal, &action{id: "snap-normal", label: "Along the Surface's Normal", menu: "Arrange/Snap", icon: icons.Raise, keys: "Shift+N", bar: snapGroup, help: "While snapping to a surface, tilts the selection to stand square on it."}),
		toggle(&snap.Vertex, &action{id: "snap-vertex", label: "Vertex to Vertex", menu: "Arrange/Snap", icon: icons.Vertex, keys: "V", bar: snapGroup, help: "Drag a corner of the selection onto a corner of something else."}),
	)
}

func (b *bench) arrangeActions() []*action {
	all := []*action{
		{id: "drop", label: "Drop to Floor", menu: "Arrange", gap: true, icon: icons.Drop, keys: "End", enabled: b.selected, run: b.on(edit.Drop)},
		{id: "settle", label: "Settle", menu: "Arrange", icon: icons.Body, keys: "Shift+End", enabled: b.selected, help: "Lets the selection fall into place, with physics.", run: b.settle},
		{id: "turn-left", label: "Turn Left 90°", menu: "Arrange", icon: icons.Rotate, keys: ",", enabled: b.selected, run: func() error { return edit.Turn(b.doc(), 90, b.tools.Each) }},
		{id: "turn-right", label: "Turn Right 90°", menu: "Arrange", keys: ".", enabled: b.selected, run: func() error { return edit.Turn(b.doc(), -90, b.tools.Each) }},
		{id: "array", label: "Array…", menu: "Arrange", gap: true, icon: icons.Array, enabled: b.selected, help: "Copies the selection in a line, a grid or a ring.", run: do(b.askArray)},
	}
	for axis, name := range []string{"X", "Y", "Z"} {
		for i, edge := range []string{"Low", "Centre", "High"} {
			all = append(all, &action{id: strings.ToLower("align-" + name + "-" + edge), label: name + " " + edge, menu: "Arrange/Align", gap: axis > 0 && i == 0, icon: icons.Align, enabled: b.selected,
				run: func() error { return edit.Align(b.doc(), axis, edit.Edge(i)/2) }})
		}
		all = append(all, &action{id: "distribute-" + strings.ToLower(name), label: "Along " + name, menu: "Arrange/Distribute", enabled: b.selected, run: func() error { return edit.Distribute(b.doc(), axis) }})
	}
	for _, n := range []struct {
		name, key       string
		right, away, up float64
	}{{"Left", "Left", -1, 0, 0}, {"Right", "Right", 1, 0, 0}, {"Away", "Up", 0, 1, 0}, {"Nearer", "Down", 0, -1, 0}, {"Up", "PageUp", 0, 0, 1}, {"Down", "PageDown", 0, 0, -1}} {
		for _, size := range []struct {
			label, modifier string
			share           float64
		}{{"", "", 1}, {" a Little", "Shift+", 0.1}} {
			label := "Nudge " + n.name + size.label
			all = append(all, &action{id: strings.ReplaceAll(strings.ToLower(label), " ", "-"), label: label, keys: size.modifier + n.key, repeats: true, enabled: b.selected,
				run: func() error {
					return edit.Nudge(b.doc(), b.viewport.pane(), n.right, n.away, n.up, b.tools.Snap.Move*size.share)
				}})
		}
	}
	return all
}

func (b *bench) viewActions() []*action {
	v, overlays := &b.viewport, &b.settings.Overlays
	all := []*action{
		{id: "frame", label: "Frame Selection", menu: "View", icon: icons.Frame, keys: "F", help: "With nothing selected, frames the whole scene.", run: do(func() { b.doc().Views.Frame(v.pane()) })},
		{id: "orthographic", label: "Orthographic", menu: "View", keys: "5", checked: func() bool { return v.pane().Camera.Orthographic }, run: do(func() { c := b.doc().Views.Steer(v.pane()); c.Orthographic = !c.Orthographic })},
	}
	for side, keys := range []string{"3", "Ctrl+3", "7", "Ctrl+7", "1", "Ctrl+1"} {
		name := document.Side(side).String()
		all = append(all, &action{id: "view-" + strings.ToLower(name), label: name, menu: "View/Look From", keys: keys, run: do(func() { b.doc().Views.Steer(v.pane()).Face(document.Side(side)) })})
	}
	all = append(all,
		&action{id: "look-through", label: "Look Through Camera", menu: "View", icon: icons.Camera, keys: "0", checked: func() bool { return v.pane().Through != 0 }, help: "Looks through the selected camera, or else the active one.", run: func() error { return b.doc().Views.LookThrough(v.pane()) }},
		&action{id: "four-panes", label: "Four Panes", menu: "View", icon: icons.Panes, keys: "4", checked: func() bool { return v.split }, run: do(v.toggleSplit)},
		&action{id: "add-bookmark", label: "Bookmark This View…", menu: "View", icon: icons.Bookmark, keys: "Ctrl+B", run: do(b.askBookmark)},
	)
	for mode := viewport.Shaded; mode <= viewport.Bounds; mode++ {
		all = append(all, option(&v.mode, mode, &action{id: "mode-" + strings.ToLower(mode.String()), label: mode.String(), menu: "View", gap: mode == viewport.Shaded, keys: "Alt+" + string('1'+rune(mode)), scope: onBench}))
	}
	return append(all,
		toggle(&b.settings.Grid, &action{id: "show-grid", label: "Grid", menu: "View/Show", gap: true}),
		toggle(&overlays.Icons, &action{id: "show-icons", label: "Icons", menu: "View/Show"}),
		toggle(&overlays.Radii, &action{id: "show-radii", label: "Section Radii", menu: "View/Show", scope: onBench}),
		toggle(&overlays.Colliders, &action{id: "show-colliders", label: "Colliders", menu: "View/Show", scope: onBench}),
		toggle(&v.preview, &action{id: "animate", label: "Running Emitters and Shaders", menu: "View/Show", help: "Otherwise an emitter runs only while it is selected."}),
		toggle(&v.statistics, &action{id: "show-statistics", label: "Statistics", menu: "View/Show", scope: onBench}),
		&action{id: "load-all", label: "Load All Sections", menu: "View", icon: icons.Section, checked: func() bool { return b.doc().Views.LoadAll }, help: "Otherwise sections follow the camera.", run: do(func() { b.doc().Views.LoadAll = !b.doc().Views.LoadAll })},
	)
}

func (b *bench) playActions() []*action {
	return []*action{
		{id: "play", label: "Play", menu: "Play", icon: icons.Play, keys: "F5", bar: playGroup, whileTyping: true, help: "Walks through a copy of the scene, from where you are looking.", run: do(func() { b.leaving = b.playing })},
		{id: "stop", label: "Stop", menu: "Play", icon: icons.Stop, keys: "F5", bar: playGroup, scope: playing, whileTyping: true, run: do(func() { b.leaving = b.edit })},
		{id: "pause", label: "Pause", menu: "Play", icon: icons.Pause, keys: "F6", bar: playGroup, scope: playing, checked: func() bool { return b.player != nil && b.player.paused }, run: do(func() { b.player.paused = !b.player.paused })},
		{id: "step", label: "Single Step", menu: "Play", icon: icons.Step, keys: "F7", bar: playGroup, scope: playing, repeats: true, run: do(func() { b.player.paused, b.player.stepOnce = true, true })},
		{id: "fly", label: "Fly", menu: "Play", icon: icons.Fly, bar: playGroup, scope: playing, checked: func() bool { return b.player != nil && b.player.session.Flying() }, help: "Flies through everything, instead of walking. V does the same.", run: do(func() { b.player.session.SetFlying(!b.player.session.Flying()) })},
		{id: "spawn", label: "Spawn", menu: "Play", gap: true, icon: icons.Add, keys: "B", bar: playGroup, scope: playing, help: "Drops the chosen brush or prefab in front of you.", run: func() error { return b.player.spawn() }},
		{id: "despawn", label: "Remove Spawned Objects", menu: "Play", icon: icons.Delete, bar: playGroup, scope: playing, enabled: func() bool { return b.player.session.Spawned() > 0 }, run: do(func() { b.player.session.RemoveSpawned() })},
		{id: "rehearse", label: "Rehearse Route", menu: "Play", gap: true, icon: icons.Route, checked: b.route.flying, help: "Flies through the children of the selected node, or of one named Route, and plots the memory in use.", run: b.route.toggle},
	}
}

func (b *bench) windowActions() (all []*action) {
	for _, p := range b.panels {
		if !p.bare {
			all = append(all, &action{id: "panel-" + strings.ToLower(p.name), label: p.name, menu: "Window", icon: p.icon, scope: onBench, run: do(func() { b.setOpen(p.name, true) })})
		}
	}
	turn := func(by int) func() error {
		return do(func() {
			docs := b.workspace.Documents
			b.workspace.Active = docs[(slices.Index(docs, b.doc())+by+len(docs))%len(docs)]
		})
	}
	return append(all,
		&action{id: "next-tab", label: "Next Scene", menu: "Window", gap: true, keys: "Ctrl+PageDown", run: turn(1)},
		&action{id: "previous-tab", label: "Previous Scene", menu: "Window", keys: "Ctrl+PageUp", run: turn(-1)},
		&action{id: "reset-layout", label: "Reset Layout", menu: "Window", gap: true, icon: icons.Reset, scope: onBench, run: do(func() { b.arranged = false })},
		&action{id: "help", label: "Controls", menu: "Help", icon: icons.Help, keys: "F1", scope: onBench, run: do(func() { b.windows.help = !b.windows.help })},
	)
}
