package program

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// role makes the test binary stand for a game, in the way that its value names.
const role = "DIORAMA_TEST_ROLE"

func TestMain(m *testing.M) {
	switch os.Getenv(role) {
	case "":
		os.Exit(m.Run())
	case "echo":
		_, err := os.Stat("marker")
		fmt.Printf("%q\n", os.Args[1:])
		fmt.Fprint(os.Stderr, "in the folder: ", err == nil)
		os.Exit(3)
	case "parent":
		_ = startChild().Wait()
	case "launcher":
		startChild()
	case "child":
		holdLock()
	}
}

func startChild() *exec.Cmd {
	child := exec.Command(os.Args[0])
	child.Env, child.Stdout = append(os.Environ(), role+"=child"), os.Stdout
	if err := child.Start(); err != nil {
		panic(err)
	}
	return child
}

// holdLock has a lock for as long as the process lives, and does not end when it is asked to.
func holdLock() {
	signal.Ignore(syscall.SIGTERM)
	lock := flock.New("lock")
	fmt.Println("locked", lock.Lock())
	time.Sleep(5 * time.Minute)
	_ = lock.Unlock()
}

func startAs(t *testing.T, name string, arguments ...string) (p *Process, folder string) {
	t.Setenv(role, name)
	self, _ := os.Executable()
	folder = t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "marker"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	p, err := Start(Command{Path: self, Folder: folder, Arguments: arguments}, func() {})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		p.Stop()
		p.Wait()
	})
	return p, folder
}

func await(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

func TestArgumentsArriveAsTheyAre(t *testing.T) {
	arguments := []string{"two words", `a "quote"`, "it's", "-rf", "$HOME", "%PATH%", "a&b|c", "*", "", `end\`, "ü"}
	p, _ := startAs(t, "echo", arguments...)
	outcome := p.Wait()
	want := fmt.Sprintf("%q\nin the folder: true\n", arguments)
	if got := p.Output.Text().String(); got != want {
		t.Errorf("it printed\n%s\nwant\n%s", got, want)
	}
	if outcome.Stopped || fmt.Sprint(outcome.Err) != "exit status 3" {
		t.Errorf("the outcome is %+v", outcome)
	}
}

func TestStopEndsChildrenToo(t *testing.T) {
	for _, name := range []string{"parent", "launcher"} {
		t.Run(name, func(t *testing.T) {
			p, folder := startAs(t, name)
			await(t, "the child", func() bool { return p.Output.Text().String() == "locked <nil>\n" })
			lock := flock.New(filepath.Join(folder, "lock"))
			defer lock.Close()
			isFree := func() bool {
				locked, _ := lock.TryLock()
				return locked
			}
			if isFree() || p.Ended() {
				t.Fatal("it should count as running while its child does")
			}
			p.Stop()
			if !p.Wait().Stopped {
				t.Error("it does not count as stopped")
			}
			await(t, "the child's end", isFree)
		})
	}
}

func TestWhatCannotBeStarted(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"missing.exe", "text.exe", "script.BAT"} {
		file := filepath.Join(folder, name)
		if name != "missing.exe" {
			if err := os.WriteFile(file, []byte("no program"), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		want := file + " could not be started: "
		if name == "script.BAT" && runtime.GOOS == "windows" {
			want += "it is a batch file"
		}
		_, err := Start(Command{Path: file, Folder: folder}, func() {})
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestALogHoldsPlainLines(t *testing.T) {
	long := strings.Repeat("a", maxLineBytes-1) + "é"
	for printed, want := range map[string]string{
		"one\r\n\r\ntwo":               "one\n\ntwo\n",
		"\x1b[1;31merror\x1b[0m:\tx\n": "error:    x\n",
		"\x1b]0;title\x07a\x00b\xff\n": "ab\ufffd\n",
		"10%\r50%\r100%\n%s ##id\n":    "100%\n%s ##id\n",
		long + "rest\n" + long + "\nz": long + "\nrest\n" + long + "\nz\n",
	} {
		l := &Log{wake: func() {}}
		// A pipe may cut anywhere.
		for _, b := range []byte(printed) {
			_, _ = l.Write([]byte{b})
		}
		if got := l.Text().String(); got != want {
			t.Errorf("%.40q became %.40q", printed, got)
		}
	}
}

func TestALogKeepsTheLastLines(t *testing.T) {
	l := &Log{wake: func() {}}
	fmt.Fprintln(l, "first")
	early := l.Text()
	for i := range 3 * maxLines {
		fmt.Fprintln(l, i)
	}
	text := l.Text()
	if text.Len() != maxLines || text.Dropped != 2*maxLines+1 || text.Line(0) != fmt.Sprint(2*maxLines) {
		t.Errorf("it has %d lines from %q, after %d", text.Len(), text.Line(0), text.Dropped)
	}
	if early.String() != "first\n" {
		t.Errorf("an earlier text has become %q", early)
	}
}
