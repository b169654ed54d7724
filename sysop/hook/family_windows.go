package hook

import (
	"errors"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A family is the hook and all that it starts: a job. Windows ends it if gd is killed.
type family struct{ job windows.Handle }

func startFamily(cmd *exec.Cmd, _ string) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	f := &family{job}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		// It is held still until it is in the job, so that it can start nothing outside.
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.CREATE_SUSPENDED}
		err = cmd.Start()
	}
	if err == nil {
		if err = f.adopt(uint32(cmd.Process.Pid)); err != nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	}
	if err != nil {
		f.release()
		return nil, err
	}
	return f, nil
}

func (f *family) adopt(pid uint32) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, pid)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(f.job, process); err != nil {
		return err
	}
	return resume(pid)
}

// resume lets a suspended process's one thread run. Package exec does not give its handle.
func resume(pid uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(threads) }()
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	for err = windows.Thread32First(threads, &entry); err == nil; err = windows.Thread32Next(threads, &entry) {
		if entry.OwnerProcessID != pid {
			continue
		}
		thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
		if err != nil {
			return err
		}
		_, err = windows.ResumeThread(thread)
		return errors.Join(err, windows.CloseHandle(thread))
	}
	return err
}

// jobAccounts is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type jobAccounts struct {
	_      [4]int64
	_      [2]uint32
	active uint32
	_      uint32
}

func (f *family) lives() bool {
	var accounts jobAccounts
	err := windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounts)), uint32(unsafe.Sizeof(accounts)), nil)
	return err == nil && accounts.active > 0
}

func (f *family) kill() { _ = windows.TerminateJobObject(f.job, 1) } // release ends them in any case

func (f *family) release() { _ = windows.CloseHandle(f.job) }

// startDetached starts a process with no console, outside the job that a BBS may end with its
// door, if that is allowed. Package exec passes it none of this one's handles.
func startDetached(newCommand func() *exec.Cmd) (cmd *exec.Cmd, err error) {
	for _, breakaway := range []uint32{windows.CREATE_BREAKAWAY_FROM_JOB, 0} {
		cmd = newCommand()
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP | breakaway}
		if err = cmd.Start(); err == nil {
			break
		}
	}
	return cmd, err
}
