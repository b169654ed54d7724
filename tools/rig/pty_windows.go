package rig

import "errors"

func (c *Call) overPTY() error { return errors.New("there are no ptys on Windows") }
