package badges

var unique = family{"unique", []entry{
	{"kaprekar-constant", "🕳️", "", among{6174}},
}}
