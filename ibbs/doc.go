// Package ibbs adds InterBBS play to a door game: boards exchange packet files
// through their mailers' fileboxes. It has nothing specific to one game. A door chooses a
// file extension and a [Format], and puts any data it likes inside the envelope.
//
// To send, wrap the data with [Format.Wrap], queue the packet in the same
// transaction as the action that caused it, and call [Publisher.Flush]. Each
// packet reaches its outbox exactly once, even after a crash. To receive, call [Inbox.List]
// and [Inbox.Read], apply each whole packet and record its digest in one transaction, then
// call [Inbox.Remove].
//
// The package is offered to other door authors, and its API is kept stable.
package ibbs
