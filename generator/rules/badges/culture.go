package badges

var culture = family{"culture", []entry{
	{"named", "⭐", "", trait("named")},
}}
