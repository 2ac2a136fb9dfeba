package pacing

import (
	"testing"
	"time"

	"diorama/viewport/internal/draw"
)

const ms = time.Millisecond

// machine draws a level whose full picture takes some time, and each draft half that of the one before.
type machine struct {
	Governor
	full   time.Duration
	now    time.Time
	camera Camera
}

func newMachine(full time.Duration) *machine {
	m := &machine{full: full, now: time.Unix(1, 0)}
	m.picture()
	return m
}

func (m *machine) picture() draw.Draft {
	draft := m.Begin(m.camera, m.now)
	m.now = m.now.Add(m.full >> draft)
	m.End(m.now)
	return draft
}

// move returns the draft of the last of some frames.
func (m *machine) move(frames int) (last draw.Draft) {
	for range frames {
		m.camera.Pose[12]++
		last = m.picture()
	}
	return last
}

func want(t *testing.T, what string, got, want draw.Draft) {
	t.Helper()
	if got != want {
		t.Errorf("%s is draft %d, want %d", what, got, want)
	}
}

func TestTheDraftIsTheFinestThatIsNotSlow(t *testing.T) {
	for full, draft := range map[time.Duration]draw.Draft{
		5 * ms: 0, 45 * ms: 0, 80 * ms: 1, 300 * ms: 3, time.Minute: draw.RoughestDraft,
	} {
		m := newMachine(full)
		want(t, "the second frame of a level of "+full.String(), m.move(2), draft)
		want(t, "the hundredth", m.move(98), draft)
	}
}

func TestOneSlowFrameChangesNothing(t *testing.T) {
	m := newMachine(10 * ms)
	m.full = time.Second
	m.move(1)
	m.full = 10 * ms
	want(t, "the next frame", m.move(1), 0)
}

func TestAStillCameraIsNeverDrafted(t *testing.T) {
	m := newMachine(time.Second)
	for range 5 {
		m.camera.Pose[13] += 1e-9
		want(t, "a still picture", m.picture(), 0)
	}
}

func TestTheFullPictureFollowsARest(t *testing.T) {
	m := newMachine(300 * ms)
	m.move(5)
	stopped := m.now
	want(t, "a picture in a short pause", m.picture(), 3)
	at, owed := m.FullAt()
	if !owed || at.Sub(stopped) != 300*ms {
		t.Fatalf("the full picture is owed: %v, %v after the stop", owed, at.Sub(stopped))
	}
	m.now = at
	want(t, "the picture after the rest", m.picture(), 0)
	if _, owed := m.FullAt(); owed {
		t.Error("another picture is owed")
	}
	want(t, "the first frame of the next move", m.move(1), 3)
}

func TestQualityReturnsWhereTheLevelIsLight(t *testing.T) {
	m := newMachine(time.Second)
	m.move(5)
	m.full = 10 * ms
	want(t, "a frame after a while", m.move(quickRun*int(draw.RoughestDraft)+1), 0)

	m = newMachine(time.Second)
	m.move(5)
	m.full, m.now = 10*ms, m.now.Add(longestRest)
	m.picture()
	want(t, "the first frame after a quick full picture", m.move(1), 0)
}
