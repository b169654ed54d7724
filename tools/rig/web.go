package rig

import (
	"context"
	"io"

	"github.com/coder/websocket"
)

// WebTOML is a [serve] section that takes browsers on a free port. More of its keys may follow.
const WebTOML = "[serve]\nweb = \"127.0.0.1:0\"\n"

// OverWebSocket puts a terminal where the page would be.
func OverWebSocket(t T, socket *websocket.Conn) *Call {
	display, screen := io.Pipe()
	go func() {
		defer screen.Close()
		for {
			kind, data, err := socket.Read(context.Background())
			if err != nil {
				return
			}
			if kind == websocket.MessageBinary {
				_, _ = screen.Write(data) // it fails only after a hang-up
			}
		}
	}()
	return Attach(t, &Terminal{UTF8: true}, socketKeyboard{socket}, display)
}

type socketKeyboard struct{ socket *websocket.Conn }

func (k socketKeyboard) Write(keys []byte) (int, error) {
	return len(keys), k.socket.Write(context.Background(), websocket.MessageBinary, keys)
}

func (k socketKeyboard) Close() error { return k.socket.CloseNow() }
