package window

import "github.com/AllenDang/cimgui-go/imgui"

// eventKind is what a user did.
type eventKind uint8

const (
	mouseMove eventKind = iota
	mouseWheel
	mouseButton
	keyDown
	keyUp
	character
	focusChange
)

// event is one piece of input.
type event struct {
	kind eventKind
	// xy is where the mouse moved to, or how far the wheel turned.
	xy     imgui.Vec2
	button int32
	key    imgui.Key
	char   uint32
	// on says that the button went down, or that the window gained the focus.
	on bool
}

func (e event) pressesModifier() bool {
	isModifier := e.key&imgui.ModMask != 0 || e.key >= imgui.KeyLeftCtrl && e.key <= imgui.KeyRightSuper
	return e.kind == keyDown && isModifier
}

// queue is the input that the UI has not seen yet, oldest first.
//
// A pass of the UI sees only the state that its events leave: which keys are down, and where the mouse is.
// So the queue hands events out in batches, one for each pass, within which no event hides another.
type queue struct {
	events []event
	// next is the index of the first event that still waits.
	next int
}

func (q *queue) empty() bool { return q.next == len(q.events) }

// push adds an event. A run of mouse moves becomes one, and so does a run of turns of the wheel.
func (q *queue) push(e event) {
	if q.empty() {
		q.events, q.next = append(q.events[:0], e), 0
		return
	}
	last := &q.events[len(q.events)-1]
	switch {
	case e.kind == mouseMove && last.kind == mouseMove:
		last.xy = e.xy
	case e.kind == mouseWheel && last.kind == mouseWheel:
		last.xy = last.xy.Add(e.xy)
	default:
		q.events = append(q.events, e)
	}
}

// nextNeedsSettledUI reports whether the next batch means something else until the UI has shown what came before it.
// A letter after F2 is a shortcut until the name's field is open, and a click misses a menu that is not laid out yet.
func (q *queue) nextNeedsSettledUI() bool {
	kind := q.events[q.next].kind
	return kind == keyDown || kind == character || kind == mouseButton
}

// pop removes the next batch, which is valid until the next push. A batch is one of:
//   - a keystroke: the modifiers that go down, one other key, and the character that it types;
//   - a run of characters, or of keys that come up;
//   - any other single event.
func (q *queue) pop() []event {
	waiting := q.events[q.next:]
	size := 1
	for size < len(waiting) && sharePass(waiting[size-1], waiting[size]) {
		size++
	}
	q.next += size
	return waiting[:size]
}

// sharePass reports whether an event can be in the same batch as the one just before it.
func sharePass(before, e event) bool {
	switch e.kind {
	case keyDown:
		return before.pressesModifier()
	case character:
		return before.kind == keyDown || before.kind == character
	case keyUp:
		return before.kind == keyUp
	}
	return false
}
