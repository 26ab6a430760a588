package badges

var calculator = family{"calculator", []entry{
	{"giggle", "🤭", "", among{376616}},
}}
