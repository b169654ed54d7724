package data

import "testing"

func TestAnAbdicationInTheFirstReleaseStillLimitsThatDaysTurns(t *testing.T) {
	s := upgraded(t, `INSERT INTO settings VALUES ('board', '{"day":20,"first_day":10}');
		INSERT INTO players (alias_key, real_key, record) VALUES
		('a', '', '{"abdicated":20,"turns_left":4}'), ('b', '', '{"abdicated":9}'), ('c', '', '{}'), ('d', '', 'damaged');`)
	for id := int64(1); id <= 4; id++ {
		_, err := Read(s, func(tx *Tx) (bool, error) {
			legacy, err := tx.Legacy(id)
			if (legacy != nil) != (id == 1) || legacy != nil && (legacy.Day != 20 || legacy.TurnsLeft != 4) {
				t.Errorf("player %d has the legacy %+v", id, legacy)
			}
			return false, err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
