package game

import (
	"encoding/json"
	"reflect"
	"testing"
)

// A question whose bounce did not answer it would strand its fleet.
func TestEveryQuestionBouncesAsItsOwnAnswer(t *testing.T) {
	for key, kind := range BodyTypes() {
		m := Message{Body: reflect.New(kind.Elem()).Interface().(Body)}
		if err := json.Unmarshal([]byte(`{"fleet": 7}`), m.Body); err != nil {
			t.Fatal(err)
		}
		equal(t, "key", KeyOf(m.Body), key)
		reply, _ := m.Bounce()
		if m.Role().Question {
			equal(t, key+": the bounce", reply.Role(), answers(m.Role().Fleet))
		}
		_, endless := reply.Bounce()
		equal(t, key+": the bounce bounces", endless, false)
	}
}
