package setup

import (
	"fmt"
	"strings"
)

// entries are what a sysop pastes: each is a sentence, and then indented lines.
type entries struct {
	first       string // a step that the others need, if any
	door        string
	maintenance string
	bulletin    string
}

// generalEntries serve any host that has no way of its own.
func generalEntries(in install) entries {
	return entries{
		door: "Your BBS: a native, multi-user door with a DOOR32.SYS dropfile\n\n" +
			"    " + in.command() + " PATH-TO-THE-DROPFILE",
		maintenance: systemSchedule(in),
		bulletin:    "Have your BBS show this file, or scores.asc beside it:\n\n    " + in.scores(),
	}
}

func (in install) scores() string { return in.join(in.bulletins, "scores.ans") }

func systemSchedule(in install) string {
	if in.windows {
		// With a stored password, the task also runs while nobody is logged on.
		return "At a command prompt, as the user that runs the BBS\n(it asks for that user's password):\n\n" +
			`    schtasks /Create /SC MINUTE /MO 5 /TN "Galactic Dynasty" /RU "%USERDOMAIN%\%USERNAME%" /RP * /TR "` +
			strings.ReplaceAll(in.command(), `"`, `\"`) + ` maint"`
	}
	return "In \"crontab -e\", as the user that runs the BBS:\n\n" +
		"    */5 * * * * " + strings.ReplaceAll(in.command(), "%", `\%`) + " maint >/dev/null"
}

func synchronetEntries(in install) (e entries) {
	var gd string
	gd, e.first = in.commandInFolder(len(" maint"))
	e.door = fmt.Sprintf(`Synchronet: SCFG, External Programs, Online Programs

    Name                       Galactic Dynasty
    Internal Code              GALDYN
    Start-up Directory         %s
    Command Line               %s %%f
    Multiple Concurrent Users  Yes
    Native Executable          Yes
    I/O Method                 Socket
    BBS Drop File Type         DOOR32.SYS
    Place Drop File In         Node Directory`, in.dir(), gd)
	e.maintenance = fmt.Sprintf(`A timed event, at the end of ctrl/xtrn.ini:

    [event:GDMAINT]
    cmd=%s maint
    startup_dir=%s
    days=127
    freq=5
    node_num=1
    settings=16384`, gd, in.dir())
	e.bulletin = "At the end of data/text/info.ini:\n\n    [" + in.scores() + "]"
	return e
}

func mysticEntries(in install) entries {
	const dropfile = " %Pdoor32.sys"
	e := generalEntries(in)
	var gd string
	gd, e.first = in.commandFor(field{length: 160, quotes: true}, len(dropfile)) // the length is unconfirmed
	e.door = "Mystic: a menu item\n\n    Command  D3\n    Data     " + gd + dropfile
	return e
}

func enigmaEntries(in install) (e entries) {
	args := ""
	for _, word := range in.words()[1:] {
		args += fmt.Sprintf("%q, ", word)
	}
	line, dial := "stdio", ""
	if in.windows {
		line, dial = "socket", `, "--dial", "{srvPort}"`
	}
	e.door = fmt.Sprintf(`ENiGMA½: a menu in your menu file

    doorGalacticDynasty: {
        desc: Galactic Dynasty
        module: abracadabra
        config: {
            name: Galactic Dynasty
            dropFileType: DOOR32
            cmd: %q
            args: [ %s"{dropFilePath}"%s ]
            io: %s
        }
    }

   and in the "submit" list of the menu that leads to it:

    {
        value: { command: "GD" }
        action: @menu:doorGalacticDynasty
    }`, in.program, args, dial, line)
	e.maintenance = fmt.Sprintf(`In config.hjson, or among the events that it has:

    eventScheduler: {
        events: {
            gdMaint: {
                schedule: "every 5 minutes"
                action: %q
                args: [ %s"maint" ]
            }
        }
    }`, "@execute:"+in.program, args)
	e.bulletin = fmt.Sprintf(`A menu, with a "submit" entry as for the door:

    scoresGalacticDynasty: {
        art: %q
        config: { pause: true }
    }`, in.scores())
	return e
}

func wwivEntries(in install) entries {
	const dropfile = " %E"
	e := generalEntries(in)
	var gd string
	gd, e.first = in.commandFor(field{length: 79, quotes: in.windows}, len(dropfile))
	mode, link := "STDIO", "ln -s "+in.quote(in.scores())+" gfiles/logon.ans"
	if in.windows {
		mode, link = "DOOR32 (Socket)", `mklink gfiles\logon.ans `+in.quote(in.scores())
	}
	e.door = fmt.Sprintf(`WWIV: the chain editor

    Description  Galactic Dynasty
    Filename     %s
    Exec Mode    %s
    ANSI         No
    Multi user   Yes

   "ANSI: No" lets in callers without ANSI. The others still get colour.`, gd+dropfile, mode)
	e.bulletin = "To show them at logon, if you have no logon.ans, in WWIV's folder:\n\n    " + link
	return e
}

func talismanEntries(in install) entries {
	script, arguments := in.join(in.dir(), "talisman.sh"), `"/YOUR/TALISMAN/temp/$1" -N "$1"`
	if in.windows {
		script, arguments = in.join(in.dir(), "talisman.bat"), `C:\YOUR\TALISMAN\temp\%1 -N %1 -SOCKET %2`
	}
	e := generalEntries(in)
	e.door = fmt.Sprintf(`Talisman: an item in a menu file

    [[menuitem]]
    command = "RUNDOOR"
    hotkey = "G"
    data = %q

   Make that script, with Talisman's own folder in it. %s`, script, in.script(script, arguments))
	return e
}
