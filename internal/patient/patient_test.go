package patient

import (
	"errors"
	"testing"
	"time"
)

func TestRetry(t *testing.T) {
	held, gone := errors.New("held"), errors.New("gone")
	for _, c := range []struct {
		name        string
		heldFor     time.Duration
		then, want  error
		least, most time.Duration
	}{
		{"a free file", 0, nil, nil, 0, 0},
		{"another error", 0, gone, gone, 0, 0},
		{"a short hold", time.Second, nil, nil, time.Second, 1100 * time.Millisecond},
		{"a long hold", time.Minute, nil, held, 2 * time.Second, 2100 * time.Millisecond},
	} {
		var slept time.Duration
		try := func() error {
			if slept < c.heldFor {
				return held
			}
			return c.then
		}
		got := retry(try, func(err error) bool { return err == held }, func(d time.Duration) { slept += d })
		if got != c.want || slept < c.least || slept > c.most {
			t.Errorf("%s: got %v after %v, want %v after %v to %v", c.name, got, slept, c.want, c.least, c.most)
		}
	}
}
