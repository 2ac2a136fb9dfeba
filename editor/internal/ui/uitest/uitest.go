// Package uitest lets a test ask an editor, which runs in another process, where its widgets are.
// Only the programs that tests build import it.
package uitest

import (
	"encoding/json"
	"net"
	"os"

	"diorama/editor/internal/ui"
)

// SocketVariable is the environment variable that names the socket on which [Serve] answers.
const SocketVariable = "DIORAMA_TEST_WIDGETS"

// Serve answers [Widgets] until the program ends, if [SocketVariable] is set. Call it before the window opens.
// Answering runs no frame, so it cannot hide one that the editor forgot to ask for.
func Serve() {
	socket := os.Getenv(SocketVariable)
	if socket == "" {
		return
	}
	_ = os.Remove(socket) // An earlier editor of the same test may have left it.
	listener, err := net.Listen("unix", socket)
	if err != nil {
		panic(err)
	}
	recorder := ui.Record()
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				panic(err)
			}
			_ = json.NewEncoder(connection).Encode(recorder.Widgets()) // The test sees any failure at its end.
			connection.Close()
		}
	}()
}

// Widgets returns the widgets of the latest frame of the editor that serves a socket.
func Widgets(socket string) (widgets []ui.Widget, err error) {
	connection, err := net.Dial("unix", socket)
	if err != nil {
		return nil, err
	}
	defer connection.Close()
	err = json.NewDecoder(connection).Decode(&widgets)
	return widgets, err
}
