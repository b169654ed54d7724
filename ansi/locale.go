package ansi

import (
	"cmp"
	"os"
	"strings"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding/charmap"
)

// LocaleCharset is the character set to send to the program's own terminal without tcell.
func LocaleCharset() Charset {
	switch name := localeCodeset(); {
	case name == "", bareName(name) == "utf8":
		return UTF8
	case codePage(name) == charmap.CodePage437:
		return CP437
	}
	return ASCII
}

// localeCodeset is the part of the locale that names a character set, if there is one.
func localeCodeset() string {
	locale, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")), "@")
	_, codeset, _ := strings.Cut(locale, ".")
	return codeset
}

// registerLocale teaches tcell the locale's character set. Where that has several bytes
// to a character and is not UTF-8, or is unknown, the screen is drawn in ASCII.
func registerLocale() {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	if page := codePage(localeCodeset()); page != nil {
		tcell.RegisterEncoding(localeCodeset(), page)
	}
}

// codePage finds a character set of one byte to a character by any usual spelling of its name, or is nil.
func codePage(name string) *charmap.Charmap {
	for _, known := range charmap.All {
		if page, ok := known.(*charmap.Charmap); ok && bareName(page.String()) == bareName(name) {
			return page
		}
	}
	return nil
}

func bareName(name string) string {
	return strings.NewReplacer("ibm", "", "code page", "", "windows", "", "cp", "", " ", "", "-", "", "_", "").
		Replace(strings.ToLower(name))
}
