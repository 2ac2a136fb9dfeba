package editor

import (
	"fmt"
	"maps"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/tools"
	"diorama/engine"
	"diorama/scene"
	"diorama/viewport/window"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// probe drives the real editor from within, between its frames, to measure what cannot be seen from outside.
// Its scripts print their findings, which frames_test.go reads.
type probe struct {
	*window.Window
	app          *app
	paused, next chan struct{}
	began        time.Time
	// took is the last frame's time until it was handed to the UI toolkit to show.
	took time.Duration
}

var scripts = map[string]func(*probe){
	"allocations": (*probe).allocations,
	"frame":       (*probe).uiFrame,
	"files":       (*probe).files,
}

// Scripted returns [Run] for an editor that runs a script, and then quits.
func Scripted(script string) func(string, func() (engine.Physics, error)) error {
	return func(name string, physics func() (engine.Physics, error)) error {
		w, err := window.Open(window.Options{Title: "Diorama"})
		if err != nil {
			return err
		}
		p := &probe{Window: w, paused: make(chan struct{}), next: make(chan struct{})}
		p.app = newApp(w, p, name, physics)
		prepare := w.BeforeFrame
		w.BeforeFrame = func() {
			prepare()
			p.next <- struct{}{}
			<-p.paused
			w.Settle()
			p.began = time.Now()
		}
		go func() {
			<-p.next
			scripts[script](p)
			for _, d := range slices.Clone(p.app.context.Workspace.Documents) {
				p.app.context.Files.Closer.Discard(d)
			}
			p.app.commands.Start("quit")
			for {
				p.frame()
			}
		}()
		return p.app.run()
	}
}

func (p *probe) Present() { p.took = time.Since(p.began) }

func (p *probe) frame() {
	p.paused <- struct{}{}
	<-p.next
}

// rest runs frames until all has loaded and the UI is laid out, and returns the time of the longest.
func (p *probe) rest() (longest time.Duration) {
	for quiet := 0; quiet < 4; quiet++ {
		p.frame()
		longest = max(longest, p.took)
		if p.busy() {
			quiet = 0
		}
	}
	return longest
}

func (p *probe) busy() bool {
	a, c := p.app, p.app.context
	working := len(c.Jobs.All()) > 0 || a.thumbnails.Busy()
	library := c.Workspace.Library
	loading := library.Uploading() || library.Sharpening() || c.Document() != nil && c.Document().World.Busy()
	_, saving := a.settings.SaveDue()
	_, wantsFrame := a.loop.Due()
	return working || loading || saving || wantsFrame || a.dock.Arranging()
}

// allocations prints each line of ours that allocates in frames that change nothing.
func (p *probe) allocations() {
	a := p.app
	p.rest()
	p.findAllocations("nothing selected")
	d := a.context.Document()
	for n := range d.Scene.Children(scene.Node{}) {
		d.Selection.Set(n)
		p.findAllocations(d.Label(n) + " selected")
	}
	d.Selection.Set(slices.Collect(d.Scene.Children(scene.Node{}))[:2]...)
	if err := edit.Nudge(d, &d.Views.Panes[0], 1, 0, 0, 1); err != nil {
		fmt.Println(err)
	}
	d.Views.Frame(&d.Views.Panes[0])
	centre := imgui.MainViewport().Center()
	imgui.CurrentIO().AddMousePosEvent(centre.X, centre.Y)
	for _, kind := range tools.Table {
		a.commands.Start(string(kind.ID))
		p.findAllocations(kind.Label + " under the cursor")
	}
	a.commands.Start(string(tools.MoveTool))
	for _, panel := range []string{"Assets", "Problems", "Layers"} {
		a.dock.ShowPanel(panel)
		p.findAllocations(panel + " in front")
	}
	for _, id := range []string{"four-panes", "show-statistics", "settings", "keys", "help", "palette"} {
		a.commands.Start(id)
		p.findAllocations(id)
	}
	a.context.Files.Closer.Discard(d)
	p.findAllocations("the start page")
	fmt.Println("done")
}

const framesPerRound = 12

// findAllocations reports what keeps allocating.
// A cache that fills, or a worker that a timer starts, does not last through several rounds.
func (p *probe) findAllocations(state string) {
	found := p.allocating()
	for round := 1; round < 3 && len(found) > 0; round++ {
		again := p.allocating()
		maps.DeleteFunc(found, func(place string, _ int64) bool { return again[place] == 0 })
	}
	for place, count := range found {
		fmt.Printf("%s allocates %d times in %d frames, with %s\n", place, count, framesPerRound, state)
	}
}

// allocating returns the places that allocate in some frames, with how often. Allocations of a few bytes
// share a block, and the profile sees only the one that starts it, so even a rare sighting counts.
func (p *probe) allocating() map[string]int64 {
	p.rest()
	runtime.MemProfileRate = 1
	before := ownAllocations()
	for range framesPerRound {
		p.frame()
	}
	found := map[string]int64{}
	for place, count := range ownAllocations() {
		if count > before[place] {
			found[place] = count - before[place]
		}
	}
	runtime.MemProfileRate = 0
	return found
}

// ownAllocations counts allocations by the line of ours that made them, itself or through any library but the UI toolkit.
func ownAllocations() map[string]int64 {
	runtime.GC()
	records := make([]runtime.MemProfileRecord, 20_000)
	n, _ := runtime.MemProfile(records, true)
	counts := map[string]int64{}
	for _, record := range records[:n] {
		frames := runtime.CallersFrames(record.Stack())
		for more := true; more; {
			var f runtime.Frame
			f, more = frames.Next()
			isToolkit := strings.HasPrefix(f.Function, "github.com/AllenDang/")
			// Go fills the cache of each type assertion and type switch at random moments.
			isTypeCache := f.Function == "runtime.buildTypeAssertCache" ||
				f.Function == "runtime.buildInterfaceSwitchCache"
			if isToolkit || isTypeCache || strings.HasSuffix(f.File, "_test.go") {
				break
			}
			if strings.HasPrefix(f.Function, "diorama/") {
				counts[fmt.Sprintf("%s:%d", f.File, f.Line)] += record.AllocObjects
				break
			}
		}
	}
	return counts
}

// uiFrame prints the median time of a frame with every row of the outliner expanded, and the last node selected.
func (p *probe) uiFrame() {
	p.rest()
	d := p.app.context.Document()
	p.app.context.Outlines.Of(d).ExpandAll(scene.Node{}, true)
	d.Selection.Set(p.app.context.Outlines.Of(d).At(p.app.context.Outlines.Of(d).Len() - 1))
	p.rest()
	times := make([]time.Duration, 101)
	for i := range times {
		p.frame()
		times[i] = p.took
	}
	slices.Sort(times)
	fmt.Println(times[len(times)/2].Seconds()*1e3, "ms/frame")
}

// files prints the time of the longest frame while a scene is opened, copied for recovery, saved, exported, and
// streamed in as a section, and while a large model is imported out of view. Beside them it prints that of a usual
// frame, in which the camera moves.
func (p *probe) files() {
	a := p.app
	report := func(what string, longest time.Duration) { fmt.Println(longest.Seconds()*1e3, "ms/frame-"+what) }
	p.rest()
	name := a.context.Document().File()
	a.context.Files.Closer.Discard(a.context.Document())
	p.rest()
	a.context.Files.Opener.OpenInTab(name, nil)
	report("opening", p.rest())

	d := a.context.Document()
	d.Views.Panes[0].Camera.Eye[0]++
	report("usual", p.rest())
	a.context.Notices.Report(edit.Add(d, "Empty", scene.Identity()))
	p.rest()
	var longest time.Duration
	for start := time.Now(); time.Since(start) < 4*time.Second; longest = max(longest, p.took) {
		p.frame()
	}
	report("recovery", longest)
	a.commands.Start("save")
	report("saving", p.rest())
	report("exporting", p.saveInProject(path.Dir(name)))

	a.commands.Start("new")
	p.rest()
	a.context.Document().Views.Panes[0].Camera = d.Views.Panes[0].Camera
	section := scene.NewSection(scene.Asset(name))
	section.Load, section.Unload = 1e4, 1e4
	a.context.Notices.Report(edit.Add(a.context.Document(), "Section", scene.Identity(), section))
	a.context.Document().Selection.Set()
	report("streaming", p.rest())

	model := path.Join(path.Dir(name), "sheet.obj")
	a.context.Notices.Report(os.WriteFile(model, sheet(708), 0o666))
	runtime.GC()
	a.context.Notices.Report(a.context.Importer.Import([]string{model}, mgl64.Vec3{0, 1e3, 0}))
	report("importing", p.rest())
	d = a.context.Document()
	if d.SelectionBounds().Size()[0] != 708 || len(d.World.Problems()) > 0 {
		fmt.Println("the model was not imported:", d.World.Problems())
	}
}

// saveInProject makes a folder a project with an export, saves, and returns the time of the longest frame.
func (p *probe) saveInProject(folder string) time.Duration {
	const text = `<project><export scenes="*.xml" to="out.glb"/></project>`
	c := p.app.context
	c.Notices.Report(os.WriteFile(path.Join(folder, "diorama.project"), []byte(text), 0o666))
	c.Workspace.ReloadProjects()
	p.rest()
	p.app.commands.Start("save")
	longest := p.rest()
	if _, err := os.Stat(path.Join(folder, "out.glb")); err != nil {
		fmt.Println("the scene was not exported:", c.Exports.Failures())
	}
	return longest
}

// sheet returns an OBJ of side by side squares.
func sheet(side int) (text []byte) {
	for i := range (side + 1) * (side + 1) {
		text = fmt.Appendf(text, "v %d %d %d\n", i%(side+1), i%3, i/(side+1))
	}
	for i := range side * side {
		corner := 1 + i + i/side
		text = fmt.Appendf(text, "f %d %d %d %d\n", corner, corner+side+1, corner+side+2, corner+1)
	}
	return text
}
