package game

// Dynasty returns the deep ruleset. A planet of any kind makes about 1,000
// credits' worth a turn, and a point of score stands for 1,000 credits.
func Dynasty() *Rules {
	return &Rules{
		Name: DynastyName, TurnsPerDay: 15, TurnsInProtection: 45, TurnDaysKept: 1,
		Start: Holdings{
			Goods:    Goods{Credits: 20_000, Food: 100, People: 250},
			Forces:   Forces{Troops: 200, Stations: 5, Spies: 2},
			Planets:  Planets{Food: 2, Urban: 6, Ore: 1, Research: 1},
			Approval: 70,
		},
		Wares: []Ware{
			{Item: Troops, One: "troop", Many: "troops", About: "Take and hold the ground",
				Price: 100, Wage: 1, Attack: 13, Defence: 10, Points: 80},
			{Item: Generals, One: "general", Many: "generals", About: "Make troops fight harder",
				Price: 5000, Wage: 40, Points: 4000},
			{Item: Fighters, One: "fighter", Many: "fighters", About: "Win the orbit; raid, bombard",
				Price: 1000, Wage: 8, Attack: 150, Defence: 60, Points: 800},
			{Item: Stations, One: "defence station", Many: "defence stations", About: "Guard your orbit",
				Price: 1000, Wage: 5, Defence: 150, Points: 800},
			{Item: Spies, One: "spy", Many: "spies", About: "Work abroad, or catch spies",
				Price: 5000, Wage: 40, Points: 4000},
		},
		Planets: []Planet{
			{Kind: UrbanPlanet, Name: "urban", Gives: "room for people", Yield: 50},
			{Kind: FoodPlanet, Name: "food", Gives: "food", Yield: 10},
			{Kind: OrePlanet, Name: "ore", Gives: "ore", Yield: 11},
			{Kind: IndustrialPlanet, Name: "industrial", Gives: "sprockets from ore", Yield: 11},
			{Kind: SoldierPlanet, Name: "soldier", Gives: "troops", Yield: 12},
			{Kind: ResearchPlanet, Name: "research", Gives: "science", Yield: 9},
		},
		PlanetPrice: 4000, RealmPremium: 600, ShipStep: 40,
		TaxPerPerson: 100, OutputPerPerson: 1, PeoplePerFood: 20, GrowthPercent: 5,
		SavingsPerMille: 5, DebtPerMille: 40, OverdraftPerPoint: 100,
		SpyFee: 200, EventPercent: 10, MaxEventPercent: 5,
		PersonPoints: 100, CreditsPerPoint: 1, PointsPerScore: 1000,

		Economy: &Economy{
			UsualTax: 25, MaxTax: 60, ApprovalPerTax: 2, UsualApproval: 70, Rise: 2, Fall: 4,
			Unrest: 40, Revolt: 15, RevoltPercent: 2, FamineAnger: 30, DebtAnger: 6,
			StarvePercent: 20, DesertPercent: 20, UpkeepPercent: 60,
			ForeclosePercent: 125, SeizePercent: 10, GoodsWorthPercent: 70, ShipWorth: 215, LandWorthPercent: 90,
		},
		Market: &Market{
			Goods: []Commodity{
				{Item: Food, Name: "food", Price: 100},
				{Item: Ore, Name: "ore", Price: 100},
				{Item: Sprockets, Name: "sprockets", Price: 200},
			},
			FeePercent: 5, DepthPerPlanet: 15_000, SwingPercent: 15,
		},
		Research: dynastyResearch(),
		Court:    dynastyCourt(),
		War:      dynastyWar(),
		Pirates: &Pirates{
			Dens:        []Den{{"Dust Rats", 100}, {"Red Corsairs", 150}, {"Void Reavers", 210}},
			RaidPercent: 8, TheftPercent: 10, Ransom: 1200, StrengthPerPlanet: 400,
			LootPerPlanet: 250, KeptPercent: 10, PrizePercent: 25,
		},
		Covert: &Covert{
			Operations: []Operation{
				{Mission: Look, Name: "spy", Difficulty: 10},
				{Mission: Sabotage, Name: "sabotage", Difficulty: 80, Effect: 10, Renown: 2},
				{Mission: Theft, Name: "theft", Difficulty: 100, Effect: 1000, Renown: 2},
				{Mission: Incite, Name: "unrest", Difficulty: 80, Effect: 20, Renown: 2},
				{Mission: StealScience, Name: "secrets", Difficulty: 100, Effect: 40, Renown: 2},
			},
			LooksPerDay: 5, MissionsPerDay: 3, PlanetsPerGuard: 6, WatchPerPlanet: 15,
			CaughtPercent: 15, SavingsPercent: 5, Disgrace: 2,
		},
		Diplomacy: &Diplomacy{
			Pacts: []Pact{
				{Kind: Peace, Name: "non-aggression pact", Most: 3},
				{Kind: TradePact, Name: "trade pact", Most: 2, Boons: []Boon{{OnTax, 2}, {OnFee, -25}}},
				{Kind: Alliance, Name: "alliance", Most: 1, Boons: []Boon{{OnDefence, 15}}},
			},
			MostTreaties: 3, TreatyDays: 7, AnswerDays: 2,
			UsualReputation: 50, Honour: 2, Dishonour: 25, Outcast: 30, ReputationPerApproval: 15,
			TradePerPlanet: 2000, HagglePercent: 5, DutyPercent: 10, AidPerPlanet: 2000, AidPercent: 60,
		},
		Fairness: Fairness{
			FullSpoils: 100, NoSpoils: 50, LaterSpoils: 25, ShieldPercent: 75, GrudgeDays: 3,
			NearWinnerLead: 10, NearWinnerBonus: 25, NewcomerPercent: 80, RuinPercent: 10,
		},
		Season: Season{Days: 30, FinaleDays: 3, FinaleBonus: 50},
	}
}

