// Package pacing decides how rough a camera's pictures must be for it to move smoothly.
// It is told the time, and so can be tested without a window or a wait.
package pacing

import (
	"math"
	"time"

	"diorama/viewport/internal/draw"

	"github.com/go-gl/mathgl/mgl64"
)

// A picture is slow above slowTime, and quick under quickTime. A display's wait for its next refresh counts as quick.
const (
	slowTime  = 50 * time.Millisecond
	quickTime = 28 * time.Millisecond
)

// quickRun is the number of quick drafts in a row after which a finer one is tried.
const quickRun = 8

// The full picture holds up input while it is drawn. So it waits until the camera has rested
// for as long as the last one took, within these limits.
const (
	shortestRest = 200 * time.Millisecond
	longestRest  = time.Second
)

// Camera is what changes when a camera moves.
type Camera struct {
	Pose      mgl64.Mat4
	FOV, Span float64
}

// differs ignores the trembling of a player who stands still.
func (c *Camera) differs(other *Camera) bool {
	isNear := func(a, b float64) bool { return math.Abs(a-b) < 1e-5 }
	return !c.Pose.ApproxFuncEqual(other.Pose, isNear) || c.FOV != other.FOV || c.Span != other.Span
}

// Governor chooses the draft for each picture of one camera. The zero value is ready.
type Governor struct {
	camera Camera
	// restsAt is when the camera counts as having stopped, unless it moves before.
	restsAt time.Time
	// moving is the draft to use while it moves.
	moving draw.Draft
	// fullTime is what the last full picture took.
	fullTime time.Duration

	last picture
	// before is what the picture before the last took, or 0 if it was another draft.
	before time.Duration
	quick  int
}

type picture struct {
	draft draw.Draft
	moved bool
	began time.Time
	took  time.Duration
}

// Begin returns the draft for a picture that is about to be drawn.
func (g *Governor) Begin(camera Camera, now time.Time) draw.Draft {
	next := picture{moved: camera.differs(&g.camera) && !g.last.began.IsZero(), began: now}
	if next.moved || now.Before(g.restsAt) {
		next.draft = g.moving
	}
	g.before = 0
	if next.draft == g.last.draft {
		g.before = g.last.took
	}
	g.camera, g.last = camera, next
	return next.draft
}

// End notes that the picture has reached the screen.
func (g *Governor) End(now time.Time) {
	took := now.Sub(g.last.began)
	g.last.took = took
	if g.last.draft == 0 {
		g.fullTime = took
	}
	if g.last.moved {
		g.restsAt = now.Add(min(max(g.fullTime, shortestRest), longestRest))
	}
	g.quick++
	if took >= quickTime {
		g.quick = 0
	}

	// One slow picture may only have compiled a shader, or made its buffers.
	steady := min(took, g.before)
	switch {
	case g.last.draft == 0 && took <= slowTime:
		g.moving = 0
	case g.last.moved && steady > slowTime:
		halvings := math.Ceil(math.Log2(float64(steady) / float64(slowTime)))
		g.moving = draw.Draft(min(float64(g.last.draft)+halvings, float64(draw.RoughestDraft)))
	case g.last.draft > 0 && g.quick >= quickRun:
		g.moving, g.quick = g.last.draft-1, 0
	}
}

// Strained reports whether the next move would be drawn in drafts.
func (g *Governor) Strained() bool { return g.moving > 0 }

// FullAt reports whether the last picture was a draft, and when the full one should replace it.
func (g *Governor) FullAt() (at time.Time, owed bool) { return g.restsAt, g.last.draft > 0 }
