package engine

import "time"

// Clock returns the time since some fixed moment. It never goes back.
type Clock func() time.Duration

// SystemClock returns a clock that reads the system's monotonic time.
func SystemClock() Clock {
	start := time.Now()
	return func() time.Duration { return time.Since(start) }
}

// Timer measures time from its start, and from tick to tick.
type Timer struct {
	clock       Clock
	start, last time.Duration
}

// NewTimer returns a timer that starts now.
func NewTimer(clock Clock) *Timer {
	now := clock()
	return &Timer{clock, now, now}
}

// Seconds returns the time since the start.
func (t *Timer) Seconds() float64 { return (t.clock() - t.start).Seconds() }

// Tick returns the time since the last tick.
func (t *Timer) Tick() time.Duration {
	before := t.last
	t.last = t.clock()
	return t.last - before
}

func (t *Timer) sinceTick() time.Duration { return t.clock() - t.last }

// Iterator turns elapsed time into whole iterations of a fixed frequency. It
// counts in integers, so it never drifts, even where a period is no whole number of nanoseconds.
type Iterator struct {
	// Frequency is in iterations a second.
	Frequency int
	// Cap is the most iterations that one Advance returns, or 0 for any number.
	// Time beyond it is dropped, so that a slow frame does not cause a slower one.
	Cap int
	// carry is the part of an iteration that has gone, in billionths.
	carry int64
}

// Advance returns how many whole iterations have passed in elapsed time, which may be none.
func (it *Iterator) Advance(elapsed time.Duration) int {
	frequency := int64(it.Frequency)
	it.carry += int64(elapsed%time.Second) * frequency
	iterations := int64(elapsed/time.Second)*frequency + it.carry/int64(time.Second)
	it.carry %= int64(time.Second)
	if it.Cap > 0 {
		iterations = min(iterations, int64(it.Cap))
	}
	return int(iterations)
}

// Fraction returns how much of the next iteration has gone, from 0 up to but not including 1.
func (it *Iterator) Fraction() float64 { return float64(it.carry) / float64(time.Second) }

// Period returns the length of one iteration in seconds.
func (it *Iterator) Period() float64 { return 1 / float64(it.Frequency) }

// Until returns the time left to the next iteration.
func (it *Iterator) Until() time.Duration {
	frequency := int64(it.Frequency)
	return time.Duration((int64(time.Second) - it.carry + frequency - 1) / frequency)
}
