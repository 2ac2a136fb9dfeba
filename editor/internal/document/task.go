package document

import "context"

// Task is work that is too slow for a frame. It runs on a worker, where it touches nothing of the
// workspace, and returns what is then left to do on the workspace's goroutine. Several goroutines may call progress.
type Task func(ctx context.Context, progress func(done, total int)) (finish func() error, err error)

// Now runs the task in place, for a caller that has no window to keep alive.
func (t Task) Now() error {
	finish, err := t(context.Background(), func(int, int) {})
	if err != nil {
		return err
	}
	return finish()
}

func failing(err error) Task {
	return func(context.Context, func(int, int)) (func() error, error) { return nil, err }
}
