package intake

import (
	"fmt"

	"galacticdynasty/gd/ibbs"
)

// unpack returns the files that an inbox file stands for: the packets of a zip archive, which take its
// place in the inbox, or else the file itself. An archive that cannot be read stays, with the reason.
func (in *intake) unpack(file ibbs.File) []ibbs.File {
	if file.Status != ibbs.Archive {
		return []ibbs.File{file}
	}
	packets, err := in.inbox.Unzip(file)
	if err != nil {
		file.Reason = err.Error()
		return []ibbs.File{file}
	}
	if packets, err = in.inbox.Unpack(file, packets); err != nil {
		in.fail(fmt.Errorf("cannot unzip %s: %w; this user must be able to write the inbox", file.Name, err))
		return nil
	}
	in.g.Log.Info("archive unzipped", "file", file.Name, "packets", len(packets))
	return packets
}
