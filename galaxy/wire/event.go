package wire

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"galacticdynasty/gd/game"
)

// event is a game event's body, as a struct that CBOR can fill in one pass. Its
// type is built from the kinds that game has registered, so a new kind or field
// needs nothing here. Written out, it would be:
//
//	struct {
//		Message struct {
//			From     game.Ref       `json:"from"`
//			To       game.Ref       `json:"to"`
//			Invasion *game.Invasion `json:"invasion,omitempty"` // and so on, for each kind
//		} `cbor:"1,keyasint"`
//		Sent int64 `cbor:"2,keyasint"`
//	}
type event struct{ value reflect.Value }

// Positions in the outer struct, and then in its Message.
const (
	messageField, sentField       = 0, 1
	fromField, toField, firstBody = 0, 1, 2
)

// bodyKeys lists the kinds of message in the order of their fields.
var bodyKeys = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(game.BodyTypes())) })

var eventType = sync.OnceValue(func() reflect.Type {
	fields := []reflect.StructField{
		fromField: {Name: "From", Type: reflect.TypeFor[game.Ref](), Tag: `json:"from"`},
		toField:   {Name: "To", Type: reflect.TypeFor[game.Ref](), Tag: `json:"to"`},
	}
	types := game.BodyTypes()
	for i, key := range bodyKeys() {
		tag := reflect.StructTag(fmt.Sprintf(`json:"%s,omitempty"`, key))
		fields = append(fields, reflect.StructField{Name: fmt.Sprint("Body", i), Type: types[key], Tag: tag})
	}
	return reflect.StructOf([]reflect.StructField{
		messageField: {Name: "Message", Type: reflect.StructOf(fields), Tag: `cbor:"1,keyasint"`},
		sentField:    {Name: "Sent", Type: reflect.TypeFor[int64](), Tag: `cbor:"2,keyasint"`},
	})
})

func newEvent() event { return event{reflect.New(eventType()).Elem()} }

// pointer is what to encode, or to decode into.
func (e event) pointer() any { return e.value.Addr().Interface() }

func (e event) ref(field int) *game.Ref {
	return e.value.Field(messageField).Field(field).Addr().Interface().(*game.Ref)
}

func (e event) body(kind int) reflect.Value {
	return e.value.Field(messageField).Field(firstBody + kind)
}

func (e event) set(m game.Message) {
	*e.ref(fromField), *e.ref(toField) = m.From, m.To
	e.value.Field(sentField).SetInt(m.Sent.Unix())
	if m.Body != nil {
		e.body(slices.Index(bodyKeys(), game.KeyOf(m.Body))).Set(reflect.ValueOf(m.Body))
	}
}

// message takes the first body that is set; a well-formed event has only one.
func (e event) message() game.Message {
	m := game.Message{From: *e.ref(fromField), To: *e.ref(toField), Sent: time.Unix(e.value.Field(sentField).Int(), 0)}
	for kind := range bodyKeys() {
		if body := e.body(kind); !body.IsNil() {
			m.Body = body.Interface().(game.Body)
			break
		}
	}
	return m
}
