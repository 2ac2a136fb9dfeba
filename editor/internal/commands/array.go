package commands

import (
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/notice"
	"diorama/icons"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

type arrayArgs struct {
	command.Arguments
	Layout string     `field:"layout" options:"Line,Grid,Ring"`
	Count  int        `field:"count" min:"1" max:"100000" step:"1" when:"layout=Line|Ring"`
	Step   mgl64.Vec3 `field:"step" label:"Step X, Y, Z" unit:"m" min:"-1e6" max:"1e6" when:"layout=Line"`
	Counts mgl64.Vec3 `field:"counts" label:"Count X, Y, Z" min:"1" max:"100000" step:"1" when:"layout=Grid"`
	Cell   mgl64.Vec3 `field:"cell" label:"Cell X, Y, Z" unit:"m" min:"-1e6" max:"1e6" when:"layout=Grid"`
	Radius float64    `field:"radius" unit:"m" min:"-1e6" max:"1e6" when:"layout=Ring"`
}

func arrayCommand() *command.Command {
	return &command.Command{
		ID: "array", Label: "Array…", Menu: "Arrange", Gap: true, Icon: icons.Array,
		Help:    "Copies the selection in a line, a grid or a ring.",
		Enabled: hasSelection,
		Action:  command.Takes[arrayArgs]{Defaults: arrayFor(mgl64.Vec3{}), Ask: askArray, Run: addArray},
	}
}

// arrayFor proposes an array in which copies of some size just touch.
func arrayFor(size mgl64.Vec3) arrayArgs {
	for i := range size {
		size[i] = mgl64.Round(size[i], 2)
		if !(size[i] > 0 && size[i] <= 1e5) {
			size[i] = 1
		}
	}
	return arrayArgs{
		Layout: "Line", Count: 4, Step: mgl64.Vec3{size[0], 0, 0},
		Counts: mgl64.Vec3{4, 1, 4}, Cell: size, Radius: 2 * size[0],
	}
}

// wholeCounts returns the arguments with the grid's counts rounded.
func (a arrayArgs) wholeCounts() arrayArgs {
	for i, count := range a.Counts {
		a.Counts[i] = mgl64.Round(count, 0)
	}
	return a
}

func (a arrayArgs) array() edit.Array {
	switch a.Layout {
	case "Grid":
		x, y, z := a.wholeCounts().Counts.Elem()
		return edit.Array{Layout: edit.Grid, Counts: [3]int{int(x), int(y), int(z)}, Step: a.Cell}
	case "Ring":
		return edit.Array{Layout: edit.Ring, Counts: [3]int{a.Count}, Radius: a.Radius}
	}
	return edit.Array{Layout: edit.Line, Counts: [3]int{a.Count}, Step: a.Step}
}

// askArray shows the array in the viewport while its values are chosen, in a transaction that is then cancelled.
func askArray(c *command.Context, run func(arrayArgs) error) error {
	d := c.Document()
	nodes := slices.Clone(d.Selection.Tops())
	proposed := arrayFor(d.SelectionBounds().Size())
	preview := d.Begin("Array")

	prompt := &notice.Prompt{Title: "Array", Icon: icons.Array, Aside: true, Closed: func() { d.Cancel(preview) }}
	command.AskForm(c, prompt, "Add", proposed, run)
	form := prompt.Form
	form.Changed = func() {
		args := form.Values.(arrayArgs).wholeCounts()
		form.Values = args
		preview.Rewind()
		edit.ArrayIn(d, preview, nodes, args.array())
	}
	form.Changed()
	return nil
}

func addArray(c *command.Context, args arrayArgs) error {
	d := c.Document()
	return d.EditSelection("Array", func(tx *scene.Transaction, tops []scene.Node) {
		edit.ArrayIn(d, tx, tops, args.array())
	})
}
