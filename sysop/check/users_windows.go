package check

// checkUsers has nothing to add on Windows, where a new file takes its folder's permissions.
func (c *checker) checkUsers(_, _ []string) {}
