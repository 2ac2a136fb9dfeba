package ui

import (
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Widget says where a widget was shown, and by which names it can be found.
type Widget struct {
	// Panel is the name of its window, or [InPopup].
	Panel string
	// Row is the label at the start of its line of a form, if it has one.
	Row string
	// ID is the id that the code gave it, and Label the text that it shows.
	ID, Label string
	// Box is the part of it that is in view.
	Box image.Rectangle
}

// InPopup is the [Widget.Panel] of whatever is in a menu or a dropdown's list.
const InPopup = "popup"

// Recorder keeps the widgets of the latest frame, so that tests can find one by name.
type Recorder struct {
	mutex   sync.Mutex
	widgets []Widget
	// row is the label that was shown last.
	row Widget
}

// recorder is nil unless [Record] has been called. A program has one window, and so needs only one.
var recorder *Recorder

// Record makes every kit note the widgets that it shows. Call it before the window opens.
func Record() *Recorder {
	recorder = &Recorder{}
	return recorder
}

// Widgets returns what the latest frame has shown so far. Any goroutine may call it.
func (r *Recorder) Widgets() []Widget {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clone(r.widgets)
}

// Mark names the widget that was shown last, for a [Recorder]. The kit marks its own widgets,
// so only one that a panel makes from ImGui's needs this.
func Mark(id, label string) {
	if recorder != nil && imgui.IsItemVisible() {
		recorder.add(lastWidget(id, label))
	}
}

// MarkBox is Mark for something that is only drawn, and is no widget to ImGui.
func MarkBox(id string, low, high Vec) {
	if recorder != nil {
		drawn := lastWidget(id, "")
		drawn.Box = rectangle(low, high)
		recorder.add(drawn)
	}
}

// markRow names the line of the label that was shown last.
func markRow(label string) {
	if recorder != nil {
		recorder.row = lastWidget("", label)
	}
}

// forgetWidgets begins a new frame's record.
func forgetWidgets() {
	if recorder == nil {
		return
	}
	recorder.mutex.Lock()
	defer recorder.mutex.Unlock()
	recorder.widgets, recorder.row = recorder.widgets[:0], Widget{}
}

func (r *Recorder) add(w Widget) {
	if w.Panel == r.row.Panel && w.Box.Min.Y == r.row.Box.Min.Y {
		w.Row = r.row.Label
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.widgets = append(r.widgets, w)
}

func lastWidget(id, label string) Widget {
	window := imgui.InternalCurrentWindowRead()
	root := window.RootWindow()
	panel := root.Name()
	if root.Flags()&imgui.WindowFlagsPopup != 0 && root.Flags()&imgui.WindowFlagsModal == 0 {
		panel = InPopup
	}
	inView := window.ClipRect()
	box := rectangle(imgui.ItemRectMin(), imgui.ItemRectMax()).Intersect(rectangle(inView.Min, inView.Max))
	// The names are copied, so that the callers' strings need not escape to the heap when nothing records.
	return Widget{Panel: panel, ID: strings.Clone(id), Label: strings.Clone(label), Box: box}
}

func rectangle(low, high Vec) image.Rectangle {
	return image.Rect(int(low.X), int(low.Y), int(high.X), int(high.Y))
}
