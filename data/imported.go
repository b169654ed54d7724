package data

// ImportedPlayers returns those who are known only by the names that the original program kept.
func (t *Tx) ImportedPlayers() ([]Player, error) {
	return listReadable(t, scanPlayer,
		"SELECT id, record FROM players WHERE iif(json_valid(record), record ->> '$.imported', 0) ORDER BY id")
}

// SetToldScore corrects what the league is taken to have last heard of an empire.
func (t *Tx) SetToldScore(empireID, score int64) error {
	return t.exec("UPDATE told_scores SET score = ? WHERE empire_id = ?", score, empireID)
}

// EmpireImportedAs returns the id of the empire that the import gave a name, whatever it is called now, or 0.
func (t *Tx) EmpireImportedAs(name string) (int64, error) {
	return t.number(`SELECT id FROM empires
		WHERE iif(json_valid(state), state ->> '$.origin.imported_as', NULL) = ? COLLATE NOCASE`, name)
}
