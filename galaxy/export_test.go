package galaxy

// What the tests need of the package's insides.
const (
	DailyBackups = dailyBackups
	Crowded      = crowded
)

var FoundEmpire = foundEmpire
