package setup

import (
	"fmt"
	"os"
	"runtime"
	"strings"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/sysop/cli"
)

// A bbsPackage is a BBS program, with the way to set the game up under it.
type bbsPackage struct {
	name    string
	entries func(install) entries
}

func bbsPackages() []bbsPackage {
	return []bbsPackage{
		{"synchronet", synchronetEntries},
		{"mystic", mysticEntries},
		{"enigma", enigmaEntries},
		{"wwiv", wwivEntries},
		{"talisman", talismanEntries},
		{"other", generalEntries},
	}
}

func hostNames() (names []string) {
	for _, host := range bbsPackages() {
		names = append(names, host.name)
	}
	return names
}

// findHost takes a package's name or its first letters; none means "other".
func findHost(name string) (bbsPackage, bool) {
	if name == "" {
		name = "other"
	}
	for _, host := range bbsPackages() {
		if strings.HasPrefix(host.name, strings.TrimSuffix(strings.ToLower(name), "½")) {
			return host, true
		}
	}
	return bbsPackage{}, false
}

// printEntries prints what to paste into the BBS and the scheduler, with real paths.
func printEntries(a *cli.App, hostName string, cfg *config.Config) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	home, _ := os.UserHomeDir() // there is another place for a script
	host, _ := findHost(hostName)
	a.Printf("%s", host.steps(install{windows: runtime.GOOS == "windows", program: program, config: cfg.Path,
		bulletins: cfg.BBS.BulletinDir, home: home}))
	return nil
}

func (host bbsPackage) steps(in install) string {
	e := host.entries(in)
	return fmt.Sprintf("\n%s1. The door. %s\n\n2. Maintenance, every five minutes. %s\n\n"+
		"3. The scores, which maintenance writes. %s\n\n4. Try the set-up:\n\n    %s check\n",
		e.first, e.door, e.maintenance, e.bulletin, in.command())
}
