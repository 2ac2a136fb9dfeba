package tools

import (
	"errors"
	"math"
	"strings"

	"diorama/editor/internal/arithmetic"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/round"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// blockGesture is what the block tool's gestures share. One is a click that selects, until the cursor has
// moved or a size is typed. From then on it makes its edit afresh whenever that would come out differently.
type blockGesture struct {
	c            *Context
	from, cursor mgl64.Vec2
	// typed is sizes with an x between them, such as "4x0.2".
	typed string
	tx    *scene.Transaction
}

// advance takes a frame's input, and reports whether the gesture has become an edit, which it gives a name.
func (g *blockGesture) advance(in Input, name string) bool {
	g.cursor = in.Cursor
	for _, r := range strings.ToLower(in.Typed) {
		if strings.ContainsRune(numberKeys+"x", r) {
			g.typed += string(r)
		}
	}
	if in.Backspace && g.typed != "" {
		g.typed = g.typed[:len(g.typed)-1]
	}
	if g.tx == nil && (g.typed != "" || g.c.dragged(g.from, in.Cursor)) {
		g.tx = g.c.doc.Begin(name)
	}
	return g.tx != nil && g.tx.Open()
}

var errBlockSize = errors.New("a block measures from 0.001 to 10000 m each way")

// sizes returns the numbers that have been typed, as far as they can be used, and why the next cannot.
func (g *blockGesture) sizes() (sizes []float64, err error) {
	for text := range strings.FieldsFuncSeq(g.typed, func(r rune) bool { return r == 'x' }) {
		change, err := arithmetic.Parse(text)
		if err != nil {
			return sizes, err
		}
		if size := math.Abs(change(0)); !(size >= 0.001 && size <= 10000) {
			return sizes, errBlockSize
		}
		sizes = append(sizes, change(0))
	}
	return sizes, nil
}

// say shows lengths in metres, with what has been typed.
func (g *blockGesture) say(what string, lengths ...float64) {
	texts := make([]string, len(lengths))
	for i, length := range lengths {
		texts[i] = scene.FormatNumbers(round.Multiple(math.Abs(length), 0.001))
	}
	g.c.Status = what + "  " + strings.Join(texts, " × ") + " m"
	if g.typed != "" {
		g.c.Status += "   [" + g.typed + "]"
	}
}

func (g *blockGesture) End(in Input) error {
	if g.tx == nil {
		in.Cursor = g.from
		g.c.click(in, false)
		return nil
	}
	if !g.tx.Open() {
		return nil // Undo, or another command, has ended it.
	}
	_, err := g.sizes()
	g.tx.Fail(err)
	return g.c.doc.Commit(g.tx)
}

func (g *blockGesture) Cancel() {
	if g.tx != nil {
		g.c.doc.Cancel(g.tx)
	}
}

func (g *blockGesture) Paint(canvas *overlay.Canvas) {
	if g.tx != nil {
		canvas.Label(g.cursor.Add(mgl64.Vec2{20, 20}.Mul(canvas.Scale)), g.c.Status, canvas.Theme.Text)
	}
}
