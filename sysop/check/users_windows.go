package check

// checkUsers has nothing to add on Windows, where a new file takes its folder's permissions.
func (c *checkup) checkUsers(_, _ []string) {}