func dynastyWar() *War {
	orbit := Phase{Name: "Orbit", Space: 100}
	landing := Phase{Name: "Landing", Space: 100, Ground: 100}
	return &War{
		Tactics: []Tactic{
			{Kind: Invade, Name: "invasion", Phases: []Phase{orbit, landing, {Name: "Surface", Space: 30, Ground: 100}},
				Readiness: 100, PlanetsPerMille: 8, Renown: 7, Shock: 28},
			{Kind: Raid, Name: "raid", Phases: []Phase{landing, {Name: "Escape", Space: 100, Ground: 30}},
				Readiness: 80, PlunderPercent: 15, Ransom: 1800, Renown: 4, Shock: 28},
			{Kind: Bombard, Name: "bombardment", Phases: []Phase{orbit, {Name: "Barrage", Space: 100}},
				Readiness: 70, WreckPercent: 25},
		},
		AttacksPerDay: 3, LuckPercent: 20, LossPercent: 3, Momentum: 15,
		TroopsPerGeneral: 200, LeadPercent: 50, ShipPercent: 50, Militia: 100,
		WorthyDefence: 1000, WalkoverSpoils: 85, MaxMusterHours: 24,
	}
}

func dynastyResearch() *Research {
	const first, second, third = 1500, 12_000, 50_000
	return &Research{SpentWorth: 100, UnspentWorth: 95, Advances: []Advance{
		{Name: "Civil Service", Branch: "Society", Tier: 1, Cost: first, Boons: []Boon{{OnUpkeep, -10}}},
		{Name: "Arcologies", Branch: "Society", Tier: 2, Cost: second, Boons: []Boon{{OnRoom, 11}}},
		{Name: "Open Academies", Branch: "Society", Tier: 2, Cost: second, Boons: []Boon{{OnScience, 65}}},
		{Name: "Golden Age", Branch: "Society", Tier: 3, Cost: third, Boons: []Boon{{OnApproval, 8}}},
		{Name: "Deep Cores", Branch: "Industry", Tier: 1, Cost: first, Boons: []Boon{{OnOre, 10}, {OnFood, 10}}},
		{Name: "Robot Foundries", Branch: "Industry", Tier: 2, Cost: second, Boons: []Boon{{OnSprockets, 15}, {OnOre, 10}}},
		{Name: "Merchant Guilds", Branch: "Industry", Tier: 2, Cost: second, Boons: []Boon{{OnFee, -50}, {OnTax, 3}}},
		{Name: "Star Docks", Branch: "Industry", Tier: 3, Cost: third, Boons: []Boon{{OnShip, -20}}},
		{Name: "War College", Branch: "War", Tier: 1, Cost: first, Boons: []Boon{{OnWages, -15}}},
		{Name: "Jump Assault", Branch: "War", Tier: 2, Cost: second, Boons: []Boon{{OnAttack, 20}}},
		{Name: "Planet Shields", Branch: "War", Tier: 2, Cost: second, Boons: []Boon{{OnDefence, 30}}},
		{Name: "Prize Courts", Branch: "War", Tier: 3, Cost: third, Boons: []Boon{{OnSpoils, 20}}},
		{Name: "Ciphers", Branch: "Secrets", Tier: 1, Cost: first, Boons: []Boon{{OnGuard, 20}, {OnScience, 5}}},
		{Name: "Sleeper Cells", Branch: "Secrets", Tier: 2, Cost: second, Boons: []Boon{{OnCunning, 50}}},
		{Name: "Secret Police", Branch: "Secrets", Tier: 2, Cost: second, Boons: []Boon{{OnGuard, 50}, {OnTax, 2}}},
		{Name: "Thinking Engines", Branch: "Secrets", Tier: 3, Cost: third, Boons: []Boon{{OnUpkeep, -15}, {OnGuard, 30}}},
	}}
}

func dynastyCourt() *Court {
	return &Court{
		Virtues: []Trait{
			{"Shrewd", Boon{OnTax, 8}}, {"Beloved", Boon{OnApproval, 6}}, {"Pioneer", Boon{OnLand, -10}},
			{"Frugal", Boon{OnUpkeep, -20}}, {"Learned", Boon{OnScience, 25}}, {"Bold", Boon{OnAttack, 20}},
			{"Steadfast", Boon{OnDefence, 25}}, {"Sly", Boon{OnCunning, 40}}, {"Ruthless", Boon{OnSpoils, 20}},
			{"Prospector", Boon{OnOre, 15}},
		},
		Flaws: []Trait{
			{"Lavish", Boon{OnUpkeep, 15}}, {"Cruel", Boon{OnApproval, -4}}, {"Timid", Boon{OnAttack, -15}},
			{"Careless", Boon{OnDefence, -15}}, {"Trusting", Boon{OnGuard, -30}}, {"Dull", Boon{OnScience, -20}},
			{"Idle", Boon{OnTax, -5}}, {"Indulgent", Boon{OnWages, 20}},
		},
		Heirs: 3, TurnsPerYear: 3, OldAge: 60, Mourning: 10, Crisis: 25,
	}
}
