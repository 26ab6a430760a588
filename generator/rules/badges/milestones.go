package badges

var milestones = family{"milestones", []entry{
	{"round", "🎯", "", trait("round")},
}}
