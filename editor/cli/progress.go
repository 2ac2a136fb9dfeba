package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on a terminal. It appears only once a job has proved long.
type progress struct {
	session *session
	title   string
	started time.Time
	bar     *progressbar.ProgressBar
}

func newProgress(s *session, title string) *progress {
	return &progress{session: s, title: title, started: time.Now()}
}

func (p *progress) set(done, total int) {
	if p.bar == nil {
		terminal, ok := p.session.messages.(*os.File)
		if time.Since(p.started) < 200*time.Millisecond || !ok || !term.IsTerminal(int(terminal.Fd())) {
			return
		}
		p.bar = progressbar.NewOptions(total,
			progressbar.OptionSetWriter(terminal),
			progressbar.OptionSetDescription(p.title),
			progressbar.OptionThrottle(50*time.Millisecond))
	}
	p.bar.ChangeMax(total)
	_ = p.bar.Set(done) // A bar that cannot be drawn is no reason to stop the job.
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
