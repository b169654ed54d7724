package gal

import "encoding/json"

// MarshalJSON gives every field under its name in the format's description,
// with texts in UTF-8. The message of an Invasion or a Result is null.
func (p Packet) MarshalJSON() ([]byte, error) {
	format, _ := Format(p.Version)
	var message *string
	if p.hasMessage() {
		message = new(ToUTF8(p.Message))
	}
	return json.Marshal(struct {
		Version           string  `json:"version"`
		League            uint32  `json:"league"`
		Dest              uint32  `json:"dest"`
		PayloadSize       int     `json:"payload_size"`
		Type              Type    `json:"type"`
		From              uint32  `json:"from"`
		Player            string  `json:"player_name"`
		Victim            string  `json:"victim_name"`
		Score             uint32  `json:"score"`
		Troops            uint32  `json:"troops"`
		Generals          uint32  `json:"generals"`
		Fighters          uint32  `json:"fighters"`
		PlunderCredits    uint32  `json:"plunder_credits"`
		PlunderFood       uint32  `json:"plunder_food"`
		PlunderPeople     uint32  `json:"plunder_people"`
		Message           *string `json:"message"`
		Created           uint32  `json:"created"`
		TurnsPerDay       uint32  `json:"turns_per_day"`
		TurnsInProtection uint32  `json:"turns_in_protection"`
		GameID            uint32  `json:"game_id"`
	}{
		p.Version, p.League, p.Dest, Size - format.HeaderSize(), p.Type, p.From,
		ToUTF8(p.Player), ToUTF8(p.Victim), p.Score, p.Troops, p.Generals, p.Fighters,
		p.PlunderCredits, p.PlunderFood, p.PlunderPeople, message,
		p.Created, p.TurnsPerDay, p.TurnsInProtection, p.GameID,
	})
}
