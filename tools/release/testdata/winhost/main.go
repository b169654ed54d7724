//go:build windows

// Command winhost stands in for a Windows BBS. It connects to the caller with a plain
// blocking socket, lets a door inherit it through DOOR32.SYS, and then uses it again.
// It is the program's own and may change.
//
//	winhost GD.EXE ALIAS --dial PORT
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"golang.org/x/sys/windows"
)

func main() {
	program, alias := os.Args[1], os.Args[2]
	port, err := strconv.Atoi(os.Args[4])
	check(err)
	check(windows.WSAStartup(0x202, new(windows.WSAData)))
	socket, err := windows.Socket(windows.AF_INET, windows.SOCK_STREAM, 0)
	check(err)
	check(windows.Connect(socket, &windows.SockaddrInet4{Port: port, Addr: [4]byte{127, 0, 0, 1}}))
	check(windows.SetHandleInformation(socket, windows.HANDLE_FLAG_INHERIT, windows.HANDLE_FLAG_INHERIT))

	drop := fmt.Sprintf("2\r\n%d\r\n38400\r\nwinhost\r\n77\r\nWin Example\r\n%s\r\n50\r\n60\r\n1\r\n1\r\n", socket, alias)
	check(os.WriteFile("door32.sys", []byte(drop), 0o644))
	door := exec.Command(program, "door32.sys")
	door.Stderr = os.Stderr
	door.SysProcAttr = &syscall.SysProcAttr{AdditionalInheritedHandles: []syscall.Handle{syscall.Handle(socket)}}
	check(door.Run())

	menu := []byte("\r\nBack at the BBS")
	check(windows.WSASend(socket, &windows.WSABuf{Len: uint32(len(menu)), Buf: &menu[0]}, 1, new(uint32), 0, nil, nil))
	check(windows.Closesocket(socket))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
