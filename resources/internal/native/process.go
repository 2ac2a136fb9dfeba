package native

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
	"os/exec"
	"time"
)

// roleVariable is the variable of the environment that names the library which a process is to run.
const roleVariable = "DIORAMA_DECODER"

// request comes before the Size bytes that are to be decoded.
type request struct{ Size, Memory int64 }

// reply comes before Size bytes: what was decoded, or else the message of an error.
type reply struct {
	Size   int64
	Failed bool
}

// greeting is the first thing that a process writes. It marks the end of whatever other packages have printed.
const greeting = "\x00diorama decoder"

// process is a second copy of the program, which runs a library.
type process struct {
	command *exec.Cmd
	input   io.Writer
	output  io.Reader
}

func start(role string) (*process, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &process{command: exec.Command(program)}
	p.command.Env = append(os.Environ(), roleVariable+"="+role)
	p.input, err = p.command.StdinPipe()
	if err != nil {
		return nil, err
	}
	p.output, err = p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	if err := p.awaitGreeting(); err != nil {
		p.stop()
		return nil, err
	}
	return p, nil
}

func (p *process) awaitGreeting() error {
	defer time.AfterFunc(timeout, p.kill).Stop()
	var next [1]byte
	for matched := 0; matched < len(greeting); {
		if _, err := io.ReadFull(p.output, next[:]); err != nil {
			return err
		}
		if next[0] != greeting[matched] {
			matched = 0
		}
		if next[0] == greeting[matched] {
			matched++
		}
	}
	return nil
}

func (p *process) kill() { _ = p.command.Process.Kill() } // It fails only if the process has ended.

func (p *process) stop() {
	p.kill()
	_ = p.command.Wait() // Its error says that it was killed.
}

var errStopped = errors.New("it is damaged: the decoder crashed on it, or ran out of memory or time")

func (p *process) ask(data []byte, memory int64) ([]byte, error) {
	defer time.AfterFunc(timeout, p.kill).Stop()
	if send(p.input, request{int64(len(data)), memory}, data) != nil {
		return nil, errStopped
	}
	var r reply
	if binary.Read(p.output, binary.LittleEndian, &r) != nil {
		return nil, errStopped
	}
	const maxMessage = 4096
	if r.Size < 0 || r.Size > memory+maxMessage {
		return nil, errors.New("it holds far more than its header says")
	}
	body := make([]byte, r.Size)
	if _, err := io.ReadFull(p.output, body); err != nil {
		return nil, errStopped
	}
	if r.Failed {
		return nil, errors.New(string(body))
	}
	return body, nil
}

func send[Head request | reply](w io.Writer, head Head, body []byte) error {
	if err := binary.Write(w, binary.LittleEndian, head); err != nil {
		return err
	}
	_, err := w.Write(body)
	return err
}

// serveIfAsked returns at once, unless this process was started for the given role. It then answers requests
// until its input ends, which it does when the program that started it has gone.
func serveIfAsked(role string, decode func([]byte) ([]byte, error)) {
	if os.Getenv(roleVariable) != role {
		return
	}
	_, err := io.WriteString(os.Stdout, greeting)
	for err == nil {
		err = serve(os.Stdin, os.Stdout, decode)
	}
	os.Exit(0)
}

// serve answers one request.
func serve(input io.Reader, output io.Writer, decode func([]byte) ([]byte, error)) error {
	var r request
	if err := binary.Read(input, binary.LittleEndian, &r); err != nil {
		return err
	}
	restore := limitMemory(2*r.Size + r.Memory)
	defer restore()
	data := make([]byte, r.Size)
	if _, err := io.ReadFull(input, data); err != nil {
		return err
	}
	body, err := decode(data)
	if err != nil {
		body = []byte(err.Error())
	}
	return send(output, reply{int64(len(body)), err != nil}, body)
}
