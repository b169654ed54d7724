package setup

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"galacticdynasty/gd/sysop/cli"
)

// A bbsPackage is a BBS program, with its door entry. In the entry {gd} stands for the
// command, {dir} for the game's folder, and {program} and {args} for the command in JSON.
type bbsPackage struct {
	name, title, entry string
}

func bbsPackages(windows bool) []bbsPackage {
	wwivMode, talisman := "STDIO", `    data = "{dir}/talisman.sh"
  with this in that script, which must be executable:
    #!/bin/sh
    exec {gd} "/YOUR/TALISMAN/temp/$1" -N "$1"`
	if windows {
		wwivMode, talisman = "DOOR32 (Socket)", `    data = '{dir}\talisman.bat'
  with this in that file:
    @{gd} C:\YOUR\TALISMAN\temp\%1 -N %1 -SOCKET %2`
	}
	return []bbsPackage{
		{"synchronet", "Synchronet: SCFG, External Programs, Online Programs", `    Name                       Galactic Dynasty
    Internal Code              GALDYN
    Start-up Directory         {dir}
    Command Line               {gd} %f
    Multiple Concurrent Users  Yes
    Native Executable          Yes
    I/O Method                 Socket
    BBS Drop File Type         DOOR32.SYS
    Place Drop File In         Node Directory`},
		{"mystic", "Mystic: a menu item", `    Command  D3
    Data     {gd} %Pdoor32.sys`},
		{"enigma", "ENiGMA½: a menu in your menu file", `    doorGalacticDynasty: {
        desc: Galactic Dynasty
        module: abracadabra
        config: {
            name: Galactic Dynasty
            dropFileType: DOOR32
            cmd: {program}
            args: [ {args}"{dropFilePath}" ]
            io: stdio
        }
    }`},
		{"wwiv", "WWIV: the chain editor", `    Description  Galactic Dynasty
    Filename     {gd} %E
    Exec Mode    ` + wwivMode + `
    ANSI         Yes
    Multi user   Yes`},
		{"talisman", "Talisman: an item in a menu file", `    [[menuitem]]
    command = "RUNDOOR"
    hotkey = "G"
` + talisman},
		{"other", "Your BBS: a native, multi-user door with a DOOR32.SYS dropfile", `    {gd} PATH-TO-THE-DROPFILE`},
	}
}

func hostNames() (names []string) {
	for _, host := range bbsPackages(false) {
		names = append(names, host.name)
	}
	return names
}

// findHost takes a package's name or its first letters; none means "other".
func findHost(name string) (bbsPackage, bool) {
	if name == "" {
		name = "other"
	}
	for _, host := range bbsPackages(runtime.GOOS == "windows") {
		if strings.HasPrefix(host.name, strings.TrimSuffix(strings.ToLower(name), "½")) {
			return host, true
		}
	}
	return bbsPackage{}, false
}

// printEntries prints what to paste into the BBS and the scheduler, with real paths.
func printEntries(a *cli.App, hostName, configPath string) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	gd, args := cli.QuoteWord(program), ""
	if configPath != filepath.Join(filepath.Dir(program), "gd.toml") {
		gd, args = gd+" --config "+cli.QuoteWord(configPath), fmt.Sprintf(`"--config", %q, `, configPath)
	}
	host, _ := findHost(hostName)
	fill := strings.NewReplacer("{gd}", gd, "{dir}", filepath.Dir(configPath),
		"{program}", fmt.Sprintf("%q", program), "{args}", args)
	a.Printf("\n1. The door. %s\n\n%s\n", host.title, fill.Replace(host.entry))
	a.Printf("\n2. Maintenance, every five minutes, as the user that runs the BBS. %s\n",
		scheduleLine(gd, runtime.GOOS == "windows"))
	a.Printf("\n3. Try the set-up:\n\n    %s check\n", gd)
	return nil
}

func scheduleLine(gd string, windows bool) string {
	if windows {
		return "At a command prompt:\n\n" +
			`    schtasks /Create /SC MINUTE /MO 5 /TN "Galactic Dynasty" /TR "` +
			strings.ReplaceAll(gd, `"`, `\"`) + ` maint"`
	}
	return "In \"crontab -e\":\n\n    */5 * * * * " + strings.ReplaceAll(gd, "%", `\%`) + " maint >/dev/null"
}
