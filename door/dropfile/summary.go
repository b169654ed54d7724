package dropfile

import (
	"encoding/json"
	"strconv"
	"time"
)

// Summary is a call in the shape of JSON, with null where the file does not say.
type Summary struct {
	Format   Format  `json:"format"`
	Alias    *string `json:"alias"`
	RealName *string `json:"real_name"`
	// UserNumber is a number, or a string for a key that is not one.
	UserNumber  json.RawMessage `json:"user_number"`
	Node        *int            `json:"node"`
	MinutesLeft *int            `json:"minutes_left"`
	ANSI        bool            `json:"ansi"`
}

// Summary describes a call that reaches the door at now.
func (c *Call) Summary(now time.Time) Summary {
	s := Summary{Format: c.Format, ANSI: c.ANSI}
	if c.hasAlias || c.Alias != "" {
		s.Alias = new(c.Alias)
	}
	if c.RealName != "" {
		s.RealName = new(c.RealName)
	}
	if n, err := strconv.ParseInt(c.UserID, 10, 64); err == nil && strconv.FormatInt(n, 10) == c.UserID {
		s.UserNumber = json.RawMessage(c.UserID)
	} else if c.UserID != "" {
		s.UserNumber, _ = json.Marshal(c.UserID) // a string always marshals
	}
	if c.Node > 0 {
		s.Node = new(c.Node)
	}
	if left, ok := c.TimeLeft(now); ok {
		// A deadline is in whole seconds; the clock is not.
		s.MinutesLeft = new(int(left.Round(time.Second) / time.Minute))
	}
	return s
}
